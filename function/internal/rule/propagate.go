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
	if !e.MayGain() && p.covered(e.before.Set).Equal(meta.Set{}) && !slices.ContainsFunc(p.maps(), e.DeletesMap) {
		return
	}
	source, err := e.sourceOf(p.from, func(a, b *workload.Resource) bool {
		return p.covered(e.pass.own(a).Set).Equal(p.covered(e.pass.own(b).Set))
	})
	if err == nil && source.GroupKind() == value.SecretKind && p.revealsData() {
		err = fmt.Errorf("matches %s, whose data must not be copied to pods", source)
	}
	if err != nil && !e.lacksBase() {
		e.noSource(NoSource{Rule: r, Message: fmt.Sprintf("nothing can be propagated to %s: %s.from %v", e.Pods(), p.path, err)}, p.maps()...)
		return
	}
	if err == nil {
		e.copiedFrom = append(e.copiedFrom, use{p, source})
	} else {
		source = nil
	}
	for key := range e.keysToCopy(p, source).All() {
		e.copyKey(r, p, key, source)
	}
}

// mayChange is a quick test of whether a build could change what the pods copy from a source.
func (e *evaluation) mayChange(source *workload.Resource) bool {
	x := e.pass.index
	return e.isPatch() || x.Host.HasBuilds() && (x.PatchesOf(source) != nil || x.PatchesOf(e.Resource) != nil || e.listersOf(source).Settings() != nil)
}

// keysToCopy returns the keys that a propagation copies from a source, and those that it may copy in some build.
func (e *evaluation) keysToCopy(p *propagation, source *workload.Resource) (keys meta.Set) {
	if source != nil {
		keys = p.covered(e.pass.own(source).Set)
	}
	if !e.mayChange(source) {
		return keys
	}
	add := func(set meta.Set) {
		for m, entries := range p.covered(set) {
			keys[m] = append(keys[m], entries...)
		}
	}
	if e.isPatch() {
		add(e.before.Set)
	}
	if source != nil && e.MayGain() {
		for _, patch := range e.pass.index.PatchesOf(source) {
			add(patch.Set)
		}
		for _, s := range e.listersOf(source).Settings() {
			if s.Key.Name != "" {
				var set meta.Set
				set[s.Key.Map] = meta.Entries{{Name: s.Key.Name}}
				add(set)
			}
		}
	}
	for m := range keys {
		keys[m] = meta.Sort(keys[m])
	}
	return keys
}

// copyKey copies a key if the source has it. The source is nil if none was found for a patch that lacks its base.
func (e *evaluation) copyKey(r *Rule, p *propagation, key meta.Key, source *workload.Resource) {
	if !e.mayHold(key) {
		e.noteDeletedMap(r, key)
		return
	}
	// What a patch says of its workload's own keys wins.
	if p.from == nil && e.hasBase() && e.pass.own(e.Resource).Has(key) {
		source = e.Resource
	}
	var found result
	from := &Source{Resource: source}
	if source == nil {
		from.What = p.path.String() + ".from"
	} else if own := e.pass.own(source); own.Flaws[key] != workload.Null || source != e.Resource || !e.isPatch() {
		found.text, found.has = own.Get(key)
		from.Unquoted = own.Flaws[key].IsOfValue()
	}
	var changes []buildChange
	if e.mayChange(source) {
		c := &computed{value.OfKey(key), p.from}
		if p.from != nil {
			c.From = &p.from.written
		}
		changes = e.buildChanges(key, c, source)
	}
	if e.leaves(r, key, found, changes, from) {
		return
	}
	if !e.keeps(r, key) {
		defer e.doubt(r, key, found, changes, from)
	}
	if from.Unquoted {
		e.obstacles().Unquoted = append(e.obstacles().Unquoted, Change{Key: key, Rule: r, Source: from})
	}
	if found.has {
		e.set(author{r, from}, key, found.text)
	}
}
