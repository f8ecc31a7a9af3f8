package cli

import (
	"io"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/report"
)

// generatedName is the file that a diff shows new policies in.
const generatedName = "podmeta-policies.yaml"

// writeDiff prints what a patch does, in a form that `patch -p0` applies.
func writeDiff(w io.Writer, files manifest.Files, patch manifest.Patch) error {
	var out strings.Builder
	changes, added := files.Changes(patch)
	for i, f := range files {
		edits := make([]udiff.Edit, len(changes[i]))
		for j, change := range changes[i] {
			edits[j] = udiff.Edit(change)
		}
		text, err := udiff.ToUnified(f.Name, f.Name, f.Text(), edits, udiff.DefaultContextLines)
		if err != nil {
			return err
		}
		out.WriteString(text)
	}
	out.WriteString(udiff.Unified("/dev/null", generatedName, "", added))
	text := out.String()
	if isTerminal(w) {
		text = report.PrintableLines(text)
	}
	_, err := io.WriteString(w, text)
	return err
}
