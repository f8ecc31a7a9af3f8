package rule

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
)

// draft is labels and annotations while rules work on them. It leaves those that were there as they are, and notes
// the latest state of each key that a rule has set or removed.
type draft struct {
	before  meta.Set
	touched []Change
	// index finds a key in touched. Only a long list is worth one.
	index map[meta.Key]int
}

// author is who gave a key its value.
type author struct {
	rule   *Rule
	source *Source
}

// find returns nil for a key that no rule has touched.
func (d *draft) find(key meta.Key) *Change {
	const short = 8
	if len(d.touched) <= short {
		if i := slices.IndexFunc(d.touched, func(c Change) bool { return c.Key == key }); i >= 0 {
			return &d.touched[i]
		}
		return nil
	}
	if d.index == nil {
		d.index = map[meta.Key]int{}
	}
	for i := len(d.index); i < len(d.touched); i++ {
		d.index[d.touched[i].Key] = i
	}
	if i, ok := d.index[key]; ok {
		return &d.touched[i]
	}
	return nil
}

func (d *draft) get(key meta.Key) (string, bool) {
	if c := d.find(key); c != nil {
		return c.New, c.Has
	}
	return d.before.Get(key)
}

func (d *draft) has(key meta.Key) bool {
	_, has := d.get(key)
	return has
}

func (d *draft) set(by author, key meta.Key, value string) {
	c := d.touch(by, key)
	c.New, c.Has = value, true
}

func (d *draft) remove(by author, key meta.Key) {
	c := d.touch(by, key)
	c.New, c.Has = "", false
}

// restore undoes what rules have done to a key.
func (d *draft) restore(key meta.Key) {
	d.touched, d.index = slices.DeleteFunc(d.touched, func(c Change) bool { return c.Key == key }), nil
}

func (d *draft) touch(by author, key meta.Key) *Change {
	c := d.find(key)
	if c == nil {
		old, had := d.before.Get(key)
		d.touched = append(d.touched, Change{Key: key, Old: old, Had: had})
		c = &d.touched[len(d.touched)-1]
	}
	c.Rule, c.Source = by.rule, by.source
	return c
}

// among returns the keys that one map has now and that a list covers, in no fixed order.
func (d *draft) among(m meta.Map, list meta.KeyList) []meta.Key {
	names := list
	if slices.ContainsFunc(list, meta.IsPattern) {
		names = list.Among(applied(d.before[m], changesTo(sortByKey(slices.Clone(d.touched)), m)))
	}
	var keys []meta.Key
	for _, name := range names {
		if key := (meta.Key{Map: m, Name: name}); d.has(key) {
			keys = append(keys, key)
		}
	}
	return keys
}
