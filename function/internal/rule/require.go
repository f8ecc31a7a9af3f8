package rule

import (
	"fmt"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// requirement is an entry of a rule's `require`: KEY, or KEY=REGEXP.
type requirement struct {
	meta.Key
	value expression
}

func compileRequirements(written config.Keys, path yamlnode.Path, errs *fieldErrors) []requirement {
	var requirements []requirement
	for m, entries := range KeyLists(written) {
		for i, entry := range entries {
			at := path.Key(meta.Map(m).String()).Index(i)
			name, pattern, hasValue := strings.Cut(entry, "=")
			// No key has a comma or a space, so no pods could ever meet such an entry.
			if name == "" || strings.ContainsAny(name, ", ") || hasValue && pattern == "" {
				errs.add(at, fmt.Errorf("%q is neither one KEY nor KEY=REGEXP", entry))
			}
			requirements = append(requirements, requirement{meta.Key{Map: meta.Map(m), Name: name}, compileExpression(pattern, at, errs)})
		}
	}
	return requirements
}

// Unmet is an entry of `require` that the pods do not meet.
type Unmet struct {
	Rule *Rule
	meta.Key
	// Pattern and Value are set if the key is there, but its value does not match.
	Pattern, Value string
}

// checkRequirements comes after all the rules. Pods that the rules could not run on meet no requirement.
func (e *evaluation) checkRequirements() {
	for _, r := range e.Rules {
		for _, required := range r.required {
			if unmet, found := e.unmet(r, required); found {
				e.obstacles().Unmet = append(e.obstacles().Unmet, unmet)
			}
		}
	}
}

func (e *evaluation) unmet(r *Rule, required requirement) (unmet Unmet, found bool) {
	values := e.valuesUnder(required.Key)
	for name, value := range values.All() {
		key := meta.Key{Map: required.Map, Name: name}
		if !required.value.matches(value) {
			return Unmet{Rule: r, Key: key, Pattern: required.value.text, Value: value}, true
		}
		if required.value.isSet() && e.isOnlyDefault(key) {
			e.unsupported(r, key.Map, fmt.Sprintf("tell that %s of %s matches %q, since onConflict: keep leaves them any value that they are created with",
				key, e.Pods(), required.value.text), "require the key alone, or exclude these pods")
		}
	}
	answeredElsewhere := !e.MayGain() && !e.deletes(required.Key) || e.isAnsweredFor(r, required.Map)
	return Unmet{Rule: r, Key: required.Key}, len(values) == 0 && !answeredElsewhere
}

// isOnlyDefault reports whether a policy sets a key only where it is absent, on pods whose own keys podmeta cannot see.
func (e *evaluation) isOnlyDefault(key meta.Key) bool {
	if e.Fields[key.Map].Route == workload.InManifest || e.before.Has(key) {
		return false
	}
	_, isDefault := e.DeferredIn(key.Map).Default[key.Name]
	covered := e.covered.find(key)
	return (covered == nil || covered.Rule.OnConflict == config.Keep) && (isDefault || !e.after.has(key))
}

// valuesUnder returns the values that the pods are known to get for a key, or for the keys that match a pattern.
func (e *evaluation) valuesUnder(entry meta.Key) meta.Entries {
	var values []meta.Entry
	for _, d := range []*draft{&e.covered, &e.after} {
		for _, key := range d.among(entry.Map, meta.KeyList{entry.Name}) {
			if value, _ := d.get(key); d == &e.covered || e.Status == Evaluated && !e.isNull(key) {
				values = append(values, meta.Entry{Name: key.Name, Value: value})
			}
		}
	}
	return meta.Sort(values)
}
