package manifest

import (
	"slices"
	"strings"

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

// Peek returns the scalar at a path of simple keys, if it can without parsing the object.
func (o *Object) Peek(keys ...string) string {
	if !o.piece.parsed {
		if text, _ := o.piece.peek(keys...); yamlnode.IsWord(text) {
			return text
		}
	}
	return yamlnode.Text(o.Root(), keys...)
}

// MayHold is false only if the object certainly has none of the words as a key or a value.
// A word is made of what a label's key may hold.
func (o *Object) MayHold(words map[string]bool) bool {
	if o.piece.parsed {
		return true
	}
	text, start := o.piece.raw(), 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && yamlnode.IsWordByte(text[i]) {
			continue
		}
		// An escape can spell any word.
		if i > start && words[text[start:i]] || i+1 < len(text) && text[i] == '\\' && strings.IndexByte(`nrt"\`, text[i+1]) < 0 {
			return true
		}
		if start = i + 1; start < len(text) && text[i] == '\\' {
			i, start = i+1, start+1
		}
	}
	return false
}

// HasAnnotation reports whether the object has an annotation, if it can without parsing it.
func (o *Object) HasAnnotation(key string) bool {
	if !o.piece.parsed {
		if !strings.Contains(o.piece.raw(), key) {
			return false
		}
		if _, seen := o.piece.peek("metadata", "annotations", key); seen {
			return true
		}
	}
	return yamlnode.Get(o.Root(), "metadata", "annotations", key) != nil
}

// IsHosted reports whether the object came from a host, not from a file that was named.
func (o *Object) IsHosted() bool { return o.piece.file == nil || o.piece.file.Name == "" }

// File is the file that the object was read from, or nil for a caller's nodes.
func (o *Object) File() *File { return o.piece.file }

// Index tells which of its file's documents holds the object.
func (o *Object) Index() int { return o.piece.index }

// Line turns the line of one of the object's nodes into a line of its file.
func (o *Object) Line(nodeLine int) int { return o.piece.line(nodeLine) }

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
