package rule

import (
	"maps"
	"slices"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// rerun runs the rules again on their result for one resource. kpt renders in place, so that second run will happen.
func (e *Evaluator) rerun(outcomes []*Outcome) {
	if len(outcomes) == 0 || e.idempotent && len(outcomes) == 1 {
		return
	}
	// A resource without edits can come out differently only if one of its sources is edited.
	if !slices.ContainsFunc(outcomes, func(o *Outcome) bool { return o.IsEdited() || o.copiedFrom != nil }) {
		return
	}
	own := ownAfterEdits(outcomes).Set
	for i, pod := range afterEdits(outcomes) {
		first := outcomes[i]
		second := e.second.evaluate(subject{Template: first.Template, own: own, pod: pod})
		if second.IsEdited() || second.Obstacles != nil || second.IsDeferred() || first.IsDeferred() || !slices.Equal(first.Rules, second.Rules) {
			first.Rerun = second
		}
	}
}

// readsMetadata reports whether what the rule does depends on labels or annotations, which rules may change.
func (r *Rule) readsMetadata() bool {
	selectsBy := func(s *selector) bool { return s.metadata.isSet() || s.pod.isSet() }
	return r.OnConflict == config.Fail || len(r.propagate) > 0 || slices.ContainsFunc(r.selectors, selectsBy) || slices.ContainsFunc(r.exclude, selectsBy)
}

// editedMetadata returns a function that gives a resource's own metadata as the first pass leaves it.
func (e *Evaluator) editedMetadata() func(*workload.Resource) workload.Metadata {
	var edited sync.Map
	return func(r *workload.Resource) workload.Metadata {
		if !slices.ContainsFunc(r.Templates, hasOwnField) {
			return r.Metadata
		}
		metadata, ok := edited.Load(r)
		if !ok {
			metadata, _ = edited.LoadOrStore(r, ownAfterEdits(e.first.evaluateAll(r)))
		}
		return metadata.(workload.Metadata)
	}
}

func hasOwnField(t *workload.Template) bool {
	return slices.ContainsFunc(t.Fields[:], workload.Field.IsOwn)
}

// ownAfterEdits is the own metadata of the outcomes' resource, once it is edited.
func ownAfterEdits(outcomes []*Outcome) workload.Metadata {
	r := outcomes[0].Resource
	if !slices.ContainsFunc(r.Templates, hasOwnField) {
		return r.Metadata
	}
	return editsByField(outcomes).after(r.Metadata, [...]workload.Field{
		{Path: yamlnode.Keys("metadata", "labels")}, {Path: yamlnode.Keys("metadata", "annotations")},
	})
}

// afterEdits is what the fields of a resource's templates hold once it is edited.
func afterEdits(outcomes []*Outcome) []workload.Metadata {
	if o := outcomes[0]; len(outcomes) == 1 && o.Flaws == nil && !o.IsDeferred() {
		return []workload.Metadata{{Set: o.After}}
	}
	edits, after := editsByField(outcomes), make([]workload.Metadata, len(outcomes))
	for i, o := range outcomes {
		after[i] = edits.after(o.Metadata, o.Fields)
	}
	return after
}

// fieldEdits holds a resource's edits by the path of their field, which two components may share.
type fieldEdits map[string][]Change

func editsByField(outcomes []*Outcome) fieldEdits {
	edits := fieldEdits{}
	for _, o := range outcomes {
		for _, m := range meta.Maps {
			if changes := o.Edits(m); len(changes) > 0 {
				path := o.Fields[m].Path.String()
				edits[path] = append(slices.Clip(edits[path]), changes...)
			}
		}
	}
	return edits
}

// after is what the given fields hold once they are edited.
func (f fieldEdits) after(before workload.Metadata, fields [len(meta.Maps)]workload.Field) workload.Metadata {
	after := workload.Metadata{Set: before.Set, Flaws: maps.Clone(before.Flaws)}
	for _, m := range meta.Maps {
		changes := f[fields[m].Path.String()]
		if len(changes) == 0 {
			continue
		}
		after.Set[m] = make(map[string]string, len(before.Set[m])+len(changes))
		maps.Copy(after.Set[m], before.Set[m])
		for _, c := range changes {
			delete(after.Flaws, c.Key)
			after.Set[m][c.Name] = c.New
			if !c.Has {
				delete(after.Set[m], c.Name)
			}
		}
	}
	return after
}
