package workload

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// IsOverride reports whether the template describes no pods of its own, but holds keys that win over another template's.
// That is so in a kustomize patch, and in a component that overrides another. Rules add nothing to it, but change or
// remove the keys that it has, since those would otherwise undo them.
func (t *Template) IsOverride() bool {
	return t.Component.Overrides != "" || t.Resource.Origin.Patch != nil
}

// DirectiveKey holds an instruction to kustomize in a strategic merge patch.
const DirectiveKey = "$patch"

// readDirectives finds the templates of a patch that take the place of the original instead of being merged into it.
// Keys that a rule adds to the original would be lost there, so they have to be added to the patch as well.
func (r *Resource) readDirectives(tree *manifest.Tree) {
	for _, t := range r.Templates {
		// kustomize merges the items of a list only in the types whose schema it has.
		t.Replaces = t.Replaces || IsCustom(r.Gvk) && slices.ContainsFunc(t.Path, func(step yamlnode.Step) bool { return step.InList })
		for _, m := range meta.Maps {
			for i := range t.Fields[m].Existing + 1 {
				path := t.Fields[m].Path
				node := fieldpath.Of(path[:i]).First(tree.Root).Node
				t.Replaces = t.Replaces || yamlnode.Text(node, DirectiveKey) == "replace"
				if i < len(path) && Deletes(yamlnode.Get(node, path[i].Key)) {
					t.Mark(meta.Key{Map: m}, Removed)
				}
			}
		}
		t.dropDirectives()
	}
	r.dropDirectives()
}

// Deletes reports whether a value in a patch takes the original's away.
func Deletes(value *yaml.Node) bool {
	return value != nil && (yamlnode.IsNull(value) || yamlnode.Text(value, DirectiveKey) == "delete")
}

// Discards reports whether a value in a patch keeps nothing of the original's.
func Discards(value *yaml.Node) bool {
	return Deletes(value) || yamlnode.Text(value, DirectiveKey) == "replace"
}

// IsDeletion reports whether the resource is a patch that takes its target out of the build.
func (r *Resource) IsDeletion() bool {
	directive, _ := r.Object.Peek(DirectiveKey)
	return directive == "delete"
}

// DeletesMap reports whether the template is in a patch that takes all labels, or all annotations, off the pods.
func (t *Template) DeletesMap(m meta.Map) bool { return t.Flaws[meta.Key{Map: m}] == Removed }

func (d *Metadata) dropDirectives() {
	for _, m := range meta.Maps {
		d.Set[m] = slices.DeleteFunc(d.Set[m], func(e meta.Entry) bool { return e.Name == DirectiveKey })
	}
}

// MayGain reports whether rules may add keys to the template.
func (t *Template) MayGain() bool {
	return !t.IsOverride() || t.Replaces && t.Component.Overrides == ""
}

// link gives each override and each part the template that it belongs to, and drops the overrides that override nothing.
func (r *Resource) link() {
	if !slices.ContainsFunc(r.Templates, func(t *Template) bool { return t.IsOverride() || t.Component.PartOf != "" }) {
		return
	}
	nearest := nearestOf(r.Templates)
	for _, t := range r.Templates {
		t.Overridden, t.Whole = nearest(t, t.Component.Overrides), nearest(t, t.Component.PartOf)
		if t.Whole != nil && !slices.Contains(t.Whole.Parts, t.Component.Name) {
			t.Whole.Parts = append(t.Whole.Parts, t.Component.Name)
		}
	}
	r.Templates = slices.DeleteFunc(r.Templates, func(t *Template) bool {
		holdsNothing := t.Err == nil && !t.Replaces && !slices.ContainsFunc(meta.Maps[:], func(m meta.Map) bool { return t.Fields[m].Route == InManifest && len(t.Set[m]) > 0 || t.DeletesMap(m) })
		// A patch's pod spec may change what a value is taken from.
		holdsNothing = holdsNothing && (r.Origin.Patch == nil || t.Spec == nil)
		return t.IsOverride() && (holdsNothing || t.Overridden == nil && r.Origin.Patch == nil)
	})
}

// nearestOf returns a function that finds, among the templates of the named components, the one that shares the longest
// path with a given template, such as that of one item of a list. It returns nil if there is none.
func nearestOf(templates []*Template) func(t *Template, names string) *Template {
	byPath := map[string]map[string]*Template{}
	return func(t *Template, names string) *Template {
		if names == "" {
			return nil
		}
		if byPath[names] == nil {
			byPath[names] = map[string]*Template{}
			for _, whole := range slices.Backward(templates) {
				if whole.Component.Overrides == "" && fieldpath.MatchesAny(names, whole.Component.Name) {
					for _, path := range enclosing(whole.Path) {
						byPath[names][path] = whole
					}
				}
			}
		}
		for _, path := range enclosing(t.Path) {
			if whole := byPath[names][path]; whole != nil {
				return whole
			}
		}
		return nil
	}
}

// enclosing lists a path and those around it, from the longest to the root's.
func enclosing(path yamlnode.Path) []string {
	paths := make([]string, len(path)+1)
	for i := range paths {
		paths[i] = path[:len(path)-i].String()
	}
	return paths
}
