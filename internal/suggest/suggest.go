// Package suggest finds the name that a user probably meant.
package suggest

import (
	"fmt"
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longest is more than any name in Kubernetes, and bounds the cost of a comparison.
const longest = 320

// Nearest returns the candidate that is closest to a name, ignoring case, and whether it is near enough for a typo.
// It returns "" if there is none.
func Nearest(name string, candidates iter.Seq[string]) (nearest string, near bool) {
	edits := 0
	for candidate := range candidates {
		if candidate == name || candidate == "" || max(len(name), len(candidate)) > longest {
			continue
		}
		d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		if nearest == "" || d < edits || d == edits && candidate < nearest {
			nearest, edits = candidate, d
		}
	}
	return nearest, nearest != "" && edits <= max(2, len(name)/3)
}

// Hint ends a message with the nearest candidate. It is "" if there is none.
func Hint(name string, candidates iter.Seq[string]) string {
	nearest, near := Nearest(name, candidates)
	switch {
	case nearest == "":
		return ""
	case near:
		return fmt.Sprintf("; did you mean %q?", nearest)
	default:
		return fmt.Sprintf("; the nearest is %q", nearest)
	}
}
