package manifest

import (
	"io"
	"slices"
	"strings"
)

// Files is plain manifests, as people keep them and as Helm prints them.
type Files []*File

func (files Files) contents() (c contents) {
	for _, f := range files {
		c.documents = append(c.documents, f.documents...)
	}
	return c
}

// Write prints the files as one stream, with the patch applied.
func (files Files) Write(w io.Writer, patch Patch) error {
	splices := spliceAll(patch.divide(), nil, nil)
	out, eol := newOutput(w), "\n"
	joined := len(files) > 1 || len(patch.Add) > 0
	for i, f := range files {
		offset := 0
		if joined && strings.HasPrefix(f.text, byteOrderMark) {
			offset = len(byteOrderMark)
		}
		out.endLine(eol)
		eol = f.eol
		if joined {
			splices[f] = append(f.markersToJoin(i == 0), splices[f]...)
		}
		out.file(f, offset, splices[f])
	}
	for _, resource := range patch.Add {
		out.endLine(eol)
		out.write(documentMarker + eol + style{eol: eol, step: defaultStep}.text(resource, "") + eol)
	}
	return out.w.Flush()
}

// markersToJoin adds the markers that a file lacks to be part of a longer YAML stream.
// kubectl takes a stream that starts with a brace for JSON, so there the first document needs one too.
func (f *File) markersToJoin(first bool) []splice {
	var splices []splice
	for i, p := range f.documents {
		unmarked := i == 0 || f.documents[i-1].end == p.start && f.at(p.start) == '{'
		if unmarked && !p.isEmpty() && (!first || p.isJSON()) {
			splices = append(splices, splice{span: span{p.start, p.start}, text: documentMarker + f.eol, lines: true})
		}
	}
	return splices
}

// Changes is what a patch does to each file, and the text that it adds after them, for a diff.
func (files Files) Changes(patch Patch) (changes [][]Change, added string) {
	splices := spliceAll(patch.divide(), nil, nil)
	for _, f := range files {
		changes = append(changes, f.changes(splices[f]))
	}
	var b strings.Builder
	_ = Files{}.Write(&b, Patch{Add: patch.Add}) // A Builder does not fail.
	return changes, b.String()
}

// Holds reports whether any of a file's documents has a type that is wanted, or cannot be read.
func (f *File) Holds(wanted func(apiVersion, kind string) bool) bool {
	return slices.ContainsFunc(f.documents, func(p *piece) bool {
		if p.isEmpty() {
			return false
		}
		o := &Object{piece: p}
		return o.identify(nil) != nil || wanted(o.APIVersion, o.Kind)
	})
}
