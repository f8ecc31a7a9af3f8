package meta

import (
	"slices"
	"strings"

	"github.com/ryanuber/go-glob"
)

// KeyList holds keys, in which * matches any run of characters.
type KeyList []string

// IsPattern reports whether an entry of a key list has a *.
func IsPattern(entry string) bool { return strings.Contains(entry, glob.GLOB) }

// Match reports whether a key is the one that an entry names, or fits its pattern.
func Match(entry, key string) bool {
	// Glob allocates, and most keys differ from most patterns before the first *.
	prefix, _, isPattern := strings.Cut(entry, glob.GLOB)
	return entry == key || isPattern && strings.HasPrefix(key, prefix) && glob.Glob(entry, key)
}

// Has reports whether the list covers a key. No pattern covers a bookkeeping key.
func (l KeyList) Has(key string) bool {
	return slices.ContainsFunc(l, func(entry string) bool { return entry == key || Match(entry, key) && !IsBookkeeping(key) })
}

// Among returns the keys of a map that the list covers, in order.
func (l KeyList) Among(values Entries) []string {
	var keys []string
	var patterns KeyList
	for _, entry := range l {
		if IsPattern(entry) {
			patterns = append(patterns, entry)
		} else if values.Has(entry) {
			keys = append(keys, entry)
		}
	}
	if patterns != nil {
		for key := range values.All() {
			if patterns.Has(key) {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
