package known

import (
	"podmeta.dev/podmeta/function/internal/meta"
)

// Reserved reports whether a controller or injector writes the key, and names it.
func Reserved(key meta.Key) (owner string, ok bool) {
	row := lookupInMap(key)
	if row == nil || !row.Reserved {
		return "", false
	}
	return row.Reader.Name, true
}

// Allows reports whether users may give a reserved key this value.
func Allows(key meta.Key, value string) bool {
	row := lookupInMap(key)
	return row != nil && value != "" && value == row.Allowed
}

// IsJobLabel reports whether the key is one that the API server sets on the template of a Job without manualSelector.
// These are free to use on other templates.
func IsJobLabel(key meta.Key) bool {
	row := lookupInMap(key)
	return row != nil && row.OnlyOnJobs
}

// ReservedNames lists the reserved keys of one map, sorted. Generated policies spare these when they remove annotations
// by a pattern, so a new reserved annotation can make a stored policy stale.
func ReservedNames(m meta.Map) []string {
	return namesWhere(m, func(r *Row) bool { return r.Reserved })
}
