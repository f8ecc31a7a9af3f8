# Any image with Go, and with the user nobody in /etc/passwd.
ARG BUILDER=golang:1.26

# Go cross-compiles, so no platform needs emulation.
FROM --platform=$BUILDPLATFORM $BUILDER AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN ["go", "mod", "download"]
COPY . .
ARG TARGETARCH
ARG VERSION=dev
# The builder may have no shell to expand variables, so they go through the environment.
ENV CGO_ENABLED=0 GOOS=linux GOARCH=$TARGETARCH \
    GOFLAGS="'-ldflags=-s -w -X podmeta.dev/podmeta/function/cli.release=$VERSION'"
RUN ["go", "build", "-trimpath", "-o", "/podmeta", "."]

FROM scratch
# kustomize and kpt ask for the user nobody by name.
COPY --from=build /etc/passwd /etc/passwd
COPY --from=build /podmeta /podmeta
USER 65534:65534
ENTRYPOINT ["/podmeta"]
