package index

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
)

// Fields holds the sites that each of some patterns leads to, in the patterns' order. Each node is whole.
type Fields [][]fieldpath.Site

// Fields parses the given parts of a resource. It does so each time, so ask for all that you need at once.
func (x *Index) Fields(r *workload.Resource, patterns ...fieldpath.Pattern) Fields {
	return follow(x.parse(r.Object, include(&manifest.FieldMask{}, patterns)), patterns)
}

// PodSpecFields is Fields for paths below a template's pod spec. They lead nowhere if it has none.
func (x *Index) PodSpecFields(t *workload.Template, patterns ...fieldpath.Pattern) Fields {
	if t.Spec == nil {
		return make(Fields, len(patterns))
	}
	spec, rooted := fieldpath.Of(t.PodSpecPath()), make([]fieldpath.Pattern, len(patterns))
	for i, pattern := range patterns {
		rooted[i] = slices.Concat(spec, pattern)
	}
	return x.Fields(t.Resource, rooted...)
}

// Query asks for parts of many resources.
type Query struct {
	// Patterns returns the parts that are wanted of a type, or nil to pass the type over.
	Patterns func(resid.Gvk) []fieldpath.Pattern
	// Words, if not nil, passes over the objects that certainly hold none of them in those parts. A patch is never passed
	// over, since the words may be in the resource that it patches.
	Words map[string]bool
}

// Collect returns what convert makes of each resource that a query asks for, patches included, in the input's order.
// It calls convert on all cores. An object without pods is parsed only once for both its metadata and its fields.
func Collect[T any](x *Index, query Query, convert func(*workload.Resource, Fields) T) []T {
	type plan struct {
		patterns []fieldpath.Pattern
		// mask is the patterns with the metadata, and asked is them alone.
		mask, asked *manifest.FieldMask
	}
	plans := map[resid.Gvk]plan{}
	entries := x.entriesOf(func(gvk resid.Gvk) bool {
		patterns := query.Patterns(gvk)
		plans[gvk] = plan{patterns, include(workload.MetadataMask(), patterns), include(&manifest.FieldMask{}, patterns)}
		return patterns != nil
	})
	return collect(entries, func(e *entry) (result T, ok bool) {
		if query.Words != nil && !e.object.MayHoldIn(plans[e.Gvk].asked, query.Words) && x.Host.PatchOf(e.object) == nil {
			return result, false
		}
		tree := x.parse(e.object, plans[e.Gvk].mask)
		readable := tree
		if _, mayHavePods := x.maskOf(e); mayHavePods {
			readable = nil
		}
		if r := x.read(e, readable); r != nil {
			return convert(r, follow(tree, plans[e.Gvk].patterns)), true
		}
		return result, false
	})
}

func include(mask *manifest.FieldMask, patterns []fieldpath.Pattern) *manifest.FieldMask {
	for _, pattern := range patterns {
		pattern.Reach(mask).Include()
	}
	return mask.Narrow()
}

func follow(tree *manifest.Tree, patterns []fieldpath.Pattern) Fields {
	fields := make(Fields, len(patterns))
	for i, pattern := range patterns {
		if tree != nil {
			fields[i] = pattern.Follow(fieldpath.Site{Node: tree.Root})
		}
	}
	return fields
}

// Node is the first node that the pattern at an index led to, or nil.
func (f Fields) Node(pattern int) *yaml.Node {
	if len(f[pattern]) == 0 {
		return nil
	}
	return f[pattern][0].Node
}
