// Package workload knows where resources describe their pods, and reads those descriptions into plain values.
package workload

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/apigroup"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// The catalog has a file for each API group, so that a run parses only the groups that it meets.
//
//go:embed catalog/*.yaml
var catalogFiles embed.FS

var catalogFolder = apigroup.Folder[config.Workload]{Files: catalogFiles, Name: "catalog"}

// Kind is what is known of a kind that describes pods.
type Kind struct {
	Components []*Component
	// Mask is what has to be parsed of such a resource.
	Mask *manifest.FieldMask
}

// Catalog holds the built-in workloads and those that a config declares. It is safe for concurrent use.
type Catalog struct {
	groups map[string]func() map[string]*Kind
}

// NewCatalog checks the configs' declarations and adds them to the built-in ones. Each finding is an invalid-config.
func NewCatalog(configs []*config.Config) (*Catalog, []finding.Finding) {
	declared := map[GroupKind][]*Component{}
	var findings []finding.Finding
	for _, c := range configs {
		kinds, errs := compileAll(c.Spec.Workloads, c)
		addComponents(declared, kinds)
		findings = append(findings, finding.OfConfigErrors(c, errs...)...)
	}
	groups := Groups()
	for id := range declared {
		groups = append(groups, id.Group)
	}
	c := &Catalog{groups: make(map[string]func() map[string]*Kind, len(groups))}
	for _, group := range groups {
		c.groups[group] = sync.OnceValue(func() map[string]*Kind { return kindsOf(group, declared) })
	}
	for _, each := range configs {
		findings = append(findings, finding.OfConfigErrors(each, c.checkParts(each.Spec.Workloads)...)...)
	}
	return c, findings
}

func (c *Catalog) checkParts(declarations []config.Workload) (errs []*config.FieldError) {
	for i, w := range declarations {
		for j, declared := range w.Pods {
			if declared.PartOf == "" {
				continue
			}
			kind := cmp.Or(c.Kind(w.Group, w.Kind), &Kind{})
			if !slices.ContainsFunc(kind.Components, func(whole *Component) bool { return whole.Name == declared.PartOf && whole.PartOf == "" }) {
				errs = append(errs, &config.FieldError{
					Path:   yamlnode.Keys("spec", "workloads").Index(i).Key("pods").Index(j).Key("partOf"),
					Reason: "must name another component of this kind, which is itself part of none",
				})
			}
		}
	}
	return errs
}

// Kind returns nil for a kind that is neither built in nor declared.
func (c *Catalog) Kind(group, kind string) *Kind {
	if kinds := c.groups[group]; kinds != nil {
		return kinds()[kind]
	}
	return nil
}

// compileAll is given no config for the built-in workloads.
func compileAll(workloads []config.Workload, from *config.Config) (map[GroupKind][]*Component, []*config.FieldError) {
	path := yamlnode.Keys("spec", "workloads")
	kinds := map[GroupKind][]*Component{}
	var errs []*config.FieldError
	for i, w := range workloads {
		fail := func(path yamlnode.Path, reason string) {
			errs = append(errs, &config.FieldError{Path: path, Reason: reason})
		}
		if w.Kind == "" || len(w.Pods) == 0 {
			fail(path.Index(i), "a workload needs a kind and at least one entry under pods")
		}
		if strings.Contains(w.Group, "/") {
			fail(path.Index(i).Key("group"), "must be the API group alone, without a version")
		}
		id := GroupKind{w.Group, w.Kind}
		for j, declared := range w.Pods {
			at := path.Index(i).Key("pods").Index(j)
			component, more := compile(declared, at)
			if from != nil {
				component.declaredIn, component.declaredAt = from, at
			}
			if slices.ContainsFunc(kinds[id], component.collidesWith) {
				fail(at, fmt.Sprintf("the component %q is declared twice; give each its own name", component.Name))
			}
			errs = append(errs, more...)
			if len(more) == 0 {
				kinds[id] = append(kinds[id], component)
			}
		}
	}
	return kinds, errs
}

func (c *Component) collidesWith(other *Component) bool {
	return c.Name == other.Name && (len(c.Versions) == 0 || len(other.Versions) == 0 ||
		slices.ContainsFunc(c.Versions, func(v string) bool { return slices.Contains(other.Versions, v) }))
}

// Groups lists the API groups of the built-in catalog.
func Groups() []string { return catalogFolder.Groups() }

// BuiltIn returns the catalog's entries for one of its Groups.
func BuiltIn(group string) ([]config.Workload, error) { return catalogFolder.Read(group) }

// kindsOf joins a group's built-in components with the declared ones.
func kindsOf(group string, declared map[GroupKind][]*Component) map[string]*Kind {
	// The group may have no file. Those that there are have no errors, as a test proves.
	workloads, _ := BuiltIn(group)
	all, _ := compileAll(workloads, nil)
	addComponents(all, declared)
	kinds := map[string]*Kind{}
	for id, components := range all {
		if id.Group == group {
			kinds[id.Kind] = &Kind{components, maskFor(components)}
		}
	}
	return kinds
}

// addComponents lets each added component take the place of any that has its name.
func addComponents(all, added map[GroupKind][]*Component) {
	for id, components := range added {
		all[id] = append(slices.DeleteFunc(all[id], func(earlier *Component) bool {
			return slices.ContainsFunc(components, func(c *Component) bool { return c.Name == earlier.Name })
		}), components...)
	}
}
