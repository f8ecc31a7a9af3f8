VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX ?= /usr/local
DIST ?= dist
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
ENGINE ?= $(if $(shell command -v podman),podman,docker)
IMAGE ?= localhost/podmeta:dev
EXAMPLE ?= istio-jobs
FUZZTIME ?= 5m

KUSTOMIZE_VERSION := v5.8.2
GO_BUILD = CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X podmeta.dev/podmeta/function/cli.release=$(VERSION)'
SHA256SUM = $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

export PATH := $(CURDIR)/bin:$(PATH)

.PHONY: help build demo test race e2e lint generate bench fuzz image install dist clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / { printf "  %-9s %s\n", $$1, $$2 }' Makefile

build: ## Build bin/podmeta
	$(GO_BUILD) -o bin/podmeta .

bin/kustomize:
	GOBIN='$(CURDIR)/bin' go install sigs.k8s.io/kustomize/kustomize/v5@$(KUSTOMIZE_VERSION)

# Without --enable-exec kustomize skips the function, which gives the "before". diff exits with 1 on a difference.
demo: build bin/kustomize ## Run examples/EXAMPLE under kustomize and show what changed
	@bin/kustomize build --enable-alpha-plugins examples/$(EXAMPLE) >bin/before.yaml
	bin/kustomize build --enable-alpha-plugins --enable-exec examples/$(EXAMPLE) >bin/after.yaml
	@diff -U 12 -L 'without podmeta' -L 'with podmeta' bin/before.yaml bin/after.yaml; test $$? -eq 1

test: ## Run the tests that need only Go
	go test ./...

race: ## Run them with the race detector, which needs a C compiler
	go test -race ./...

e2e: build bin/kustomize ## Test with real hosts and an API server; .ci/install gets the tools
	go test -tags e2e -count=1 -timeout 30m ./e2e/... ./bench

lint: ## Run golangci-lint
	golangci-lint run ./...

generate: ## Rewrite the generated docs and schemas
	go run ./function/internal/generate

bench: ## Time podmeta against the stock framework and yq; BENCH holds the arguments
	go run ./bench $(BENCH)

fuzz: ## Run each fuzz target for FUZZTIME
	@set -e; for package in $$(go list ./...); do \
		listed=$$(go test -list '^Fuzz' $$package); \
		for target in $$(echo "$$listed" | grep '^Fuzz'); do \
			echo "$$package $$target"; \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x $$package; \
		done; \
	done

image: ## Build the container image IMAGE with ENGINE; IMAGE_FLAGS holds more flags
	$(ENGINE) build --build-arg VERSION=$(VERSION) --tag $(IMAGE) $(IMAGE_FLAGS) .

install: build ## Copy podmeta to DESTDIR/PREFIX/bin
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install -m 755 bin/podmeta '$(DESTDIR)$(PREFIX)/bin/podmeta'

dist: ## Build static binaries for PLATFORMS, with checksums, into DIST
	rm -f '$(DIST)'/podmeta-*
	@set -e; for platform in $(PLATFORMS); do \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/}; \
		binary='$(DIST)'/podmeta-$$GOOS-$$GOARCH$$(go env GOEXE); \
		echo "$$binary"; \
		$(GO_BUILD) -o "$$binary" .; \
	done
	cd '$(DIST)' && $(SHA256SUM) podmeta-* >SHA256SUMS

clean: ## Remove bin/ and dist/
	rm -rf bin dist
