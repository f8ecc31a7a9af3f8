package manifest

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Object is one resource of the input. It is parsed when first asked for its Root.
type Object struct {
	APIVersion, Kind string
	// List is the List that holds the object, if any.
	List *Object

	piece *piece
	// root and base are the object's node and its path in the piece's tree, once the piece is parsed.
	root *yaml.Node
	base yamlnode.Path
	// alone is set if the piece holds nothing else.
	alone bool
}

// Root returns the object's tree, or nil if it has a Fault.
func (o *Object) Root() *yaml.Node {
	if o.root == nil && o.alone {
		o.setRoot(o.piece.root())
	}
	return o.root
}

// Focus parses the object, if it is not parsed yet, with as much left out as the focus allows.
func (o *Object) Focus(f *Focus) *yaml.Node {
	if !o.piece.parsed && f != nil {
		o.piece.parse(o.piece.blur(f))
	}
	return o.Root()
}

func (o *Object) setRoot(root *yaml.Node, base yamlnode.Path) {
	if !yamlnode.IsMap(root) {
		return
	}
	if second := yamlnode.Repeated(root, "kind"); second != nil {
		o.piece.fail(second.Line, `this resource has "kind" twice; a --- line or a list item's dash is probably missing`)
		return
	}
	o.root, o.base = root, base
}

// Fault tells why the object has no Root.
func (o *Object) Fault() *Fault { return o.piece.fault }

// IsHosted reports whether the object came from a host, not from a file that was named.
func (o *Object) IsHosted() bool { return o.piece.file == nil || o.piece.file.Name == "" }

// File is the file that the object was read from, or nil for a caller's nodes.
func (o *Object) File() *File { return o.piece.file }

// Index tells which of its file's documents holds the object.
func (o *Object) Index() int { return o.piece.index }

// Line turns the line of one of the object's nodes into a line of its file.
func (o *Object) Line(nodeLine int) int { return o.piece.line(nodeLine) }
