package workload

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// finder looks for the pods of one resource.
type finder struct {
	catalog  *Catalog
	resource *Resource
	tree     *manifest.Tree
}

func (f finder) find() {
	switch r := f.resource; {
	case r.Workload != nil:
		r.Templates = f.templates(r.Workload.Components, fieldpath.Site{Node: f.tree.Root}, r.Version)
	case IsCustom(r.Gvk):
		r.Templates = f.inferredTemplates(r.PodFieldInCRD)
		r.Inferred = r.Templates != nil
	}
}

// templates finds the pods of some components in an object: the resource, or one that it holds.
func (f finder) templates(components []*Component, object fieldpath.Site, version string) []*Template {
	var templates []*Template
	for _, c := range components {
		if len(c.Versions) > 0 && !slices.Contains(c.Versions, version) || c.unless.Holds(object) {
			continue
		}
		if c.resources != nil {
			templates = append(templates, f.heldTemplates(c, components, object)...)
			continue
		}
		sites := c.sites(object)
		for _, site := range sites {
			t := readTemplate(f.resource, f.tree, c, site)
			if c.Inherits != nil && !c.inheritsUnless.Holds(object) {
				t.InheritsFrom = t.textAt(c.inheritsFrom, f.tree.Root)
			}
			templates = append(templates, t)
		}
		if sites == nil && c.declaredAt != nil {
			f.resource.nearMisses = append(f.resource.nearMisses, c.nearMiss(f.resource, object)...)
		}
	}
	return dropCoveredFallbacks(templates)
}

// sites finds the places in an object that describe the component's pods. One with no node has pods but no field.
func (c *Component) sites(object fieldpath.Site) []fieldpath.Site {
	var sites []fieldpath.Site
	for _, scope := range c.scope.Follow(object) {
		shown := c.when.Matches(scope)
		switch {
		case scope.Err != nil:
			sites = append(sites, scope)
		case scope.Node == nil, c.when != nil && shown == nil:
		case c.At == "":
			sites = append(sites, c.fieldlessSites(scope, shown)...)
		case c.when == nil:
			sites = append(sites, slices.DeleteFunc(c.at.Follow(scope), func(s fieldpath.Site) bool { return s.Node == nil && s.Err == nil })...)
		default:
			found := c.at.Follow(scope)
			if found == nil {
				// A list on the way has no item that fits, but when says that the pods exist all the same.
				found = []fieldpath.Site{{Path: scope.Path}}
			}
			sites = append(sites, found...)
		}
	}
	return sites
}

// fieldlessSites puts pods that have no field at the places which show that they exist. Those are all one set of pods,
// unless a name tells them apart.
func (c *Component) fieldlessSites(scope fieldpath.Site, shown []fieldpath.Site) []fieldpath.Site {
	switch {
	case shown == nil:
		shown = []fieldpath.Site{scope}
	case c.NameAt == "" && !c.Fallback:
		shown = shown[:1]
	}
	for i := range shown {
		shown[i].Node = nil
	}
	return shown
}

// dropCoveredFallbacks drops each template of a fallback component that has another template at or below its path.
func dropCoveredFallbacks(templates []*Template) []*Template {
	if !slices.ContainsFunc(templates, func(t *Template) bool { return t.Component.Fallback }) {
		return templates
	}
	covered := map[string]bool{}
	for _, t := range templates {
		if !t.Component.Fallback && t.Component.Overrides == "" {
			for _, path := range enclosing(t.Path) {
				covered[path] = true
			}
		}
	}
	return slices.DeleteFunc(templates, func(t *Template) bool { return t.Component.Fallback && covered[t.Path.String()] })
}

// readIdentity reads the pods' name and namespace, where the component has a path for them.
func (t *Template) readIdentity(root *yaml.Node) {
	t.Name = t.textAt(t.Component.name, root)
	t.Namespace = cmp.Or(t.textAt(t.Component.namespace, root), t.Resource.Namespace)
	if t.Namespace != t.Resource.Namespace && validation.IsDNS1123Label(t.Namespace) != nil {
		// A placeholder, such as an ApplicationSet's {{namespace}}, leaves the namespace unknown.
		t.Namespace = ""
	}
}

// textAt returns the scalar that a path leads to when it takes the same list items as the template's own path.
func (t *Template) textAt(path fieldpath.Pattern, root *yaml.Node) string {
	if path == nil {
		return ""
	}
	return yamlnode.Text(path.Along(t.Path).First(root).Node)
}

// ID tells the template's pods from the others of its resource: its component's name, and its own if it has one.
func (t *Template) ID() string {
	if t.Name == "" {
		return t.Component.Name
	}
	return t.Component.Name + "/" + t.Name
}
