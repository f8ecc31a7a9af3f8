// Generate rewrites the files under docs/ that are made from the code. Run it from the repository's root.
package main

import (
	"fmt"
	"os"

	"podmeta.dev/podmeta/config"
)

// outputs says what makes each file.
var outputs = map[string]func() ([]byte, error){
	"docs/catalog.md":              catalogPage,
	"docs/known-keys.md":           knownKeysPage,
	"docs/checks.md":               checksPage,
	"docs/selectors.md":            selectorsPage,
	"docs/workloads.md":            workloadsPage,
	"docs/podmeta.schema.json":     config.SchemaJSON,
	"docs/podmeta.definition.yaml": definitionFile,
}

func main() {
	for file, generate := range outputs {
		content, err := generate()
		if err == nil {
			err = os.WriteFile(file, content, 0o644) //nolint:gosec // The manual is for all to read.
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "generate %s: %v\n", file, err)
			os.Exit(1)
		}
	}
}
