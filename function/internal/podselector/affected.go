package podselector

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/internal/phrase"
)

// enough is the number of selectors after which the search for one change stops. To count them all would take time in
// proportion to selectors times pods, and a message names only a few.
const enough = 12

// Affected is the selectors that one change affects in one way.
type Affected struct {
	// selectors holds one of each name, in order.
	selectors []*Selector
	found     int
}

// add reports whether to look for more.
func (a *Affected) add(s *Selector) bool {
	if i, named := slices.BinarySearchFunc(a.selectors, s, compareNames); !named {
		a.selectors = slices.Insert(a.selectors, i, s)
	}
	a.found++
	return a.isComplete()
}

// IsEmpty reports whether no selector is affected.
func (a Affected) IsEmpty() bool { return a.found == 0 }

// isComplete is false if there may be more selectors than are listed.
func (a Affected) isComplete() bool { return a.found < enough }

// String names the first selectors and counts the rest.
func (a Affected) String() string {
	names := make([]string, min(len(a.selectors), phrase.Named))
	for i := range names {
		names[i] = a.selectors[i].String()
	}
	if more := len(a.selectors) - len(names); more > 0 && !a.isComplete() {
		return fmt.Sprintf("%s and at least %d more", phrase.Few(names, len(names)), more)
	}
	return phrase.Few(names, len(a.selectors))
}
