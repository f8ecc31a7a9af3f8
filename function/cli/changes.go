package cli

import (
	"strings"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rewrite"
	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// changes is what a patch does to the files, for --diff to show and --write to make.
func (in *inputs) changes(patch manifest.Patch) []rewrite.File {
	changes, added := in.files.Changes(patch)
	var policyFile *manifest.File
	if added != "" {
		policyFile = in.policyFile()
	}
	var changed []rewrite.File
	for i, f := range in.files {
		if f == policyFile {
			changes[i] = append(changes[i], appendTo(f.Text(), added))
		}
		if len(changes[i]) > 0 {
			changed = append(changed, inEncodingOf(f, rewrite.File{Path: f.Name, Old: f.Text(), Edits: changes[i]}))
		}
	}
	if added != "" && policyFile == nil {
		changed = append(changed, rewrite.File{Path: in.policyPath(), IsNew: true, Edits: []rewrite.Edit{{New: policyFileHeader + added}}})
	}
	return changed
}

// appendTo adds lines to a text, with that text's line ends.
func appendTo(text, lines string) rewrite.Edit {
	if text != "" && !yamlscan.EndsLine(text) {
		lines = "\n" + lines
	}
	return rewrite.Edit{Start: len(text), End: len(text), New: strings.ReplaceAll(lines, "\n", yamlscan.NewSource(text).EOL)}
}

// inEncodingOf turns a change to a file's text into a change to its bytes.
func inEncodingOf(f *manifest.File, change rewrite.File) rewrite.File {
	if !f.IsUTF16() {
		return change
	}
	before, after := string(f.Encode(change.Old)), string(f.Encode(change.New()))
	return rewrite.File{Path: change.Path, Old: before, Edits: []rewrite.Edit{{End: len(before), New: after}}}
}
