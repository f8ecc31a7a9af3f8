package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sourcegraph/conc/iter"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
)

const (
	stdinPath = "-"
	stdinName = "<stdin>"
)

var (
	extensions = []string{"yaml", "yml", "json"}
	// toolGroups hold what configures a render, and is never applied.
	toolGroups = []string{"kustomize.config.k8s.io", "kpt.dev", config.Group}
)

// inputsHelp describes readInputs.
const inputsHelp = `A PATH is a file, a folder or - for stdin, which is the default. In folders, podmeta reads
.yaml, .yml and .json files at any depth. It leaves out hidden ones, those in a .krmignore, and those
that hold nothing for the cluster: kustomizations, Kptfiles, PodMetadata configs and Helm values.`

type input struct {
	path string
	// found is set for a file that was not named itself.
	found      bool
	subpackage string

	file  *manifest.File
	fault *manifest.Fault
}

func readInputs(paths []string, configFile string, stdin io.Reader) (manifest.Files, []*manifest.Fault) {
	if len(paths) == 0 {
		paths = []string{stdinPath}
	}
	var inputs []input
	seen := map[string]bool{}
	for _, named := range paths {
		for _, in := range expand(named, configFile) {
			if clean := filepath.Clean(in.path); !seen[clean] {
				seen[clean], inputs = true, append(inputs, in)
			}
		}
	}
	iter.ForEach(inputs, func(in *input) {
		switch {
		case in.fault != nil:
		case in.path == stdinPath:
			in.file, in.fault = manifest.Read(stdinName, stdin)
		default:
			if in.file, in.fault = readFile(in.path); in.fault == nil && in.found && !in.file.Holds(isForCluster) {
				in.file = nil
			}
		}
	})

	var files manifest.Files
	var faults []*manifest.Fault
	for _, in := range inputs {
		if in.fault != nil {
			faults = append(faults, in.fault)
		} else if in.file != nil {
			in.file.Subpackage = in.subpackage
			files = append(files, in.file)
		}
	}
	if files == nil && faults == nil {
		faults = append(faults, &manifest.Fault{Reason: fmt.Sprintf("there are no manifests in %s", strings.Join(paths, ", "))})
	}
	return files, faults
}

func isForCluster(apiVersion, kind string) bool {
	return apiVersion != "" && kind != "" && !slices.Contains(toolGroups, path.Dir(apiVersion))
}

func readFile(name string) (*manifest.File, *manifest.Fault) {
	file, err := os.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return manifest.Read(name, file)
}

func unreadable(name string, err error) *manifest.Fault {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return &manifest.Fault{File: name, Reason: "cannot read the input: " + err.Error()}
}
