package yamlscan

import "podmeta.dev/podmeta/internal/yamlnode"

// AnyKey stands for each key of a map, in a mask's path.
const AnyKey = "*"

// Mask names the parts of a segment that a caller will read. The zero Mask reaches the segment's own map.
//
// A map that the mask reaches has all its keys and scalars, unless Only says otherwise. Any other map or list may be
// parsed as null or empty. A path goes through lists as if they were not there.
type Mask struct {
	below         map[string]*Mask
	whole, sparse bool
}

// Reach extends the mask to the map at a path, but not to the maps and lists in it. It returns the mask for that map.
func (m *Mask) Reach(keys ...string) *Mask {
	for _, key := range keys {
		if m.below[key] == nil {
			if m.below == nil {
				m.below = map[string]*Mask{}
			}
			m.below[key] = &Mask{}
		}
		m = m.below[key]
	}
	return m
}

// ReachPath is Reach for a path that may go through lists.
func (m *Mask) ReachPath(path yamlnode.Path) *Mask {
	for _, step := range path {
		if !step.InList {
			m = m.Reach(step.Key)
		}
	}
	return m
}

// Include extends the mask to all of the value at a path.
func (m *Mask) Include(keys ...string) { m.Reach(keys...).whole = true }

// Only includes the given keys. If the mask reached nothing in the map before, the map's other keys may be missing
// altogether, so it must not be edited.
func (m *Mask) Only(keys ...string) {
	m.sparse = m.sparse || m.below == nil
	for _, key := range keys {
		m.Include(key)
	}
}

// Narrow is Only for each map that the mask goes through. It is for a caller that edits nothing.
func (m *Mask) Narrow() *Mask {
	m.sparse = m.below != nil
	for _, below := range m.below {
		below.Narrow()
	}
	return m
}

var everything = &Mask{whole: true}

// at is the mask below a key, or nil if it does not reach there.
func (m *Mask) at(key string) *Mask {
	if m.whole {
		return everything
	}
	switch named, wild := m.below[key], m.below[AnyKey]; {
	case named == nil:
		return wild
	case wild == nil:
		return named
	default:
		return everything
	}
}
