// Package apigroup reads built-in knowledge that is kept in one YAML file for each API group, so that a run parses
// only the groups that it meets.
package apigroup

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
)

// coreFile names the file of the core group, whose own name is empty.
const coreFile = "core"

// Folder holds files named GROUP.yaml, each a list of T.
type Folder[T any] struct {
	Files fs.FS
	Name  string
}

// Groups lists the API groups that have a file.
func (f Folder[T]) Groups() []string {
	files, _ := fs.Glob(f.Files, f.Name+"/*.yaml") // The pattern is well formed.
	groups := make([]string, len(files))
	for i, file := range files {
		if group := strings.TrimSuffix(path.Base(file), ".yaml"); group != coreFile {
			groups[i] = group
		}
	}
	return groups
}

// Read returns the entries of one of the Groups.
func (f Folder[T]) Read(group string) ([]T, error) {
	text, err := fs.ReadFile(f.Files, f.Name+"/"+cmp.Or(group, coreFile)+".yaml")
	if err != nil {
		return nil, err
	}
	return Decode[T](string(text))
}

// Decode reads a list as strictly as a config is read.
func Decode[T any](text string) ([]T, error) {
	root, err := yaml.Parse(text)
	if err != nil {
		return nil, err
	}
	var entries []T
	for _, fieldErr := range config.Decode(root.YNode(), &entries) {
		err = errors.Join(err, fieldErr)
	}
	return entries, err
}
