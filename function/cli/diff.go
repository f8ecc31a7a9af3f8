package cli

import (
	"io"
	"strings"

	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rewrite"
)

// generatedName is the file that a diff shows new policies in.
const generatedName = "podmeta-policies.yaml"

// writeDiff prints what a patch does, in a form that `git apply` and `patch -p1` take.
func writeDiff(w io.Writer, files manifest.Files, patch manifest.Patch) error {
	var changed []rewrite.File
	changes, added := files.Changes(patch)
	for i, f := range files {
		if len(changes[i]) == 0 {
			continue
		}
		edits := make([]rewrite.Edit, len(changes[i]))
		for j, change := range changes[i] {
			edits[j] = rewrite.Edit(change)
		}
		changed = append(changed, rewrite.File{Path: f.Name, Old: f.Text(), Edits: edits})
	}
	if added != "" {
		changed = append(changed, rewrite.File{Path: generatedName, IsNew: true, Edits: []rewrite.Edit{{New: added}}})
	}
	var out strings.Builder
	if _, err := rewrite.Diff(&out, changed); err != nil {
		return err
	}
	text := out.String()
	if isTerminal(w) {
		text = finding.PrintableLines(text)
	}
	_, err := io.WriteString(w, text)
	return err
}
