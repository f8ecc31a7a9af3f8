package yamledit

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// Editor carries out edits. Its fields are optional.
type Editor struct {
	// Omit names the keys to leave out when an alias is written out, or a merge key is replaced by what it brings.
	Omit func(key string) bool
	// Precedes reports whether a map's one new key belongs before a key that the map has, which may be its last.
	// Otherwise new keys go to the end.
	Precedes func(added, existing string, last bool) bool
}

// Parsed is a tree with the text that it came from.
type Parsed struct {
	yamlscan.Segment
	Root *yaml.Node
	// Masked is set if the parser got only a part of the text. That part must hold the paths of all edits.
	Masked bool
	// Aliased is set if the tree has an alias.
	Aliased bool
}

func (ed Editor) plan(p *Parsed, edits *Edits) plan {
	planned := plan{ed, map[*yaml.Node]*revision{}}
	if edits.gradual {
		edits = difference(p.Root, edits.value)
	}
	planned.revise(p.Root, edits)
	if p.Aliased {
		planned.detachAliases(p.Root)
	}
	return planned
}

// Apply changes the tree in place. It needs no text.
func (ed Editor) Apply(p *Parsed, edits *Edits) { ed.plan(p, edits).carryOut() }

// Splices returns what the edits do to the text, and leaves the tree alone. The root must not lose all its entries.
func (ed Editor) Splices(p *Parsed, edits *Edits) []Splice {
	s := splicer{locator: newLocator(p), plan: ed.plan(p, edits), json: p.Form == yamlscan.JSON, literals: true}
	s.spliceAll(p)
	if !s.literalsEnd() {
		s.splices, s.literals = nil, false
		s.spliceAll(p)
	}
	return s.splices
}

// Document is the text of a new document, without a marker.
func Document(n *yaml.Node, eol string) string {
	w := writer{style: style{eol: eol, step: defaultStep, literals: true}}
	w.node(n, "")
	return w.String() + eol
}
