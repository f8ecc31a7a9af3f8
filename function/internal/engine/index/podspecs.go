package index

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// AllPodSpecFields is [Index.PodSpecFields] for each of a resource's templates, in their order. It parses the resource
// once, however many it has.
func (x *Index) AllPodSpecFields(r *workload.Resource, patterns ...fieldpath.Pattern) []Fields {
	mask := &manifest.FieldMask{}
	for _, t := range r.Templates {
		if t.Spec != nil {
			include(mask.ReachPath(t.PodSpecPath()), patterns)
		}
	}
	tree, maps := x.parse(r.Object, mask), mapIndex{}
	all := make([]Fields, len(r.Templates))
	for i, t := range r.Templates {
		all[i] = make(Fields, len(patterns))
		if t.Spec == nil || tree == nil {
			continue
		}
		spec := fieldpath.Site{Path: t.PodSpecPath()}
		spec.Node = maps.at(tree.Root, spec.Path)
		for j, pattern := range patterns {
			all[i][j] = pattern.Follow(spec)
		}
	}
	return all
}

// mapIndex holds the values of maps by key, so that many paths through one long map do not each search it.
type mapIndex map[*yaml.Node]map[string]*yaml.Node

func (m mapIndex) at(n *yaml.Node, path yamlnode.Path) *yaml.Node {
	for _, step := range path {
		switch items := yamlnode.Items(n); {
		case !step.InList:
			n = m.values(n)[step.Key]
		case step.Index < len(items):
			n = yamlnode.Resolve(items[step.Index])
		default:
			return nil
		}
	}
	return n
}

func (m mapIndex) values(n *yaml.Node) map[string]*yaml.Node {
	if m[n] == nil {
		m[n] = yamlnode.ByKey(n)
	}
	return m[n]
}
