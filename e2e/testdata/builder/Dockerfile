# Stands in for the golang image, so that the tests need no registry. They mount Go and its caches into it.
FROM scratch
COPY passwd /etc/passwd
ENV PATH=/goroot/bin GOROOT=/goroot GOMODCACHE=/gomodcache GOCACHE=/gocache
WORKDIR /tmp
