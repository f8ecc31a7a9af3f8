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
	// Selectors holds one of each name, in order.
	Selectors []*Selector
	found     int
}

// add reports whether to look for more.
func (a *Affected) add(s *Selector) bool {
	if i, named := slices.BinarySearchFunc(a.Selectors, s, compareNames); !named {
		a.Selectors = slices.Insert(a.Selectors, i, s)
	}
	a.found++
	return a.IsComplete()
}

// IsEmpty reports whether no selector is affected.
func (a Affected) IsEmpty() bool { return a.found == 0 }

// IsComplete is false if there may be more selectors than are listed.
func (a Affected) IsComplete() bool { return a.found < enough }

// String names the first selectors and counts the rest.
func (a Affected) String() string {
	names := make([]string, min(len(a.Selectors), phrase.Named))
	for i := range names {
		names[i] = a.Selectors[i].String()
	}
	if more := len(a.Selectors) - len(names); more > 0 && !a.IsComplete() {
		return fmt.Sprintf("%s and at least %d more", phrase.Few(names, len(names)), more)
	}
	return phrase.Few(names, len(a.Selectors))
}
