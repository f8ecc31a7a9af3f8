package cli

import (
	"strings"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rewrite"
	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// changes is what a patch does to the files, for --diff to show and --write to make.
func (in *inputs) changes(patch manifest.Patch) []rewrite.File {
	policies := in.placePolicies(patch)
	patch.Add = nil
	changes, _ := in.files.Changes(patch)

	var changed []rewrite.File
	for i, f := range in.files {
		edits := changes[i]
		if patch.Add = policies[f]; patch.Add != nil {
			text := streamOf(manifest.Files{f}, patch)
			if strings.HasPrefix(f.Text(), yamlscan.ByteOrderMark) {
				text = yamlscan.ByteOrderMark + text
			}
			edits = []rewrite.Edit{{End: len(f.Text()), New: text}}
		}
		if len(edits) > 0 {
			changed = append(changed, inEncodingOf(f, rewrite.File{Path: f.Name, Old: f.Text(), Edits: edits}))
		}
	}
	if added := policies[nil]; added != nil {
		text := policyFileHeader + streamOf(nil, manifest.Patch{Add: added})
		changed = append(changed, rewrite.File{Path: in.policyPath(), IsNew: true, Edits: []rewrite.Edit{{New: text}}})
	}
	return changed
}

func streamOf(files manifest.Files, patch manifest.Patch) string {
	var text strings.Builder
	_ = files.Write(&text, patch) // A Builder does not fail.
	return text.String()
}

// inEncodingOf turns a change to a file's text into a change to its bytes.
func inEncodingOf(f *manifest.File, change rewrite.File) rewrite.File {
	if !f.IsUTF16() {
		return change
	}
	before, after := string(f.Encode(change.Old)), string(f.Encode(change.New()))
	return rewrite.File{Path: change.Path, Old: before, Edits: []rewrite.Edit{{End: len(before), New: after}}}
}
