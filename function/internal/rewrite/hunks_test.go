package rewrite

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

func TestHunksDoWhatTheEditsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // A test must repeat.
	words := []string{"a", "b", "\n", "c\n", "d\r\n", "e\nf\ng\nh\n"}
	someText := func(most int) string {
		var text strings.Builder
		for range random.IntN(most) {
			text.WriteString(words[random.IntN(len(words))])
		}
		return text.String()
	}
	for range 3000 {
		text := someText(30)
		var edits []Edit
		for start := random.IntN(20); start <= len(text); start += random.IntN(30) {
			end := min(len(text), start+random.IntN(2)*random.IntN(6))
			edits, start = append(edits, Edit{Start: start, End: end, New: someText(3)}), end
		}
		want := File{Old: text, Edits: edits}.New()
		if got := applyHunks(t, text, hunks(text, lineEdits(text, edits))); got != want {
			t.Fatalf("%q with %v: got %q, want %q", text, edits, got, want)
		}
	}
}

// applyHunks insists on exact line numbers and context.
func applyHunks(t *testing.T, text string, all []*udiff.Hunk) string {
	t.Helper()
	before, read := linesOf(text), 0
	var after []string
	for _, hunk := range all {
		after, read = append(after, before[read:hunk.FromLine-1]...), hunk.FromLine-1
		if hunk.ToLine != len(after)+1 {
			t.Fatalf("%q: a hunk says line %d, and is at line %d", text, hunk.ToLine, len(after)+1)
		}
		for _, line := range hunk.Lines {
			if line.Kind != udiff.Insert {
				if before[read] != line.Content {
					t.Fatalf("%q: line %d is not %q", text, read+1, line.Content)
				}
				read++
			}
			if line.Kind != udiff.Delete {
				after = append(after, line.Content)
			}
		}
	}
	after = append(after, before[read:]...)
	if joined := strings.Join(after, ""); len(linesOf(joined)) == len(after) {
		return joined
	}
	t.Fatalf("%q: a line in the middle has no end: %q", text, after)
	return ""
}
