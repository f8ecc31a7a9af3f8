package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"sigs.k8s.io/kustomize/kyaml/kio"

	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const stdoutPath = "-"

func hasObjects(file *manifest.File) bool {
	objects, _ := manifest.Objects(manifest.Files{file}) // Text that is not YAML has none.
	return len(objects) > 0
}

// isResults reports whether a file is what --results writes: a ResourceList without items.
func isResults(file *manifest.File) bool {
	if hasObjects(file) {
		return false
	}
	documents, _ := file.Documents() // A file with an error has none.
	return len(documents) == 1 && yamlnode.Text(documents[0].Root, "kind") == kio.ResourceListKind
}

// guardResultsFile refuses a --results that would replace what the run reads, or any other manifest.
func (o *options) guardResultsFile(in *inputs, stdin io.Reader) error {
	target, err := os.Stat(o.resultsFile)
	if o.resultsFile == stdoutPath || err != nil || !target.Mode().IsRegular() || target.Size() == 0 {
		return nil //nolint:nilerr // There is nothing to lose, and the write will give any error.
	}
	file, _ := readFile(o.resultsFile) // What cannot be read is judged by its path alone.
	if file != nil && isResults(file) {
		return nil
	}
	isTarget := func(name string) bool {
		info, err := os.Stat(name)
		return err == nil && os.SameFile(info, target)
	}
	if file != nil && hasObjects(file) || isRedirected(stdin, o.resultsFile) || slices.ContainsFunc(o.configFiles, isTarget) ||
		slices.ContainsFunc(in.found.Files, func(f folder.File) bool { return isTarget(f.Path) }) {
		return fmt.Errorf("--results would overwrite %s, which is an input, a config or a manifest; name another file", o.resultsFile)
	}
	return nil
}

// isRedirected reports whether a reader or a writer is the file at a path.
func isRedirected[S any](stream S, path string) bool {
	file, ok := any(stream).(*os.File)
	if !ok {
		return false
	}
	opened, openedErr := file.Stat()
	named, namedErr := os.Stat(path)
	return openedErr == nil && namedErr == nil && os.SameFile(opened, named)
}

func (o *options) writeResults(cmd *cobra.Command, findings []finding.Finding) error {
	if o.resultsFile == "" {
		return nil
	}
	var text bytes.Buffer
	err := manifest.WriteDocument(&text, finding.List(findings))
	// Opening /dev/stdout or /dev/stderr again would empty a log that it goes to.
	switch {
	case err != nil:
	case o.resultsFile == stdoutPath || isRedirected(cmd.OutOrStdout(), o.resultsFile):
		_, err = text.WriteTo(cmd.OutOrStdout())
	case isRedirected(cmd.ErrOrStderr(), o.resultsFile):
		_, err = text.WriteTo(cmd.ErrOrStderr())
	default:
		err = os.WriteFile(o.resultsFile, text.Bytes(), 0o666) //nolint:gosec // The umask decides, as for a redirection.
	}
	if err != nil {
		return fmt.Errorf("cannot write --results: %w", err)
	}
	return nil
}
