package manifest

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// piece is a stretch of a file that parses on its own: a document, or an item of a list.
type piece struct {
	file *File
	span
	// index counts the documents before this one that are not empty.
	index int
	// item is set if the text starts with a list item's dash.
	item     bool
	json     verdict
	surveyed survey

	// items are the pieces that were cut out of this one, and list is the piece that this one was cut from.
	items []*piece
	list  *piece
}

func (p *piece) raw() string { return p.file.text[p.start:p.end] }

// hole is the text that the piece's items took with them.
func (p *piece) hole() span {
	if len(p.items) == 0 {
		return span{p.end, p.end}
	}
	return span{p.items[0].start, p.items[len(p.items)-1].end}
}

// source is the text that the tree's positions refer to.
func (p *piece) source() source {
	hole := p.hole()
	return p.file.with(p.file.text[p.start:hole.start] + p.file.text[hole.end:p.end])
}

// offset turns an offset in the piece's source into one in the file.
func (p *piece) offset(local int) int {
	hole := p.hole()
	if local += p.start; local >= hole.start {
		return local + hole.end - hole.start
	}
	return local
}

// line turns a line of the piece's source into one of the file.
func (p *piece) line(local int) int {
	if p.file == nil {
		return 0
	}
	hole := p.hole()
	line, first := p.file.lineAt(p.start)+local-1, p.file.lineAt(hole.start)
	if line >= first {
		line += p.file.lineAt(hole.end) - first
	}
	return line
}

// parsed is what the parser made of a piece.
type parsed struct {
	piece *piece
	// node is nil if the piece is empty.
	node *yaml.Node
	// masked is set if the parser did not get all of the text.
	masked, aliased bool
}

func (p *piece) parse(mask *FieldMask) (*parsed, *Error) {
	text, masked := p.source(), false
	if mask != nil {
		text.text, masked = p.blur(mask)
	}
	if p.isJSON() {
		// Unlike YAML, JSON may have tabs around its outermost braces.
		text.text = strings.ReplaceAll(jsonAsYAML(text.text), "\t", " ")
	}
	node, err := decode(text.text)
	if err != nil {
		line, reason := explain(text, err)
		failure := p.errorAt(line, "the YAML is broken: "+reason)
		failure.Syntax = true
		return nil, failure
	}
	return p.adopt(node, masked)
}

// adopt holds a tree to the limits.
func (p *piece) adopt(node *yaml.Node, masked bool) (*parsed, *Error) {
	if node == nil {
		return &parsed{piece: p}, nil
	}
	aliased, excess := yamlnode.Measure(node)
	if excess != nil {
		return nil, p.errorAt(excess.Node.Line, excess.Reason)
	}
	return &parsed{piece: p, node: node, masked: masked, aliased: aliased}, nil
}

func (p *piece) errorAt(line int, reason string) *Error {
	err := &Error{Line: p.line(line), Reason: reason}
	if p.file != nil {
		err.File = p.file.Name
	}
	return err
}
