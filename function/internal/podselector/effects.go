package podselector

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// Effect is what the change of one label does to the selectors around a template.
type Effect struct {
	rule.Change
	// Lost would no longer select the pods, and Gained would newly select them.
	Lost, Gained Affected
	// Unsure are expressions that use the key and that podmeta cannot evaluate.
	Unsure Affected
	// Readers select the pods, and read the label that is removed.
	Readers Affected
}

// Effects returns an effect for each label of a template that changes, or nil if no selector could be affected.
// A selector that several changes affect is put down to the first.
func (x *Index) Effects(o *rule.Outcome) []Effect {
	changes := o.ChangesTo(meta.Labels)
	if len(changes) == 0 || len(x.changes().filings)+len(x.monitors().filings) == 0 {
		return nil
	}
	m := x.changes()
	effects := make([]Effect, len(changes))
	blamed := map[*Selector]bool{}
	collect := func(into *Affected, p *pod, q *query, counts func(*Selector) bool) {
		for s := range x.selectorsOf(p, m, q) {
			if blamed[s] || !counts(s) {
				continue
			}
			blamed[s] = true
			if !into.add(s) {
				return
			}
		}
	}
	for _, p := range x.podsOf(o, m.subjects.with(namespaceName)) {
		before, after := p.before.labels(), p.after.labels()
		for i, c := range changes {
			e := &effects[i]
			e.Change = c
			old, had := p.before.sets[podLabels].Lookup(c.Name)
			value, has := p.after.sets[podLabels].Lookup(c.Name)
			if old == value && had == has {
				continue
			}
			collect(&e.Lost, p.before, changeQuery(p.before, p.after, before, c.Name, movesOut), func(s *Selector) bool { return !optsOut(s, c) })
			collect(&e.Gained, p.before, changeQuery(p.after, p.before, after, c.Name, movesIn), func(s *Selector) bool { return isGain(s, p.before) })
			collect(&e.Unsure, p.before, keyQuery(p.before, before, mentionsKey, c.Name), func(*Selector) bool { return true })
			if !has {
				x.addReaders(&e.Readers, p.before, c.Name)
			}
		}
	}
	return effects
}

// changeQuery asks for the selectors that match one pod and, because of a key, do not match the other.
func changeQuery(from, to *pod, labels []label, key string, direction labelForm) *query {
	return &query{from: from, to: to, direction: direction, labels: append(slices.Clip(labels),
		label{podLabels, direction, "", ""},
		label{podLabels, changesKey, key, ""},
		label{podLabels, leavesValue, key, from.sets[podLabels].Get(key)},
		label{podLabels, takesValue, key, to.sets[podLabels].Get(key)},
	)}
}

func keyQuery(p *pod, labels []label, form labelForm, key string) *query {
	return &query{from: p, labels: append(slices.Clip(labels), label{podLabels, form, key, ""})}
}

// optsOut reports whether a change is meant to take pods out of a selector: they get a label that they did not have,
// or one that says no.
func optsOut(s *Selector, c rule.Change) bool {
	return s.entry.OptIn && c.Has && (!c.Had || c.New == "false" || c.New == "disabled")
}

// isGain leaves out a template's own selector, and that of another definition of its workload.
func isGain(s *Selector, p *pod) bool {
	if s.template == nil {
		return true
	}
	if s.Resource == p.whole.Resource {
		return s.template != p.whole.Template
	}
	return !isSameObject(s.Resource, p.whole.Resource)
}
