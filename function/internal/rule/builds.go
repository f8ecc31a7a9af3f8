package rule

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// In a source folder, values are taken from files that a kustomization may still change. podmeta builds nothing. It
// lists the changes that concern a value, and if one gives another result it warns, and leaves a patch's key as it is.

// result is what a key gets: a value, or none.
type result struct {
	text string
	has  bool
}

// unknown is the result of a change that podmeta does not work out. It equals no other.
var unknown = result{text: "unknown"}

// buildChange is a patch or a kustomization that sets what a value is taken from.
type buildChange struct {
	file string
	in   host.Listers
	result
	// mayHoldKey is set for a patch of the workload in which podmeta would keep the key current.
	mayHoldKey bool
	isPatch    bool
	// mayLose is set if the value that podmeta found may be applied after this one.
	mayLose bool
}

func (e *evaluation) listersOf(r *workload.Resource) host.Listers {
	if r == e.subject.Resource {
		r = e.base()
	}
	return e.pass.index.Host.ListersOf(r.Origin)
}

// concerns reports whether a change to a source can decide the key's value in a build that has it from this template.
func (e *evaluation) concerns(key meta.Key, source *workload.Resource, in host.Listers) bool {
	own, from := e.listersOf(e.Resource), e.listersOf(source)
	// A source that is deployed apart from the workload gets to the cluster with all its changes.
	if !own.Meets(in) && own.Meets(from) {
		return false
	}
	// A later patch that holds the key answers for it in its own builds.
	return !slices.ContainsFunc(e.holdersAbove(key), in.AlwaysBuildsOn)
}

// holdersAbove returns the listers of the patches that give the pods a key after this template has.
func (e *evaluation) holdersAbove(key meta.Key) []host.Listers {
	if holders, isKnown := e.holders[key]; isKnown || !e.pass.index.Host.HasPatches() {
		return holders
	}
	var holders []host.Listers
	for _, patch := range e.pass.index.PatchesOf(e.base()) {
		// Of a chain of overlays the lowest is enough, since all the others build on it.
		switch in, last := e.listersOf(patch), len(holders)-1; {
		case e.isPatch() && !in.IsAbove(e.listersOf(e.Resource)), !e.holds(patch, key):
		case last >= 0 && in.AlwaysBuildsOn(holders[last]):
		case last >= 0 && holders[last].AlwaysBuildsOn(in):
			holders[last] = in
		default:
			holders = append(holders, in)
		}
	}
	if e.holders == nil {
		e.holders = map[meta.Key][]host.Listers{}
	}
	e.holders[key] = holders
	return holders
}

// holds reports whether a patch of the workload decides what the pods have for a key.
func (e *evaluation) holds(patch *workload.Resource, key meta.Key) bool {
	t := e.templateIn(patch)
	return t != nil && (t.MayGain() || t.Has(key) || t.DeletesMap(key.Map))
}

// templateIn returns what a patch of the workload has for these pods, or nil.
func (e *evaluation) templateIn(patch *workload.Resource) *workload.Template {
	if i := slices.IndexFunc(patch.Templates, func(t *workload.Template) bool { return describeSamePods(e.subject.Template, t) }); i >= 0 {
		return patch.Templates[i]
	}
	return nil
}

// withoutOverridden drops the changes that a later one overrides in every build of the template. The resource in which
// the value was found overrides those below it too.
func (e *evaluation) withoutOverridden(changes []buildChange, foundIn *workload.Resource) []buildChange {
	own, from := e.listersOf(e.Resource), e.listersOf(foundIn)
	// podmeta does not follow the order of one kustomization's patches, so the template's own may be the last.
	if foundIn == e.Resource && e.isPatch() {
		for i, c := range changes {
			changes[i].mayLose = c.isPatch && !c.in.IsAbove(own)
		}
	}
	for _, c := range changes {
		if c.in.IsAbove(from) && own.AlwaysBuildsOn(c.in) {
			from = c.in
		}
	}
	return slices.DeleteFunc(changes, func(c buildChange) bool { return c.result != unknown && from.IsAbove(c.in) })
}

func differing(changes []buildChange, from result) (files []string) {
	for _, c := range changes {
		if c.result != from {
			files = append(files, c.file)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

// leaves keeps a patch's key as it arrived if the value that podmeta found may be wrong in a build, and reports whether
// it did. It warns unless the patch holds what every build gives.
func (e *evaluation) leaves(r *Rule, key meta.Key, found result, changes []buildChange, source *Source) bool {
	if !e.isPatch() || !e.before.Has(key) || differing(changes, found) == nil {
		return false
	}
	if e.keeps(r, key) {
		return true
	}
	e.after.restore(key)
	e.dropDoubt(key)
	var held result
	if !e.isNull(key) {
		held.text, held.has = e.before.Get(key)
	}
	isSure := func(c buildChange) bool { return !c.mayLose && e.listersOf(e.Resource).AlwaysBuildsOn(c.in) }
	if differing(changes, held) != nil || !slices.ContainsFunc(changes, isSure) {
		e.warn(r, key, source, differing(changes, found), "podmeta leaves the key as this patch has it, so keep it current yourself, or "+runOutermost)
	}
	return true
}

const runOutermost = "run podmeta in the outermost kustomization, where it sees the change"

// doubt warns if a build changes the value that a rule has just found for a key.
func (e *evaluation) doubt(r *Rule, key meta.Key, found result, changes []buildChange, source *Source) {
	files := differing(changes, found)
	if files == nil {
		return
	}
	fix := "add that key to the pods in the same patch, and podmeta will keep it current"
	if slices.ContainsFunc(changes, func(c buildChange) bool { return c.result != found && !c.mayHoldKey }) {
		fix = runOutermost
	}
	e.warn(r, key, source, files, fix)
}

// warn notes a warning, which is reported unless a later step sets or removes the key.
func (e *evaluation) warn(r *Rule, key meta.Key, source *Source, files []string, fix string) {
	e.dropDoubt(key)
	e.doubts = append(e.doubts, NoSource{Rule: r, Partial: true, key: key, Message: fmt.Sprintf(
		"%s takes %s of %s from %s, which a build may change through %s; %s", r, key, e.Pods(), source, phrase.Few(files, len(files)), fix)})
}

func (e *evaluation) dropDoubt(key meta.Key) {
	e.doubts = slices.DeleteFunc(e.doubts, func(n NoSource) bool { return n.key == key })
}
