package cli

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/kyaml/kio"

	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/host"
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
	if o.resultsFile == "" || o.resultsFile == stdoutPath {
		return nil
	}
	// These count by their name, even if they are empty or do not exist yet.
	name := filepath.Base(folder.RealPath(o.resultsFile))
	if folder.SteersSearch(name) || slices.Contains(konfig.RecognizedKustomizationFileNames(), name) || o.wouldLoseText(in, stdin) {
		return fmt.Errorf("--results would overwrite %s, which is a manifest or a file that podmeta reads; name another file", o.resultsFile)
	}
	return nil
}

// wouldLoseText reports whether the results file holds a manifest, or text that the run reads.
func (o *options) wouldLoseText(in *inputs, stdin io.Reader) bool {
	target, err := os.Stat(o.resultsFile)
	if err != nil || !target.Mode().IsRegular() || target.Size() == 0 {
		return false // The write will give any error.
	}
	file, _ := readFile(o.resultsFile) // What cannot be read is judged by its path alone.
	if file != nil && isResults(file) {
		return false
	}
	read := slices.Concat(o.configFiles, host.FilesConsulted(in.found))
	for _, f := range in.found.Files {
		read = append(read, f.Path)
	}
	return file != nil && hasObjects(file) || isRedirected(stdin, o.resultsFile) ||
		slices.ContainsFunc(read, func(path string) bool { return leadsTo(path, target) })
}

// isRedirected reports whether a reader or a writer is the file at a path.
func isRedirected(stream any, path string) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	opened, err := file.Stat()
	return err == nil && leadsTo(path, opened)
}

// leadsTo reports whether a path is one of a file's names.
func leadsTo(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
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
