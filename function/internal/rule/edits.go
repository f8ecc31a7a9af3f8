package rule

import (
	"maps"
	"slices"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// fieldEdits holds a resource's edits by their field, which two components may share. A nil one has no edits.
type fieldEdits struct {
	resource *workload.Resource
	byField  map[string][]Change
	// byPath keeps the answers of at, which each of the resource's templates may ask for.
	byPath parallel.Cache[string, *Change]
}

func fieldID(t *workload.Template, m meta.Map) string {
	if t.IsPostRendered() {
		return t.Component.Name + " " + m.String()
	}
	return t.Fields[m].Path.String()
}

// editsByField takes the outcomes of one resource, of which there must be some.
func editsByField(outcomes []*Outcome) *fieldEdits {
	byField := map[string][]Change{}
	for _, o := range outcomes {
		for _, m := range meta.Maps {
			if changes := o.Edits(m); len(changes) > 0 {
				byField[fieldID(o.Template, m)] = append(slices.Clip(byField[fieldID(o.Template, m)]), changes...)
			}
		}
	}
	return &fieldEdits{resource: outcomes[0].Resource, byField: byField}
}

// firstEdits returns a function that gives what the first pass changes in a resource.
func (e *Evaluator) firstEdits() func(*workload.Resource) *fieldEdits {
	var cache parallel.Cache[*manifest.Object, *fieldEdits]
	return func(r *workload.Resource) *fieldEdits {
		if len(r.Templates) == 0 {
			return nil
		}
		return cache.Get(r.Object, func() *fieldEdits { return editsByField(e.startFirst().evaluateAll(r, false)) })
	}
}

// editsOf returns what an earlier pass has changed in a resource.
func (p resourcePass) editsOf(r *workload.Resource) *fieldEdits {
	if p.ownEdits != nil && p.ownEdits.resource == r {
		return p.ownEdits
	}
	return p.edits(r)
}

// own is a resource's own labels and annotations as this pass sees them.
func (p resourcePass) own(r *workload.Resource) workload.Metadata { return p.editsOf(r).ownMetadata(r) }

// at returns the change to the key that a field's path leads to, or nil.
func (f *fieldEdits) at(e *value.Expression) *Change {
	if f == nil || len(e.Path) < 2 {
		return nil
	}
	// Most resources have one template, and are not worth a cache.
	if len(f.resource.Templates) == 1 {
		return f.find(e.Path)
	}
	return f.byPath.Get(e.Field, func() *Change { return f.find(e.Path) })
}

func (f *fieldEdits) find(at fieldpath.Pattern) *Change {
	for _, t := range f.resource.Templates {
		for _, field := range t.Fields {
			if len(field.Path)+1 != len(at) || !slices.Equal(fieldpath.Of(field.Path), at.Along(field.Path)[:len(field.Path)]) {
				continue
			}
			changes := f.byField[field.Path.String()]
			if i := slices.IndexFunc(changes, func(c Change) bool { return c.Name == at[len(at)-1].Key }); i >= 0 {
				return &changes[i]
			}
		}
	}
	return nil
}

func (f *fieldEdits) ownMetadata(r *workload.Resource) workload.Metadata {
	if f == nil {
		return r.Metadata
	}
	return withChanges(r.Metadata, slices.Concat(f.byField["metadata.labels"], f.byField["metadata.annotations"]), false)
}

func (f *fieldEdits) podMetadata(t *workload.Template) workload.Metadata {
	return withChanges(t.Metadata, slices.Concat(f.byField[fieldID(t, meta.Labels)], f.byField[fieldID(t, meta.Annotations)]), t.IsPostRendered())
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
