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

// closest returns the candidate that is closest to a name, ignoring case, and how many edits away it is.
// It returns "" if there is none.
func closest(name string, candidates iter.Seq[string]) (nearest string, edits int) {
	for candidate := range candidates {
		if candidate == name || candidate == "" || max(len(name), len(candidate)) > longest {
			continue
		}
		d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		if nearest == "" || d < edits || d == edits && candidate < nearest {
			nearest, edits = candidate, d
		}
	}
	return nearest, edits
}

// Hint ends a message with the nearest candidate. It is "" if there is none.
func Hint(name string, candidates iter.Seq[string]) string {
	nearest, edits := closest(name, candidates)
	switch {
	case nearest == "":
		return ""
	case edits <= max(2, len(name)/3):
		return fmt.Sprintf("; did you mean %q?", nearest)
	default:
		return fmt.Sprintf("; the nearest is %q", nearest)
	}
}
