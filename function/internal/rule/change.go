package rule

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// Change is what happens to one key.
type Change struct {
	meta.Key
	Old, New string
	Had, Has bool
	// Rule is the last that touched the key. Source is where it took the value from, or nil if it spells it out.
	Rule   *Rule
	Source *Source
}

// Source is where a value comes from.
type Source struct {
	// Resource is nil for a value from the pod spec, and for a default.
	Resource *workload.Resource
	// What and Computed are set for a computed value.
	What     string
	Computed *config.Computed
	// Unquoted is set if the value is not a string there.
	Unquoted bool
}

// String is the source as messages name it.
func (s *Source) String() string {
	switch {
	case s.Resource == nil:
		return s.What
	case s.What == "":
		return s.Resource.String()
	}
	return s.What + " of " + s.Resource.String()
}

// sortByKey sorts changes in place, and keeps the order of those to one key.
func sortByKey(changes []Change) []Change {
	slices.SortStableFunc(changes, func(a, b Change) int { return a.Compare(b.Key) })
	return changes
}

// changesTo returns the part of some sorted changes that is about one map.
func changesTo(changes []Change, m meta.Map) []Change {
	split, _ := slices.BinarySearchFunc(changes, meta.Annotations, func(c Change, m meta.Map) int { return int(c.Map - m) })
	if m == meta.Labels {
		return changes[:split]
	}
	return changes[split:]
}

// applied is a map after some sorted changes to it. Of two changes to one key, the later counts.
func applied(before meta.Entries, changes []Change) meta.Entries {
	if len(changes) == 0 {
		return before
	}
	after := make(meta.Entries, 0, len(before)+len(changes))
	for _, c := range changes {
		for len(before) > 0 && before[0].Name <= c.Name {
			after, before = append(after, before[0]), before[1:]
		}
		if last := len(after) - 1; last >= 0 && after[last].Name == c.Name {
			after = after[:last]
		}
		if c.Has {
			after = append(after, meta.Entry{Name: c.Name, Value: c.New})
		}
	}
	return append(after, before...)
}
