package manifest

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// FieldMask names the parts of a resource that a caller will read. Most of a workload, such as its containers' settings,
// matters to nobody here, and parsing it would be most of a run.
type FieldMask = yamlscan.Mask

// AnyKey stands for each key of a map, in the path of a FieldMask.
const AnyKey = yamlscan.AnyKey

// Object is one resource of the input. It holds the resource's place in the text, and is safe for concurrent use.
type Object struct {
	// APIVersion is empty if the resource lacks one.
	APIVersion, Kind string
	// List is the list that holds the object, if any. A host's ResourceList does not count.
	List *Object

	segment *segment
	// tree is set for a list, and for an object that cannot be parsed apart from the list around it.
	tree *Tree
}

// Tree is an object as the parser gave it. Trees are large, so an Object does not keep the ones that it returns.
type Tree struct {
	Root *yaml.Node

	parsed *parsed
	// base is the path of Root in the parsed segment.
	base yamlnode.Path
	// shared is set if the segment holds other objects too.
	shared bool
}

// Parse parses the object, leaving out as much as the mask allows. A nil mask leaves out nothing.
func (o *Object) Parse(mask *FieldMask) (*Tree, *Error) {
	if o.tree != nil {
		return o.tree, nil
	}
	return o.segment.parse(mask)
}

// Peek returns the scalar at a path of keys, and whether the path exists. It parses the object only if it has to.
func (o *Object) Peek(keys ...string) (text string, found bool) {
	tree := o.tree
	if tree == nil {
		if field, certain := o.segment.peek(keys); certain {
			return field.Text, field.Found
		}
		mask := &FieldMask{}
		mask.Reach(keys...)
		var err *Error
		if tree, err = o.segment.parse(mask); err != nil {
			return "", false
		}
	}
	return yamlnode.Text(tree.Root, keys...), yamlnode.Get(tree.Root, keys...) != nil
}

// MayHold is false only if the object certainly has none of the words as a key or a value.
// A word is made of what a label's key may hold.
func (o *Object) MayHold(words map[string]bool) bool {
	return o.tree != nil || yamlscan.MayHold(o.segment.raw(), words)
}

// File is the file that the object was read from, or nil for a caller's nodes.
func (o *Object) File() *File { return o.segment.file }

// Index tells which of its file's documents holds the object.
func (o *Object) Index() int { return o.segment.index }

// Head is the comments and blank lines that stand above the object in its document, or above the list that holds it.
func (o *Object) Head() string {
	document := o.segment
	if document.file == nil {
		return ""
	}
	for document.list != nil {
		document = document.list
	}
	source := &document.file.source
	return source.Text[document.Start:source.SkipGap(document.Start)]
}

// Position is a place in a file. Both numbers count from 1, and are 0 if unknown. A column counts characters.
type Position struct{ Line, Column int }

// Position is where one of the tree's nodes stands in its file.
func (t *Tree) Position(n *yaml.Node) Position { return t.parsed.segment.position(n.Line, n.Column) }

// Line turns the line of one of the tree's nodes into a line of its file.
func (t *Tree) Line(nodeLine int) int { return t.parsed.segment.position(nodeLine, 0).Line }

// Locate returns the position of each path's last key or item, or of the deepest one that exists.
func (o *Object) Locate(paths []yamlnode.Path) []Position {
	mask := &FieldMask{}
	for _, path := range paths {
		mask.ReachPath(path)
	}
	positions := make([]Position, len(paths))
	if tree, err := o.Parse(mask); err == nil {
		var lines yamlnode.Lines
		for i, path := range paths {
			positions[i] = o.segment.position(lines.At(tree.Root, path))
		}
	}
	return positions
}
