package cli

import (
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// inputsHelp describes readInputs.
const inputsHelp = `A PATH is a file, a folder or - for stdin, which is the default. In folders, podmeta reads
.yaml, .yml and .json files at any depth. It leaves out hidden ones, those in a .krmignore, the
templates of Helm charts, and files with nothing for the cluster, such as kustomizations.`

// inputs is what the paths of a command line hold.
type inputs struct {
	paths  []string
	found  folder.Found
	files  manifest.Files
	errors []*manifest.Error
	// hasResources is false if there is nothing to look at, as after a failed render.
	hasResources bool
}

func (o *options) readInputs(paths []string, stdin io.Reader) *inputs {
	type read struct {
		file         *manifest.File
		err          *manifest.Error
		hasResources bool
	}
	find := folder.Find
	if !o.recursive {
		find = folder.FindShallow
	}
	in := &inputs{paths: paths, found: find(paths, o.configFiles)}
	all := parallel.Map(in.found.Files, func(f folder.File) (r read) {
		if r.file, r.err = readFound(f, stdin); r.err != nil {
			return r
		}
		r.file.Subpackage, r.hasResources = f.Subpackage, r.file.Holds(isForCluster)
		if !r.hasResources && (!f.Named || isResults(r.file)) {
			r.file = nil
		}
		return r
	})
	for _, r := range all {
		if r.err != nil {
			in.errors = append(in.errors, r.err)
		} else if r.file != nil {
			in.files, in.hasResources = append(in.files, r.file), in.hasResources || r.hasResources
		}
	}
	return in
}

func readFound(f folder.File, stdin io.Reader) (*manifest.File, *manifest.Error) {
	switch {
	case f.Err != nil:
		return nil, unreadable(f.Path, f.Err)
	case f.Path == folder.Stdin:
		return manifest.Read(host.StdinName, stdin)
	}
	return readFile(f.Path)
}

func readFile(name string) (*manifest.File, *manifest.Error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return manifest.Read(name, file)
}

func unreadable(name string, err error) *manifest.Error {
	return &manifest.Error{File: name, Reason: "cannot read the input: " + folder.Cause(err).Error()}
}

// isForCluster tells resources from what configures a render.
func isForCluster(o *manifest.Object) bool {
	if o.APIVersion != "" {
		return !slices.Contains([]string{"kustomize.config.k8s.io", "kpt.dev", config.Group}, path.Dir(o.APIVersion))
	}
	// A resource may have lost its apiVersion, but a chart's values may say `kind: DaemonSet` too.
	tree, err := o.Parse(nil)
	return err != nil || yamlnode.Get(tree.Root, "spec") != nil
}

// isBlankStdin reports whether the input is a stdin of only blanks and comments, as from a chart that renders nothing.
func (in *inputs) isBlankStdin() bool {
	if len(in.files) != 1 || !slices.Equal(in.paths, []string{folder.Stdin}) {
		return false
	}
	documents, err := in.files[0].Documents()
	return err == nil && len(documents) == 0
}

// nothingToRead is the error for an input without resources.
func (in *inputs) nothingToRead() *manifest.Error {
	if slices.Equal(in.paths, []string{folder.Stdin}) {
		return &manifest.Error{Reason: "there are no resources on stdin; see whether the command that feeds it has failed"}
	}
	reason := "there are no manifests in " + strings.Join(in.paths, ", ")
	return &manifest.Error{Reason: strings.Join(append([]string{reason}, in.found.Skipped.Notes()...), "; ")}
}
