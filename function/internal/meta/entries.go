package meta

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// Entry is a label or an annotation.
type Entry struct{ Name, Value string }

// Entries is one map of labels or annotations, sorted by name, and is never changed once it is made. A run keeps several
// for each workload, and a Go map of one entry takes ten times the memory. It is a labels.Labels, for selectors to match.
type Entries []Entry

// Sort makes Entries of a list, in place. Of two entries with one name, the later counts.
func Sort(list []Entry) Entries {
	slices.Reverse(list)
	slices.SortStableFunc(list, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(list, func(a, b Entry) bool { return a.Name == b.Name })
}

// Merge returns all the entries of both maps. Where they share a name, the second wins. The result is never nil.
func Merge(under, over Entries) Entries {
	return Sort(append(append(make([]Entry, 0, len(under)+len(over)), under...), over...))
}

// Lookup returns a name's value and whether it is there.
func (e Entries) Lookup(name string) (string, bool) {
	i, found := slices.BinarySearchFunc(e, name, func(entry Entry, name string) int { return strings.Compare(entry.Name, name) })
	if !found {
		return "", false
	}
	return e[i].Value, true
}

// Get returns a name's value, or "" if it is not there.
func (e Entries) Get(name string) string {
	value, _ := e.Lookup(name)
	return value
}

// Has reports whether a name is there.
func (e Entries) Has(name string) bool {
	_, found := e.Lookup(name)
	return found
}

// All yields each name with its value, in order.
func (e Entries) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, entry := range e {
			if !yield(entry.Name, entry.Value) {
				return
			}
		}
	}
}

// Map returns the entries as a new Go map.
func (e Entries) Map() map[string]string { return maps.Collect(e.All()) }
