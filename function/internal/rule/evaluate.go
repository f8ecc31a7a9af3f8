package rule

import (
	"fmt"
	"maps"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// evaluation runs the rules on one template.
type evaluation struct {
	*Outcome
	pass    *pass
	subject subject

	// touched holds the last origin of each key that a rule set or removed. It is nil until After has its own copy of a map.
	touched [len(meta.Maps)]map[string]origin
	// blocked is the rule to blame for each map that nothing can carry.
	blocked [len(meta.Maps)]*Rule
}

type origin struct {
	rule   *Rule
	source *workload.Resource
}

func (p *pass) evaluate(t subject) *Outcome {
	e := evaluation{Outcome: &Outcome{Template: t.Template, After: t.pod.Set}, pass: p, subject: t}
	for _, r := range p.set.Rules {
		if r.selects(t) {
			e.Rules = append(e.Rules, r)
		}
	}
	if e.Rules == nil {
		return e.Outcome
	}
	e.grading = p.set.grading(e.Rules...)
	if t.Resource.Guessed && !p.set.namesKind(t.Resource) {
		e.reportUnknown()
		e.Rules = nil
		return e.Outcome
	}
	if t.Fault != nil {
		e.Halted = t.IsBroken() || slices.ContainsFunc(e.Rules, e.breaks)
		e.Report(finding.Finding{Check: config.InvalidInput, Old: !e.Halted, Place: t.Resource.PlaceOf(t.Fault), Message: t.Fault.Reason})
	}
	if !e.Halted {
		for _, r := range e.Rules {
			e.apply(r)
		}
		e.collectChanges()
		e.reportUnreachable()
		e.checkRequired()
	}
	return e.Outcome
}

// breaks reports whether a rule needs a map that is broken.
func (e *evaluation) breaks(r *Rule) bool {
	return slices.ContainsFunc(meta.Maps[:], func(m meta.Map) bool { return e.Fields[m].Broken && r.uses(m) })
}

func (e *evaluation) apply(r *Rule) {
	for _, m := range meta.Maps {
		if len(r.remove[m]) == 0 || !e.reach(r, m) {
			continue
		}
		if e.Fields[m].Path == nil {
			e.deferRemoval(r, m)
		}
		for _, name := range r.remove[m].Among(e.After[m]) {
			e.touch(origin{rule: r}, meta.Key{Map: m, Name: name})
			delete(e.After[m], name)
		}
	}
	for _, p := range r.propagate {
		e.propagate(r, p)
	}
	for _, literal := range r.Literals {
		if !literal.Null {
			e.set(origin{rule: r}, literal.Key, literal.Text)
		}
	}
}

func (e *evaluation) set(by origin, key meta.Key, value string) {
	if !e.reach(by.rule, key.Map) || e.Fields[key.Map].Path == nil && !e.deferValue(by.rule, key, value) {
		return
	}
	current, held := e.After.Get(key)
	if held && current == value && e.subject.pod.Flaws[key] == 0 {
		return
	}
	if held && current != value && (by.rule.OnConflict == config.Keep || by.rule.OnConflict == config.Fail) && !e.isNull(key) {
		if by.rule.OnConflict == config.Fail {
			e.Report(finding.Finding{
				Check: config.Conflict, Rule: by.rule.Label, Place: e.Place(key), Current: new(current), Proposed: new(value),
				Message: fmt.Sprintf("%s of %s is %s, but %s wants %s and says onConflict: fail; make them agree, or choose overwrite or keep",
					key, e.Pods(), phrase.Quote(current), by.rule, phrase.Quote(value)),
			})
		}
		return
	}
	e.touch(by, key)
	e.After[key.Map][key.Name] = value
}

// isNull reports whether a key is there without a value, which conflicts with none.
func (e *evaluation) isNull(key meta.Key) bool {
	_, touched := e.touched[key.Map][key.Name]
	return !touched && e.subject.pod.Flaws[key] == workload.Null
}

func (e *evaluation) touch(by origin, key meta.Key) {
	if e.touched[key.Map] == nil {
		e.touched[key.Map] = map[string]origin{}
		own := make(map[string]string, len(e.After[key.Map]))
		maps.Copy(own, e.After[key.Map])
		e.After[key.Map] = own
	}
	e.touched[key.Map][key.Name] = by
}

func (e *evaluation) collectChanges() {
	for _, m := range meta.Maps {
		for name, by := range e.touched[m] {
			c := Change{Key: meta.Key{Map: m, Name: name}, Rule: by.rule, Source: by.source}
			c.Old, c.Had = e.subject.pod.Get(c.Key)
			c.New, c.Has = e.After.Get(c.Key)
			if c.Had != c.Has || c.Old != c.New || e.subject.pod.Flaws[c.Key] != 0 {
				e.Changes = append(e.Changes, c)
			}
		}
	}
	slices.SortFunc(e.Changes, func(a, b Change) int { return a.Compare(b.Key) })
}

func (e *evaluation) checkRequired() {
	for _, r := range e.Rules {
		for _, m := range meta.Maps {
			for _, entry := range keysIn(r.Require, m) {
				present := KeyList{entry}.Among(e.After[m])
				if slices.ContainsFunc(present, func(name string) bool { return !e.isNull(meta.Key{Map: m, Name: name}) }) {
					continue
				}
				key, fix := meta.Key{Map: m, Name: entry}, "set it in the manifest or in a rule"
				if e.Fields[m].Path == nil {
					fix = "set it in a rule, through spec.admission, or exclude these pods, which have no field for it"
				}
				e.Report(finding.Finding{
					Check: config.MissingKey, Rule: r.Label, Place: e.Place(key),
					Message: fmt.Sprintf("%s have no %s, which %s requires; %s", e.Pods(), key, r, fix),
				})
			}
		}
	}
}

func (e *evaluation) reportUnknown() {
	e.Report(finding.Finding{
		Check: config.UnknownWorkload, Place: e.Resource.Place(e.Path),
		Message: fmt.Sprintf("%s looks like a pod template, but podmeta does not know this kind and left it as it is; "+
			"to edit it, add the selector {kind: %s} or declare the kind under workloads, or else exclude it", e.Path, e.Resource.Kind),
	})
}
