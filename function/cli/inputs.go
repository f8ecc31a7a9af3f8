package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/parallel"
)

var (
	extensions = folder.Extensions
	// toolGroups hold what configures a render, and is never applied.
	toolGroups = []string{"kustomize.config.k8s.io", "kpt.dev", config.Group}
)

// inputsHelp describes readInputs.
const inputsHelp = `A PATH is a file, a folder or - for stdin, which is the default. In folders, podmeta reads
.yaml, .yml and .json files at any depth. It leaves out hidden ones, those in a .krmignore, the
templates of Helm charts, and files with nothing for the cluster, such as kustomizations.`

func readInputs(paths []string, configFile string, stdin io.Reader) (host.Disk, []*manifest.Error) {
	if len(paths) == 0 {
		paths = []string{folder.Stdin}
	}
	found := folder.Find(paths, slices.DeleteFunc([]string{configFile}, func(name string) bool { return name == "" }))
	read, failures := make(manifest.Files, len(found.Files)), make([]*manifest.Error, len(found.Files))
	parallel.ForEach(found.Files, func(i int, f folder.File) { read[i], failures[i] = readInput(f, stdin) })

	var files manifest.Files
	var faults []*manifest.Error
	for i, file := range read {
		if failures[i] != nil {
			faults = append(faults, failures[i])
		} else if file != nil {
			file.Subpackage = found.Files[i].Subpackage
			files = append(files, file)
		}
	}
	if files == nil && faults == nil {
		reason := append([]string{"there are no manifests in " + strings.Join(paths, ", ")}, found.Skipped.Notes()...)
		faults = append(faults, &manifest.Error{Reason: strings.Join(reason, "; ")})
	}
	return host.Disk{Files: files, Found: found}, faults
}

// readInput returns no file for one in a folder that holds nothing for the cluster.
func readInput(f folder.File, stdin io.Reader) (*manifest.File, *manifest.Error) {
	switch {
	case f.Err != nil:
		return nil, unreadable(f.Path, f.Err)
	case f.Path == folder.Stdin:
		return manifest.Read(host.StdinName, stdin)
	}
	file, fault := readFile(f.Path)
	if fault != nil || !f.Named && !file.Holds(isForCluster) {
		return nil, fault
	}
	return file, nil
}

func isForCluster(o *manifest.Object) bool {
	return o.APIVersion != "" && !slices.Contains(toolGroups, path.Dir(o.APIVersion))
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
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return &manifest.Error{File: name, Reason: "cannot read the input: " + err.Error()}
}
