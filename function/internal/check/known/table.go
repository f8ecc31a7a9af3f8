package known

import (
	"slices"
	"strings"
	"sync"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Table is every known key, grouped by product. It must not be changed.
var Table = slices.Concat(
	kubernetesRows, profileRows, istioRows, linkerdRows, kumaRows, consulRows, vaultRows, daprRows,
	azureRows, eksRows, gkeRows, openTelemetryRows, prometheusRows, datadogRows, elasticRows, veleroRows, autoscalerRows,
)

// byFirstWord indexes the rows by the text before the first dot or slash. No pattern has its * there, so one
// lookup rules out most unknown keys.
var byFirstWord = sync.OnceValue(func() map[string][]*Row {
	index := map[string][]*Row{}
	for i := range Table {
		word := firstWord(Table[i].Key.Name)
		index[word] = append(index[word], &Table[i])
	}
	return index
})

func firstWord(name string) string {
	if end := strings.IndexAny(name, "./"); end >= 0 {
		return name[:end]
	}
	return name
}

// lookup returns the row for a key's name, or nil. If both maps have one, it returns that of the key's map.
func lookup(key meta.Key) *Row {
	var inOtherMap *Row
	for _, row := range byFirstWord()[firstWord(key.Name)] {
		if !meta.Match(row.Key.Name, key.Name) {
			continue
		}
		if row.Key.Map == key.Map {
			return row
		}
		inOtherMap = row
	}
	return inOtherMap
}

// lookupInMap is lookup without the rows of the other map.
func lookupInMap(key meta.Key) *Row {
	if row := lookup(key); row != nil && row.Key.Map == key.Map {
		return row
	}
	return nil
}

// namesWhere lists the names of the rows of one map that pass a test, sorted.
func namesWhere(m meta.Map, test func(*Row) bool) []string {
	var names []string
	for i := range Table {
		if row := &Table[i]; row.Key.Map == m && test(row) {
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

// Expands reports whether ${X} or $(X) in the key's value is filled in by its reader, or by a shell that the reader starts.
func Expands(key meta.Key) bool {
	row := lookupInMap(key)
	return row != nil && row.Expands
}

// ReadByWebhook reports whether the key is a pod label that tells a mutating webhook what to inject.
func ReadByWebhook(key meta.Key) bool {
	row := lookupInMap(key)
	return row != nil && row.Webhook
}

// MayRefuse reports whether setting a key on a pod of which nothing is known could get that pod refused.
// The reason is a clause in lower case.
func MayRefuse(key meta.Key, value string) (reason string, ok bool) {
	row := lookupInMap(key)
	switch {
	case row == nil:
		return "", false
	case row.Refused && !row.Values.accept(Pod{}, value):
		return row.Reader.Name + " refuses a pod with that value, which must be " + row.Values.String(), true
	case row.RefusedIf != "":
		return row.Reader.Name + " refuses the pod if " + row.RefusedIf, true
	}
	return "", false
}

// RefusableNames lists the keys of one map for which MayRefuse is true with some value, sorted. A name may hold a *.
func RefusableNames(m meta.Map) []string {
	return namesWhere(m, func(r *Row) bool { return r.Refused || r.RefusedIf != "" })
}
