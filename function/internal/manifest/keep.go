package manifest

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Keep frees the object's tree but for what is needed to read and edit the given paths. Trees are most of a run's memory.
func (o *Object) Keep(paths ...yamlnode.Path) {
	switch p := o.piece; {
	case p.file == nil || p.aliased || o.root == nil:
	case len(paths) == 0 && o.alone:
		o.root, p.tree = nil, nil
	default:
		var kept wish
		for _, path := range paths {
			kept.at(path...).held = true
		}
		prune(o.root, &kept)
	}
}

// prune reduces each value that is not on the way to a held one to its last leaf, which is enough to tell where its text ends.
func prune(n *yaml.Node, kept *wish) {
	width := entryWidth(n)
	for i := 0; i < len(n.Content) && !kept.held; i += width {
		switch value, below := n.Content[i+width-1], kept.find(stepOf(n, i)); {
		case width == 2 && yamlnode.IsMerge(n.Content[i]):
		case below != nil:
			prune(value, below)
		default:
			for ; len(value.Content) > 0; value = value.Content[len(value.Content)-1] {
				value.Content = slices.Clone(value.Content[len(value.Content)-entryWidth(value):])
			}
		}
	}
}

// entryWidth is how many nodes of a collection's content make one entry.
func entryWidth(n *yaml.Node) int {
	if n.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// stepOf is the step into the entry that starts at an index of a collection's content.
func stepOf(n *yaml.Node, i int) yamlnode.Step {
	if n.Kind == yaml.MappingNode {
		return yamlnode.Step{Key: yamlnode.Resolve(n.Content[i]).Value}
	}
	return yamlnode.Step{Index: i, InList: true}
}
