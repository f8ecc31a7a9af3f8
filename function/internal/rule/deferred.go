package rule

import (
	"fmt"
	"maps"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// Deferred is the net effect of the rules on a map whose content is not known until the pod is created.
type Deferred struct {
	// Remove is carried out first.
	Remove meta.KeyList
	// Set holds the keys that get their value whatever they had, and Default those that get it only if absent.
	Set, Default map[string]string
}

// IsEmpty reports whether there is nothing to do.
func (d Deferred) IsEmpty() bool { return len(d.Remove)+len(d.Set)+len(d.Default) == 0 }

// Equal reports whether both come to the same.
func (d Deferred) Equal(other Deferred) bool {
	return slices.Equal(d.Remove, other.Remove) && maps.Equal(d.Set, other.Set) && maps.Equal(d.Default, other.Default)
}

func (e *evaluation) deferRemoval(r *Rule, m meta.Map) {
	d := e.deferredIn(m)
	for _, entry := range r.remove[m] {
		if m == meta.Labels && meta.IsPattern(entry) {
			e.unsupportedBy(workload.ByPolicy, r, m, fmt.Sprintf("remove labels by the pattern %q, which could take those that their controller finds them by", entry),
				"list the exact keys")
		} else if !slices.Contains(d.Remove, entry) {
			d.Remove = append(d.Remove, entry)
		}
	}
	covered := func(name, _ string) bool { return r.remove[m].Has(name) }
	maps.DeleteFunc(d.Set, covered)
	maps.DeleteFunc(d.Default, covered)
}

// deferValue records a value for the policy, and reports whether the rule can be honoured.
func (e *evaluation) deferValue(r *Rule, key meta.Key, value string) bool {
	d := e.deferredIn(key.Map)
	if d.Set == nil {
		d.Set, d.Default = map[string]string{}, map[string]string{}
	}
	_, set := d.Set[key.Name]
	_, defaulted := d.Default[key.Name]
	yields := r.OnConflict == config.Keep || r.OnConflict == config.Fail
	switch {
	case !yields || !set && d.Remove.Has(key.Name):
		d.Set[key.Name] = value
		delete(d.Default, key.Name)
	case set:
	case r.OnConflict == config.Fail:
		e.unsupportedBy(workload.ByPolicy, r, key.Map, fmt.Sprintf("honour onConflict: fail for %s, since the value that they have is not known yet", key),
			"choose overwrite or keep")
		return false
	case !defaulted:
		d.Default[key.Name] = value
	}
	return true
}

func (e *evaluation) deferredIn(m meta.Map) *Deferred {
	if e.Deferred == nil {
		e.Deferred = new([len(meta.Maps)]Deferred)
	}
	return &e.Deferred[m]
}
