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
	"podmeta.dev/podmeta/function/manifest"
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
.yaml, .yml and .json files at any depth. It leaves out hidden ones, and those that hold nothing
for the cluster: kustomizations, Kptfiles, PodMetadata configs and Helm values.`

type input struct {
	path string
	// found is set for a file that was not named itself.
	found bool

	file  *manifest.File
	fault *manifest.Fault
}

func readInputs(paths []string, stdin io.Reader) (manifest.Files, []*manifest.Fault) {
	if len(paths) == 0 {
		paths = []string{stdinPath}
	}
	var inputs []input
	seen := map[string]bool{}
	for _, named := range paths {
		for _, in := range expand(named) {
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

// expand lists the files of a folder. Anything else stands for itself.
func expand(named string) []input {
	if info, err := os.Stat(named); named == stdinPath || err != nil || !info.IsDir() {
		return []input{{path: named}}
	}
	var inputs []input
	_ = fs.WalkDir(os.DirFS(named), ".", func(name string, entry fs.DirEntry, err error) error { // Errors become faults.
		full := filepath.Join(named, filepath.FromSlash(name))
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			inputs = append(inputs, input{path: full, fault: unreadable(full, err)})
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains(extensions, strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))):
			inputs = append(inputs, input{path: full, found: true})
		}
		return nil
	})
	return inputs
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
