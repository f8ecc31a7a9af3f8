package manifest

import "podmeta.dev/podmeta/internal/yamlnode"

// AnyKey stands for each key of a map, in the path of a FieldMask.
const AnyKey = "*"

// FieldMask names the parts of a resource that a caller will read. Most of a workload, such as its containers' settings,
// matters to nobody here, and parsing it would be most of a run.
//
// A map or list that is out of focus may be parsed as null or empty. A map that is in focus has all its keys and scalars,
// unless Only says otherwise. A path goes through lists as if they were not there.
type FieldMask struct {
	below         map[string]*FieldMask
	whole, sparse bool
	// SkipUnverified also leaves out text that might be broken. It suits resources that are only consulted.
	SkipUnverified bool
}

// Reach brings the map at a path into focus, but not the maps and lists in it.
func (f *FieldMask) Reach(keys ...string) *FieldMask {
	for _, key := range keys {
		if f.below[key] == nil {
			if f.below == nil {
				f.below = map[string]*FieldMask{}
			}
			f.below[key] = &FieldMask{}
		}
		f = f.below[key]
	}
	return f
}

// ReachPath is Reach for a path that may go through lists.
func (f *FieldMask) ReachPath(path yamlnode.Path) *FieldMask {
	for _, step := range path {
		if !step.InList {
			f = f.Reach(step.Key)
		}
	}
	return f
}

// Include brings all of the value at a path into focus.
func (f *FieldMask) Include(keys ...string) { f.Reach(keys...).whole = true }

// Only brings all of the given keys into focus. If nothing in the map was in focus before, its other keys may be missing
// altogether, so it must not be edited.
func (f *FieldMask) Only(keys ...string) {
	f.sparse = f.sparse || f.below == nil
	for _, key := range keys {
		f.Include(key)
	}
}

var everything = &FieldMask{whole: true}

// at is the focus below a key, or nil if that is out of focus. An empty key is one that could be any.
func (f *FieldMask) at(key string) *FieldMask {
	named, wild := f.below[key], f.below[AnyKey]
	switch {
	case f.whole, key == "", key == "<<", named != nil && wild != nil:
		return everything
	case named != nil:
		return named
	default:
		return wild
	}
}
