version: "2"

run:
  build-tags: [e2e, corpus]

linters:
  default: standard
  enable:
  - bodyclose
  - copyloopvar
  - errname
  - errorlint
  - gochecknoinits
  - gocritic
  - gosec
  - intrange
  - misspell
  - modernize
  - nilerr
  - nolintlint
  - revive
  - thelper
  - unconvert
  - unparam
  - usetesting
  - wastedassign
  settings:
    gosec:
      excludes:
      - G104 # errcheck covers this, and knows which writers cannot fail.
      - G304 # Reading the files that the user names is the program's job.
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test:
        begin: false # Functions in a table of cases are not helpers.
  exclusions:
    rules:
    # Tests start programs and write ordinary files, under names that they chose themselves.
    - path: _test\.go
      linters: [gosec]
      text: G(204|301|302|306|702|703)

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [podmeta.dev/podmeta]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
