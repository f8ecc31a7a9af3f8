package workload

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/flux"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// heldTemplates finds the pods of the whole resources that an object holds, such as a KubeVela Application's k8s-objects.
func (f finder) heldTemplates(holder *Component, siblings []*Component, object fieldpath.Site) []*Template {
	var templates []*Template
	for _, held := range holder.resources.Follow(object) {
		if held.Err != nil {
			templates = append(templates, readTemplate(f.resource, f.tree, holder, held))
			continue
		}
		group, version := resid.ParseGroupVersion(yamlnode.Text(held.Node, "apiVersion"))
		gvk := resid.Gvk{Group: group, Version: version, Kind: yamlnode.Text(held.Node, "kind")}
		var own []*Component
		if kind := f.catalog.Kind(group, gvk.Kind); kind != nil {
			own = kind.Components
		} else if group == flux.Group && gvk.Kind == flux.Kind {
			own = unreachableKind("podmeta adds its post-renderer only to a HelmRelease that is a resource of its own.")
		} else if mayMakePods(held.Node) {
			own = unreachableKind(fmt.Sprintf("podmeta does not know the kind %s of %s; once it is declared, it is found here too.", gvk.Kind, gvk.ApiVersion()))
		}

		var components []*Component
		for _, c := range own {
			// A config that declares a component of this name takes its place, as it does any other's.
			c = c.heldBy(holder, gvk, held.Path)
			if !slices.ContainsFunc(siblings, func(sibling *Component) bool { return sibling.Name == c.Name }) {
				components = append(components, c)
			}
		}
		templates = append(templates, f.templates(components, held, version)...)
	}
	return templates
}

// unreachableKind stands for the pods of a held resource that podmeta has no field for, so that they are reported.
func unreachableKind(note string) []*Component {
	c, _ := compile(config.Component{When: fieldpath.Itself, Note: note}, nil)
	return []*Component{c}
}

// heldBy is the component as it applies to the resource at a path inside another.
func (c *Component) heldBy(holder *Component, gvk resid.Gvk, path yamlnode.Path) *Component {
	rename := func(name string) string {
		return strings.TrimSuffix(holder.Name+"-"+strings.ToLower(gvk.Kind)+"-"+name, "-"+MainComponent)
	}
	held := *c
	held.Name = rename(c.Name)
	held.ImmutableKind = cmp.Or(c.ImmutableKind, gvk.Kind)
	if c.PartOf != "" {
		held.PartOf = rename(c.PartOf)
	}
	if c.Overrides != "" {
		names := strings.Split(c.Overrides, "|")
		for i, name := range names {
			names[i] = rename(name)
		}
		held.Overrides = strings.Join(names, "|")
	}
	// What it would inherit from is looked for in the API group of the outermost resource, so it cannot be found.
	held.Inherits = nil

	if c.name == nil {
		held.name = fieldpath.Keys("metadata", "name")
	}
	if c.namespace == nil {
		held.namespace = fieldpath.Keys("metadata", "namespace")
	}
	for _, fromRoot := range []*fieldpath.Pattern{&held.selector, &held.name, &held.namespace, &held.winningLabels} {
		if *fromRoot != nil {
			*fromRoot = slices.Concat(fieldpath.Of(path), *fromRoot)
		}
	}
	return &held
}
