package rule

import (
	"fmt"
	"maps"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// checkStability runs the rules again on their result. kpt renders in place, so that second run will happen.
func (p *pass) checkStability(resources []*workload.Resource, outcomes []*Outcome) {
	var groups [][]*Outcome // one for each resource
	edited := map[*workload.Resource]workload.Metadata{}
	for rest := outcomes; len(rest) > 0; {
		r := rest[0].Resource
		group := rest[:len(r.Templates)]
		groups, rest = append(groups, group), rest[len(group):]
		if slices.ContainsFunc(group, editsOwnMetadata) {
			edited[r] = editsByField(group).after(r.Metadata, [...]workload.Field{
				{Path: yamlnode.Keys("metadata", "labels")}, {Path: yamlnode.Keys("metadata", "annotations")},
			})
		}
	}
	second := p
	if len(edited) > 0 {
		second = p.set.newPass(resources, edited)
	}
	iter.ForEach(groups, func(group *[]*Outcome) {
		if len(edited) == 0 && !slices.ContainsFunc(*group, (*Outcome).IsEdited) {
			return
		}
		for i, pod := range afterEdits(*group) {
			if o := (*group)[i]; !slices.ContainsFunc(o.Findings, finding.Finding.IsError) {
				compare(o, second.evaluate(subject{Template: o.Template, own: second.own(o.Resource).Set, pod: pod, again: true}))
			}
		}
	})
}

func editsOwnMetadata(o *Outcome) bool {
	return slices.ContainsFunc(meta.Maps[:], func(m meta.Map) bool { return o.Fields[m].IsOwn() && len(o.Edits(m)) > 0 })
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
			if after.Set[m][c.Name] = c.New; !c.Has {
				delete(after.Set[m], c.Name)
			}
		}
	}
	return after
}

func compare(first, second *Outcome) {
	f := finding.Finding{Check: config.UnstableRules, Place: first.Resource.Place(first.Path)}
	var what string
	edits := slices.Concat(second.Edits(meta.Labels), second.Edits(meta.Annotations))
	failure := slices.IndexFunc(second.Findings, finding.Finding.IsError)
	switch {
	case failure >= 0:
		f.Rule, f.Place = second.Findings[failure].Rule, second.Findings[failure].Place
		what = fmt.Sprintf("fail (%s)", second.Findings[failure].Message)
	case len(edits) > 0:
		f.Rule, f.Place = edits[0].Rule.Label, first.Place(edits[0].Key)
		what = fmt.Sprintf("change it again (%s)", edits[0].describe(first.Pods()))
	case !slices.EqualFunc(first.Deferred[:], second.Deferred[:], Deferred.equal):
		what = "change the admission policy for " + first.Pods()
	default:
		return
	}
	f.Message = fmt.Sprintf("a second run on this output would %s; a rule must not select by, "+
		"propagate from or conflict with a key that the rules change", what)
	first.Report(f)
}
