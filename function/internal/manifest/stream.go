package manifest

import (
	"io"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Files is plain manifests, as people keep them and as Helm prints them.
type Files []*File

func (files Files) objects() Listing {
	var documents []*segment
	for _, f := range files {
		documents = append(documents, f.documents...)
	}
	return objectsIn(documents, nil)
}

// Write prints the files as one stream, with the patch applied.
func (files Files) Write(w io.Writer, patch Patch) error {
	splices, added := patch.onFiles()
	out, eol := newOutput(w), "\n"
	joined := len(files) > 1 || len(added) > 0
	for i, f := range files {
		offset := 0
		if joined && strings.HasPrefix(f.source.Text, yamlscan.ByteOrderMark) {
			offset = len(yamlscan.ByteOrderMark)
		}
		out.endLine(eol)
		eol = f.source.EOL
		if joined {
			splices[f] = append(f.markersToJoin(i == 0), splices[f]...)
		}
		out.file(f, offset, splices[f])
	}
	for _, resource := range added {
		out.endLine(eol)
		out.write(yamlscan.DocumentMarker + eol + yamledit.Document(resource, eol))
	}
	return out.w.Flush()
}

// onFiles returns the splices for each file, and the resources to put after them all. A resource that is dropped and
// added again under the same kind and name is updated where it stands, so that a diff shows only what differs.
func (patch Patch) onFiles() (splices map[*File][]yamledit.Splice, added []*yaml.Node) {
	type identity struct{ kind, name string }
	dropped := map[identity]*Object{}
	for _, o := range slices.Backward(patch.Drop) {
		name, _ := o.Peek("metadata", "name")
		dropped[identity{o.Kind, name}] = o
	}
	updates, updated := map[*Tree]*yaml.Node{}, map[*Object]bool{}
	for _, resource := range patch.Add {
		if old := dropped[identity{yamlnode.Text(resource, kindKey), yamlnode.Text(resource, "metadata", "name")}]; old != nil {
			if tree, err := old.Parse(nil); err == nil {
				updates[tree], updated[old] = resource, true
				continue
			}
		}
		added = append(added, resource)
	}
	patch.Drop = slices.DeleteFunc(slices.Clone(patch.Drop), func(o *Object) bool { return updated[o] })
	sorted := patch.sorted()
	for tree, resource := range updates {
		sorted.editsOf(tree).edits.At(tree.base...).Update(resource)
	}
	return sorted.splices(), added
}

// markersToJoin adds the markers that a file lacks to be part of a longer YAML stream.
// kubectl takes a stream that starts with a brace for JSON, so there the first document needs one too.
func (f *File) markersToJoin(first bool) []yamledit.Splice {
	var splices []yamledit.Splice
	mark := func(offset int) {
		at := yamlscan.Span{Start: offset, End: offset}
		splices = append(splices, yamledit.Splice{Span: at, Text: yamlscan.DocumentMarker + f.source.EOL, StartsLine: true})
	}
	start := len(f.source.Text) - len(strings.TrimPrefix(f.source.Text, yamlscan.ByteOrderMark))
	for i, document := range f.documents {
		document.survey()
		unmarked := document.Start == start || i > 0 && f.documents[i-1].End == document.Start && f.source.At(document.Start) == '{'
		if unmarked && (!first || document.form == yamlscan.JSON) {
			mark(document.Start)
		}
	}
	// A block scalar at the end of the file before would take in blank lines and indented comments.
	if !first && start < len(f.source.Text) && f.source.BlankAt(start) && (splices == nil || splices[0].Start != start) {
		mark(start)
	}
	return splices
}

// Change replaces the bytes of a file's Text from Start to End.
type Change = yamledit.Change

// Changes is what a patch does to each file, in order, and the text that it adds after them all.
// A file without changes stays as it is.
func (files Files) Changes(patch Patch) (changes [][]Change, added string) {
	splices, resources := patch.onFiles()
	for _, f := range files {
		changes = append(changes, yamledit.Changes(&f.source, splices[f]))
	}
	var b strings.Builder
	_ = Files{}.Write(&b, Patch{Add: resources}) // A Builder does not fail.
	return changes, b.String()
}
