// Package workload knows where resources describe their pods, and reads those descriptions into plain values.
package workload

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// The catalog has a file for each API group, so that a run parses only the groups that it meets.
//
//go:embed catalog/*.yaml
var catalogFiles embed.FS

const coreGroupFile = "core"

type groupKind struct{ group, kind string }

// Catalog holds the built-in workloads and those that a config declares. It is safe for concurrent use.
type Catalog struct {
	declared map[groupKind][]*Component
	groups   map[string]func() map[string][]*Component
}

// NewCatalog checks a config's declarations and adds them to the built-in ones.
func NewCatalog(declarations []config.Workload) (*Catalog, []config.Fault) {
	c := &Catalog{groups: map[string]func() map[string][]*Component{}}
	var faults []config.Fault
	c.declared, faults = compileAll(declarations, yamlnode.Keys("spec", "workloads"))
	for _, group := range Groups() {
		c.groups[group] = sync.OnceValue(func() map[string][]*Component { return builtInKinds(group) })
	}
	return c, faults
}

func compileAll(workloads []config.Workload, path yamlnode.Path) (map[groupKind][]*Component, []config.Fault) {
	kinds := map[groupKind][]*Component{}
	var faults []config.Fault
	for i, w := range workloads {
		fail := func(path yamlnode.Path, reason string) {
			faults = append(faults, config.Fault{Path: path, Reason: reason})
		}
		if w.Kind == "" || len(w.Pods) == 0 {
			fail(path.Index(i), "a workload needs a kind and at least one entry under pods")
		}
		if strings.Contains(w.Group, "/") {
			fail(path.Index(i).Key("group"), "must be the API group alone, without a version")
		}
		id := groupKind{w.Group, w.Kind}
		for j, declared := range w.Pods {
			at := path.Index(i).Key("pods").Index(j)
			component, more := compile(declared, at)
			if slices.ContainsFunc(kinds[id], component.collidesWith) {
				fail(at, fmt.Sprintf("the component %q is declared twice; give each its own name", component.Name))
			}
			if faults = append(faults, more...); len(more) == 0 {
				kinds[id] = append(kinds[id], component)
			}
		}
	}
	return kinds, faults
}

func (c *Component) collidesWith(other *Component) bool {
	return c.Name == other.Name && (len(c.Versions) == 0 || len(other.Versions) == 0 ||
		slices.ContainsFunc(c.Versions, func(v string) bool { return slices.Contains(other.Versions, v) }))
}

// Groups lists the API groups of the built-in catalog.
func Groups() []string {
	files, _ := fs.Glob(catalogFiles, "catalog/*.yaml") // The pattern is well formed.
	groups := make([]string, len(files))
	for i, file := range files {
		if group := strings.TrimSuffix(strings.TrimPrefix(file, "catalog/"), ".yaml"); group != coreGroupFile {
			groups[i] = group
		}
	}
	return groups
}

// BuiltIn returns the catalog's entries for one of its Groups.
func BuiltIn(group string) ([]config.Workload, error) {
	text, err := catalogFiles.ReadFile("catalog/" + cmp.Or(group, coreGroupFile) + ".yaml")
	if err != nil {
		return nil, err
	}
	root, err := yaml.Parse(string(text))
	if err != nil {
		return nil, err
	}
	var workloads []config.Workload
	for _, fault := range config.Decode(root.YNode(), &workloads) {
		err = errors.Join(err, fault)
	}
	return workloads, err
}

// builtInKinds drops errors: the files are compiled in, and a test proves that they have none.
func builtInKinds(group string) map[string][]*Component {
	workloads, _ := BuiltIn(group)
	compiled, _ := compileAll(workloads, nil)
	kinds := map[string][]*Component{}
	for id, components := range compiled {
		kinds[id.kind] = components
	}
	return kinds
}

// Components lists a kind's components. A declared one takes the place of the built-in one of its name.
func (c *Catalog) Components(group, kind string) []*Component {
	var builtIn []*Component
	if kinds := c.groups[group]; kinds != nil {
		builtIn = kinds()[kind]
	}
	declared := c.declared[groupKind{group, kind}]
	if declared == nil {
		return builtIn
	}
	kept := slices.DeleteFunc(slices.Clone(builtIn), func(b *Component) bool {
		return slices.ContainsFunc(declared, func(d *Component) bool { return d.Name == b.Name })
	})
	return append(kept, declared...)
}
