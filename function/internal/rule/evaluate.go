package rule

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// evaluation runs the rules on one template.
type evaluation struct {
	*Outcome
	pass resourcePass
	// before is the template's metadata as this pass finds it, and after is what the rules have made of it so far.
	before workload.Metadata
	after  draft
	// subject is the pods that the rules selected. Values are taken from their point of view.
	subject subject

	// covered holds the keys that the cluster's policy sees to, because the manifest cannot be edited.
	covered draft
	// doubts holds a warning for each key whose value so far may be wrong in a build.
	doubts []NoSource
	// holders keeps the answers of holdersAbove.
	holders map[meta.Key][]host.Listers
}

func (p resourcePass) evaluate(t subject, record bool) *Outcome {
	if t.IsOverride() {
		return p.evaluateOverride(t)
	}
	return p.evaluateAs(t, record, t)
}

// evaluateAs runs the rules that select any of some subjects on a template. Values are taken for the first subject.
func (p resourcePass) evaluateAs(t subject, record bool, subjects ...subject) *Outcome {
	o := &Outcome{Template: t.Template, Rules: p.selectors.rulesFor(record, subjects...)}
	if len(o.Rules) == 0 {
		return o
	}
	e := evaluation{Outcome: o, pass: p, before: t.pod, after: draft{before: t.pod.Set}, subject: subjects[0]}
	o.Status = e.status()
	for _, r := range o.Rules {
		if o.Status == Evaluated || e.isCovered(r) {
			e.apply(r)
		}
	}
	for _, doubt := range e.doubts {
		e.noSource(doubt, doubt.key.Map)
	}
	e.checkRequirements()
	e.collectChanges()
	return o
}

func (e *evaluation) status() Status {
	unknown := e.Resource.Inferred && !e.pass.namedKinds[e.Resource.Gvk] || e.Component.PodField != nil
	needsManifest := func(r *Rule) bool { return r.edits() && !e.isCovered(r) }
	switch {
	case unknown && slices.ContainsFunc(e.Rules, e.isCovered) && !slices.ContainsFunc(e.Rules, needsManifest):
		return Covered
	case unknown:
		return UnknownKind
	case e.IsBroken() || e.Err != nil && slices.ContainsFunc(e.Rules, e.needsBrokenMap):
		return Unreadable
	}
	return Evaluated
}

func (o *Outcome) needsBrokenMap(r *Rule) bool {
	return slices.ContainsFunc(meta.Maps[:], func(m meta.Map) bool { return o.Fields[m].Broken && r.uses(m) })
}

func (e *evaluation) obstacles() *Obstacles {
	if e.Obstacles == nil {
		e.Obstacles = &Obstacles{}
	}
	return e.Obstacles
}

func (e *evaluation) apply(r *Rule) {
	if e.subject.IsPostRendered() && !e.mayJudge(r) {
		return
	}
	for _, m := range meta.Maps {
		if len(r.remove[m]) > 0 {
			e.remove(r, m)
		}
	}
	for _, p := range r.propagate {
		e.propagate(r, p)
	}
	for _, v := range r.Values {
		switch {
		case v.computed != nil:
			e.compute(r, v.Key, v.computed)
		case !v.Null:
			e.set(author{rule: r}, v.Key, v.Text)
		}
	}
}

func (e *evaluation) remove(r *Rule, m meta.Map) {
	e.uncover(r, m)
	switch e.routeFor(r, m) {
	case workload.NoRoute:
		return
	case workload.ByPolicy:
		e.deferRemoval(r, m)
	case workload.ByPostRenderer:
		e.postRenderRemoval(r, m)
	case workload.InManifest:
	}
	for _, key := range e.after.among(m, r.remove[m]) {
		e.dropDoubt(key)
		// In a patch, null already takes the key away.
		if e.Resource.Origin.Patch == nil || !e.isNull(key) {
			e.after.remove(author{rule: r}, key)
		}
	}
}

// mayHold reports whether a key may be written to the template: an override gains none.
func (e *evaluation) mayHold(key meta.Key) bool {
	return e.MayGain() || e.before.Has(key)
}

func (e *evaluation) set(by author, key meta.Key, value string) {
	if !e.mayHold(key) {
		e.noteDeletedMap(by.rule, key)
		return
	}
	if !e.keeps(by.rule, key) {
		e.dropDoubt(key)
	}
	switch route := e.routeFor(by.rule, key.Map); {
	case route == workload.NoRoute, route == workload.ByPostRenderer && !e.mayPostRender(by.rule, key):
		e.cover(by.rule, key, value)
		return
	case route == workload.ByPolicy && !e.deferValue(by.rule, key, value):
		return
	}
	current, held := e.after.get(key)
	differs := held && current != value && !e.isNull(key)
	switch {
	case held && current == value && e.before.Flaws[key] == 0:
	case differs && by.rule.OnConflict == config.Keep:
	case differs && by.rule.OnConflict == config.Fail:
		e.obstacles().Conflicts = append(e.obstacles().Conflicts, Change{Key: key, Old: current, New: value, Had: true, Has: true, Rule: by.rule})
	default:
		e.after.set(by, key, value)
	}
}

// keeps reports whether a rule leaves a key as it is, whatever value it has for it.
func (e *evaluation) keeps(r *Rule, key meta.Key) bool {
	return r.OnConflict == config.Keep && e.after.has(key) && !e.isNull(key)
}

// isNull reports whether a key is there without a value, which conflicts with none.
func (e *evaluation) isNull(key meta.Key) bool {
	return e.before.Flaws[key] == workload.Null && e.after.find(key) == nil
}

// collectChanges ends the evaluation, since it uses up the draft.
func (e *evaluation) collectChanges() {
	changes := sortByKey(slices.DeleteFunc(e.after.touched, func(c Change) bool { return !e.isChange(c) }))
	if len(changes) == 0 {
		return
	}
	// Most templates get the same changes as the one before, and can share its list.
	last := e.pass.lastChanges.Load()
	if last == nil || !slices.Equal(*last, changes) {
		last = new(slices.Clip(changes))
		e.pass.lastChanges.Store(last)
	}
	e.Changes = *last
}

// isChange reports whether a key that a rule touched has to be written.
func (e *evaluation) isChange(c Change) bool {
	flaw := e.before.Flaws[c.Key]
	if c.Had || c.Has {
		return c.Had != c.Has || c.Old != c.New || flaw != 0
	}
	// A chart's pods may have a key that podmeta does not see.
	return e.IsPostRendered() && flaw != workload.Removed
}
