package rule

import (
	"errors"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// propagation copies keys from a resource's own metadata.
type propagation struct {
	path yamlnode.Path
	// from is nil for the workload itself.
	from *target
	keys [len(meta.Maps)]meta.KeyList
}

// use is a source that a propagation read.
type use struct {
	propagation *propagation
	source      *workload.Resource
}

func compilePropagation(written config.Propagation, path yamlnode.Path, errs *fieldErrors) *propagation {
	p := &propagation{path: path, keys: KeyLists(written.Keys)}
	if written.IsEmpty() {
		errs.add(path, errors.New(`lists no labels or annotations to copy; for all, write ["*"]`))
	}
	if written.From != nil {
		p.from = compileTarget(*written.From, path.Key("from"), errs)
		if p.from.namesSecrets() && p.revealsData() {
			errs.add(path.Key(meta.Annotations.String()), errRevealsData)
		}
	}
	return p
}

// revealsData reports whether the propagation names an annotation in which a tool may keep a copy of the whole source.
// No pattern matches those.
func (p *propagation) revealsData() bool {
	return slices.ContainsFunc(p.keys[meta.Annotations], func(entry string) bool { return !meta.IsPattern(entry) && meta.IsBookkeeping(entry) })
}

// maps lists the maps to which the propagation copies.
func (p *propagation) maps() []meta.Map {
	return slices.DeleteFunc(slices.Clone(meta.Maps[:]), func(m meta.Map) bool { return len(p.keys[m]) == 0 })
}

// covered returns the entries of some metadata that the propagation copies.
func (p *propagation) covered(set meta.Set) (values meta.Set) {
	for _, m := range meta.Maps {
		for _, name := range p.keys[m].Among(set[m]) {
			values[m] = append(values[m], meta.Entry{Name: name, Value: set[m].Get(name)})
		}
	}
	return values
}

// propagate carries out one of a rule's propagations.
func (e *evaluation) propagate(r *Rule, p *propagation) {
	if !e.MayGain() && p.covered(e.before.Set).Equal(meta.Set{}) {
		return
	}
	source, err := e.sourceOf(p.from, func(a, b *workload.Resource) bool {
		return p.covered(e.pass.own(a).Set).Equal(p.covered(e.pass.own(b).Set))
	})
	if err == nil && source.GroupKind() == value.SecretKind && p.revealsData() {
		err = fmt.Errorf("matches %s, whose data must not be copied to pods", source)
	}
	if err != nil {
		e.noSource(NoSource{Rule: r, Message: fmt.Sprintf("nothing can be propagated to %s: %s.from %v", e.Pods(), p.path, err)}, p.maps()...)
		return
	}
	e.copiedFrom = append(e.copiedFrom, use{p, source})
	// What a patch says of its workload's own keys wins.
	var patch workload.Metadata
	if p.from == nil && e.isPatchOfSubject() {
		patch = e.pass.own(e.Resource)
	}
	for key, text := range p.covered(patch.Set).All() {
		if patch.Flaws[key] != workload.Null {
			e.copyKey(r, key, text, &Source{Resource: e.Resource, Unquoted: patch.Flaws[key].IsOfValue()})
		}
	}
	metadata := e.pass.own(source)
	for key, text := range p.covered(metadata.Set).All() {
		if !patch.Has(key) {
			e.copyKey(r, key, text, &Source{Resource: source, Unquoted: metadata.Flaws[key].IsOfValue()})
		}
	}
	e.noteAddedKeys(r, p, source)
}

// noteAddedKeys reports the keys that a propagation would copy, and that its source has only through a patch.
func (e *evaluation) noteAddedKeys(r *Rule, p *propagation, source *workload.Resource) {
	for _, patch := range e.pass.index.PatchesOf(source) {
		for key := range p.covered(patch.Set).All() {
			if e.Resource.Origin.Patch == nil && !source.Has(key) && patch.Flaws[key] != workload.Null &&
				e.concerns(patch, source, key) {
				e.noteStale(r, key, &Source{Resource: source}, staleness{[]string{patch.Origin.File}, source == e.Resource})
			}
		}
	}
}

func (e *evaluation) copyKey(r *Rule, key meta.Key, text string, from *Source) {
	if !e.mayHold(key) {
		return
	}
	stale := e.patchesOf(from.Resource, key, func(patch *workload.Resource) bool {
		patched, has := patch.Get(key)
		return has && patched != text
	})
	if e.noteStale(r, key, from, stale) {
		return
	}
	if from.Unquoted {
		e.obstacles().Unquoted = append(e.obstacles().Unquoted, Change{Key: key, Rule: r, Source: from})
	}
	e.set(author{r, from}, key, text)
}
