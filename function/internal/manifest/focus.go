package manifest

// AnyKey stands for each key of a map, in the path of a Focus.
const AnyKey = "*"

// Focus names the parts of a resource that a caller will read. Most of a workload, such as its containers' settings,
// matters to nobody here, and parsing it would be most of a run.
//
// A map or list that is out of focus may be parsed as null or empty. A map that is in focus has all its keys and scalars,
// unless Only says otherwise. A path goes through lists as if they were not there.
type Focus struct {
	below         map[string]*Focus
	whole, sparse bool
	// Trusting also leaves out text that might be broken. It suits resources that are only consulted.
	Trusting bool
}

// Reach brings the map at a path into focus, but not the maps and lists in it.
func (f *Focus) Reach(keys ...string) *Focus {
	for _, key := range keys {
		if f.below[key] == nil {
			if f.below == nil {
				f.below = map[string]*Focus{}
			}
			f.below[key] = &Focus{}
		}
		f = f.below[key]
	}
	return f
}

// Include brings all of the value at a path into focus.
func (f *Focus) Include(keys ...string) { f.Reach(keys...).whole = true }

// Only brings all of the given keys into focus. If nothing in the map was in focus before, its other keys may be missing
// altogether, so it must not be edited.
func (f *Focus) Only(keys ...string) {
	f.sparse = f.sparse || f.below == nil
	for _, key := range keys {
		f.Include(key)
	}
}

var everything = &Focus{whole: true}

// at is the focus below a key, or nil if that is out of focus. An empty key is one that could be any.
func (f *Focus) at(key string) *Focus {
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
