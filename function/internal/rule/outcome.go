package rule

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// Outcome is what the rules want of one template.
type Outcome struct {
	*workload.Template
	// Rules are those that select the template.
	Rules []*Rule
	// Halted is set if the template's Fault kept them from running.
	Halted bool
	// After is the pods' metadata once all rules have run, and Changes is how it differs, in order of key.
	After   meta.Set
	Changes []Change
	// Deferred is what is left to an admission policy, for the maps that have no field.
	Deferred [len(meta.Maps)]Deferred
	// Findings are graded, and none is off.
	Findings []finding.Finding

	grading    finding.Grading
	copiedFrom []use
}

// Change is what happens to one key.
type Change struct {
	meta.Key
	Old, New string
	Had, Has bool
	// Rule is the last that touched the key. Source is where it copied the value from, or nil if it spells it out.
	Rule   *Rule
	Source *workload.Resource
}

// describe says which rule does what to the given pods.
func (c Change) describe(pods string) string {
	switch {
	case !c.Has:
		return fmt.Sprintf("%s removes %s from %s", c.Rule, c.Key, pods)
	case !c.Had:
		return fmt.Sprintf("%s sets %s to %s on %s", c.Rule, c.Key, phrase.Quote(c.New), pods)
	case c.Old == c.New:
		return fmt.Sprintf("%s quotes the value of %s on %s", c.Rule, c.Key, pods)
	default:
		return fmt.Sprintf("%s changes %s from %s to %s on %s", c.Rule, c.Key, phrase.Quote(c.Old), phrase.Quote(c.New), pods)
	}
}

// Report grades a finding by the rules that select the template, and keeps it unless it is off.
func (o *Outcome) Report(f finding.Finding) {
	if f.Rule == "" && len(o.Rules) > 0 {
		f.Rule = o.Rules[len(o.Rules)-1].Label
	}
	if f = o.grading.Grade(f); f.Severity != config.Off {
		o.Findings = append(o.Findings, f)
	}
}

// ReportChange reports a finding that a change causes. The text goes on from "the rule sets the key".
func (o *Outcome) ReportChange(f finding.Finding, c Change, text string) {
	f.Message = c.describe(o.Pods()) + text
	f.Rule, f.Place = c.Rule.Label, o.Place(c.Key)
	if c.Had {
		f.Current = &c.Old
	}
	if c.Has {
		f.Proposed = &c.New
	}
	o.Report(f)
}

// Change finds the change to a key.
func (o *Outcome) Change(key meta.Key) (Change, bool) {
	i, ok := slices.BinarySearchFunc(o.Changes, key, func(c Change, key meta.Key) int { return c.Compare(key) })
	if !ok {
		return Change{}, false
	}
	return o.Changes[i], true
}

// ChangesTo returns the changes to one map.
func (o *Outcome) ChangesTo(m meta.Map) []Change {
	split, _ := slices.BinarySearchFunc(o.Changes, meta.Annotations, func(c Change, m meta.Map) int { return int(c.Map - m) })
	return [...][]Change{o.Changes[:split], o.Changes[split:]}[m]
}

// Edits returns the changes to one map that are made in the manifest, not by a policy.
func (o *Outcome) Edits(m meta.Map) []Change {
	if o.Fields[m].Path == nil {
		return nil
	}
	return o.ChangesTo(m)
}

// IsEdited reports whether the manifest changes.
func (o *Outcome) IsEdited() bool {
	return len(o.Edits(meta.Labels))+len(o.Edits(meta.Annotations)) > 0
}

// IsDeferred reports whether the pods need an admission policy.
func (o *Outcome) IsDeferred() bool {
	return !o.Deferred[meta.Labels].IsEmpty() || !o.Deferred[meta.Annotations].IsEmpty()
}

// ChangingLabels holds the key of each label that changes on some pods.
func ChangingLabels(outcomes []*Outcome) map[string]bool {
	changing := map[string]bool{}
	for _, o := range outcomes {
		for _, c := range o.ChangesTo(meta.Labels) {
			changing[c.Name] = true
		}
	}
	return changing
}
