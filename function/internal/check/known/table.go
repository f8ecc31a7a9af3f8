package known

import (
	"slices"
	"strings"
	"sync"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Table is every known key, grouped by product. It must not be changed.
var Table = slices.Concat(
	kubernetesRows, istioRows, linkerdRows, kumaRows, consulRows, vaultRows, daprRows,
	azureRows, eksRows, gkeRows, openTelemetryRows, prometheusRows, datadogRows, autoscalerRows,
)

// byPrefix indexes the rows by what comes before the slash, so that one lookup dismisses
// an unknown key although some rows are patterns.
var byPrefix = sync.OnceValue(func() map[string][]*Row {
	index := map[string][]*Row{}
	for i := range Table {
		prefix := prefixOf(Table[i].Key.Name)
		index[prefix] = append(index[prefix], &Table[i])
	}
	return index
})

func prefixOf(name string) string {
	prefix, _, _ := strings.Cut(name, "/")
	return prefix
}

// lookup returns the key's row, failing that the row of that name in the other map, or nil.
func lookup(key meta.Key) *Row {
	var other *Row
	for _, row := range byPrefix()[prefixOf(key.Name)] {
		if _, ok := row.match(key.Name); !ok {
			continue
		}
		if row.Key.Map == key.Map {
			return row
		}
		other = row
	}
	return other
}

// Reserved reports whether a controller or injector writes the key, and names it.
func Reserved(key meta.Key) (owner string, ok bool) {
	row := lookup(key)
	if row == nil || !row.Owned || row.Key.Map != key.Map {
		return "", false
	}
	return row.Reader.Name, true
}

// ReservedNames lists the reserved keys of one map, sorted.
func ReservedNames(m meta.Map) []string {
	var names []string
	for i := range Table {
		if row := &Table[i]; row.Owned && row.Key.Map == m {
			names = append(names, row.Key.Name)
		}
	}
	slices.Sort(names)
	return names
}

// Numeric reports whether the key is known to hold a number, even if it is in the wrong map.
func Numeric(key meta.Key) bool {
	row := lookup(key)
	return row != nil && row.Values.Numeric
}
