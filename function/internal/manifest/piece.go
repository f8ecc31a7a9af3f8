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

	// blurred is set if the parser did not get all of the text.
	parsed, blurred bool
	// tree is what the parser gave, or nil if the piece is empty, faulty or released.
	tree    *yaml.Node
	aliased bool
	fault   *Fault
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

// root is the resource or list that the piece holds, and base is its path in the tree.
func (p *piece) root() (root *yaml.Node, base yamlnode.Path) {
	if !p.parsed {
		p.parse(p.source().text)
	}
	if p.item && p.tree != nil {
		return p.tree.Content[0], base.Index(0)
	}
	return p.tree, nil
}

// parse takes the piece's source, or a blurred copy of it.
func (p *piece) parse(raw string) {
	p.parsed = true
	text := p.file.with(raw)
	if p.isJSON() {
		// Unlike YAML, JSON may have tabs around its outermost braces.
		text.text = strings.ReplaceAll(jsonAsYAML(text.text), "\t", " ")
	}
	tree, err := decode(text.text)
	if err != nil {
		line, reason := explain(text, err)
		p.fail(line, "the YAML is broken: "+reason)
		p.fault.Syntax = true
		return
	}
	p.adopt(tree)
}

func (p *piece) adopt(tree *yaml.Node) {
	if tree == nil {
		return
	}
	aliased, excess := yamlnode.Measure(tree)
	if excess != nil {
		p.fail(excess.Node.Line, excess.Reason)
		return
	}
	p.tree, p.aliased = tree, aliased
}

func (p *piece) fail(line int, reason string) {
	if p.fault != nil {
		return
	}
	p.fault = &Fault{Line: p.line(line), Reason: reason}
	if p.file != nil {
		p.fault.File = p.file.Name
	}
}
