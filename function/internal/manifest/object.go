package manifest

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Object is one resource of the input. It holds the resource's place in the text, and is safe for concurrent use.
type Object struct {
	APIVersion, Kind string
	// List is the List that holds the object, if any.
	List *Object

	piece *piece
	// tree is set for a list, and for an object that cannot be parsed apart from the list around it.
	tree *Tree
}

// Tree is an object as the parser gave it. Trees are large, so an Object does not keep the ones that it returns.
type Tree struct {
	Root *yaml.Node

	parsed *parsed
	// base is the path of Root in the parsed piece.
	base yamlnode.Path
	// shared is set if the piece holds other objects too.
	shared bool
}

// Parse parses the object, leaving out as much as the mask allows. A nil mask leaves out nothing.
func (o *Object) Parse(mask *FieldMask) (*Tree, *Error) {
	if o.tree != nil {
		return o.tree, nil
	}
	parsed, err := o.piece.parse(mask)
	if err != nil {
		return nil, err
	}
	tree := &Tree{Root: parsed.node, parsed: parsed}
	if o.piece.item && parsed.node != nil {
		tree.Root, tree.base = parsed.node.Content[0], tree.base.Index(0)
	}
	return tree, tree.checkKind()
}

func (t *Tree) checkKind() *Error {
	if !yamlnode.IsMap(t.Root) {
		return nil
	}
	if second := yamlnode.Repeated(t.Root, "kind"); second != nil {
		return t.parsed.piece.errorAt(second.Line, `this resource has "kind" twice; a --- line or a list item's dash is probably missing`)
	}
	return nil
}

// Verify reports broken YAML in an object that nobody needs to read. Unless thorough is set, it trusts text whose lines
// are well indented.
func (o *Object) Verify(thorough bool) *Error {
	if o.tree != nil || !thorough && o.piece.survey().plain {
		return nil
	}
	_, err := o.Parse(&FieldMask{})
	return err
}

// File is the file that the object was read from, or nil for a caller's nodes.
func (o *Object) File() *File { return o.piece.file }

// Index tells which of its file's documents holds the object.
func (o *Object) Index() int { return o.piece.index }

// Head is the comments and blank lines that stand above the object in its document, or above the list that holds it.
func (o *Object) Head() string {
	if o.List != nil {
		return o.List.Head()
	}
	p := o.piece
	if p.file == nil {
		return ""
	}
	return p.file.text[p.start:min(p.file.skipGap(p.start), p.end)]
}

// Position is a place in a file. Both numbers count from 1, and are 0 if unknown.
type Position struct{ Line, Column int }

// Position is where one of the tree's nodes stands in its file.
func (t *Tree) Position(n *yaml.Node) Position { return Position{t.Line(n.Line), n.Column} }

// Line turns the line of one of the tree's nodes into a line of its file.
func (t *Tree) Line(nodeLine int) int { return t.parsed.piece.line(nodeLine) }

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
			positions[i].Line = o.piece.line(lines.Of(tree.Root, path))
		}
	}
	return positions
}
