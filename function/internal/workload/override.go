package workload

import (
	"slices"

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

// directiveKey holds an instruction to kustomize in a strategic merge patch.
const directiveKey = "$patch"

// readDirectives finds the templates of a patch that take the place of the original instead of being merged into it.
// Keys that a rule adds to the original would be lost there, so they have to be added to the patch as well.
func (r *Resource) readDirectives(tree *manifest.Tree) {
	for _, t := range r.Templates {
		// kustomize merges the items of a list only in the types whose schema it has.
		t.Replaces = t.Replaces || IsCustom(r.Gvk) && slices.ContainsFunc(t.Path, func(step yamlnode.Step) bool { return step.InList })
		for _, m := range meta.Maps {
			for i := range t.Fields[m].Existing + 1 {
				t.Replaces = t.Replaces || yamlnode.Text(fieldpath.Of(t.Fields[m].Path[:i]).First(tree.Root).Node, directiveKey) == "replace"
			}
			delete(t.Set[m], directiveKey)
		}
	}
}

// MayGain reports whether rules may add keys to the template.
func (t *Template) MayGain() bool {
	return !t.IsOverride() || t.Replaces && t.Component.Overrides == ""
}

// linkOverrides gives each override the template that it belongs to, and drops those that override nothing.
func (r *Resource) linkOverrides() {
	if !slices.ContainsFunc(r.Templates, (*Template).IsOverride) {
		return
	}
	// An override belongs to the template with which it shares the longest path, such as that of one item of a list.
	type slot struct{ overrides, path string }
	nearest, indexed := map[slot]*Template{}, map[string]bool{}
	for _, t := range r.Templates {
		names := t.Component.Overrides
		if names == "" || indexed[names] {
			continue
		}
		indexed[names] = true
		for _, whole := range slices.Backward(r.Templates) {
			if whole.Component.Overrides == "" && fieldpath.MatchesAny(names, whole.Component.Name) {
				for _, path := range enclosing(whole.Path) {
					nearest[slot{names, path}] = whole
				}
			}
		}
	}
	r.Templates = slices.DeleteFunc(r.Templates, func(t *Template) bool {
		for _, path := range enclosing(t.Path) {
			if t.Overridden == nil {
				t.Overridden = nearest[slot{t.Component.Overrides, path}]
			}
		}
		holdsNothing := t.Err == nil && !t.Replaces && !slices.ContainsFunc(meta.Maps[:], func(m meta.Map) bool { return t.Fields[m].Route == InManifest && len(t.Set[m]) > 0 })
		return t.IsOverride() && (holdsNothing || t.Overridden == nil && r.Origin.Patch == nil)
	})
}

// enclosing lists a path and those around it, from the longest to the root's.
func enclosing(path yamlnode.Path) []string {
	paths := make([]string, len(path)+1)
	for i := range paths {
		paths[i] = path[:len(path)-i].String()
	}
	return paths
}
