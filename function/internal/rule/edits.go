package rule

import (
	"maps"
	"slices"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// firstEdits returns a function that gives what the first pass changes in a resource.
func (e *Evaluator) firstEdits() func(*workload.Resource) fieldEdits {
	var cache parallel.Cache[*workload.Resource, fieldEdits]
	return func(r *workload.Resource) fieldEdits {
		if len(r.Templates) == 0 {
			return nil
		}
		return cache.Get(r, func() fieldEdits { return editsByField(e.first.evaluateAll(r, false)) })
	}
}

// own is a resource's own labels and annotations as this pass sees them.
func (p *pass) own(r *workload.Resource) workload.Metadata {
	if !slices.ContainsFunc(r.Templates, func(t *workload.Template) bool { return slices.ContainsFunc(t.Fields[:], workload.Field.IsOwn) }) {
		return r.Metadata
	}
	return p.edits(r).ownMetadata(r)
}

// editAt returns the change that an earlier pass has made at a path of a resource.
func (p *pass) editAt(r *workload.Resource, at fieldpath.Pattern) (change Change, edited bool) {
	for _, t := range r.Templates {
		for _, field := range t.Fields {
			if len(field.Path)+1 != len(at) || !slices.Equal(fieldpath.Of(field.Path), at.Along(field.Path)[:len(field.Path)]) {
				continue
			}
			for _, c := range p.edits(r)[field.Path.String()] {
				if c.Name == at[len(at)-1].Key {
					return c, true
				}
			}
		}
	}
	return Change{}, false
}

// fieldEdits holds a resource's edits by their field, which two components may share.
type fieldEdits map[string][]Change

func fieldID(t *workload.Template, m meta.Map) string {
	if t.IsPostRendered() {
		return t.Component.Name + " " + m.String()
	}
	return t.Fields[m].Path.String()
}

func editsByField(outcomes []*Outcome) fieldEdits {
	edits := fieldEdits{}
	for _, o := range outcomes {
		for _, m := range meta.Maps {
			if changes := o.Edits(m); len(changes) > 0 {
				edits[fieldID(o.Template, m)] = append(slices.Clip(edits[fieldID(o.Template, m)]), changes...)
			}
		}
	}
	return edits
}

func (f fieldEdits) ownMetadata(r *workload.Resource) workload.Metadata {
	return withChanges(r.Metadata, slices.Concat(f["metadata.labels"], f["metadata.annotations"]), false)
}

func (f fieldEdits) podMetadata(t *workload.Template) workload.Metadata {
	return withChanges(t.Metadata, slices.Concat(f[fieldID(t, meta.Labels)], f[fieldID(t, meta.Annotations)]), t.IsPostRendered())
}

// withChanges is some metadata as it would be read after an edit. It sorts the changes.
func withChanges(before workload.Metadata, changes []Change, postRendered bool) workload.Metadata {
	if len(changes) == 0 {
		return before
	}
	after := workload.Metadata{Flaws: maps.Clone(before.Flaws)}
	for _, c := range sortByKey(changes) {
		delete(after.Flaws, c.Key)
		if !c.Has && postRendered {
			after.Mark(c.Key, workload.Removed)
		}
	}
	for _, m := range meta.Maps {
		after.Set[m] = applied(before.Set[m], changesTo(changes, m))
	}
	return after
}
