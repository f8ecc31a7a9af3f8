package rule

import (
	"fmt"
	"maps"
	"slices"
	"sort"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// Outcome is what the rules want of one template. Nothing changes it once an Evaluator has returned it.
type Outcome struct {
	*workload.Template
	// Rules are those that select the template.
	Rules  []*Rule
	Status Status
	// Changes is what the rules do to the pods' metadata, in order of key.
	Changes []Change
	// Deferred is what is left to an admission policy, for the maps that have no field. It is nil if nothing is.
	Deferred *[len(meta.Maps)]Deferred
	// Obstacles is nil if every rule was carried out.
	Obstacles *Obstacles
	// Rerun is what a second run would make of the edited template. It is nil if that would come to the same.
	Rerun *Outcome
	// Undone is what the cluster's policy would change of After when the pods are created.
	Undone []Change

	copiedFrom []use
}

// Status tells whether the rules ran.
type Status uint8

const (
	// NotSelected means that no rule selects the template.
	NotSelected Status = iota
	// Evaluated means that the rules ran.
	Evaluated
	// UnknownKind means that the template was found by its shape, and that no rule names its kind.
	UnknownKind
	// Covered means the same, but that all the rules reach the pods through the cluster's policy.
	Covered
	// Unreadable means that a rule needs a map in which the template has its Err.
	Unreadable
)

// Obstacles is what kept rules from being carried out.
type Obstacles struct {
	// Conflicts are the changes that onConflict: fail stopped.
	Conflicts []Change
	// Unquoted are the values that were copied from something other than a string.
	Unquoted  []Change
	NoSources []NoSource
	// NoRoute holds, for each map that nothing can carry to the pods, the rule that needed it.
	NoRoute [len(meta.Maps)]*Rule
	// Named is set for each map whose NoRoute rule spells out the pods' kind or component.
	Named       [len(meta.Maps)]bool
	Unsupported []Unsupported
	Unmet       []Unmet
}

// NoSource is a value, or a resource to copy from, that is not there.
type NoSource struct {
	Rule    *Rule
	Message string
	// Partial is set if there is a value all the same.
	Partial bool
	// key is set if a build may give that key another value.
	key meta.Key
}

// Unsupported is something that a rule asks for, and that cannot be done for these pods.
type Unsupported struct {
	Rule *Rule
	Map  meta.Map
	// Named is set if the rule spells out the pods' kind or component.
	Named bool
	// Route is the one that cannot do it, or NoRoute if none could.
	Route workload.Route
	// What goes on from "cannot", and Fix says what to do instead.
	What, Fix string
}

// Before is the pods' metadata as it arrived.
func (o *Outcome) Before() meta.Set { return o.Set }

// After is the pods' metadata once all rules have run.
func (o *Outcome) After() meta.Set {
	return meta.Set{o.AfterIn(meta.Labels), o.AfterIn(meta.Annotations)}
}

// AfterIn is one map of After. It is made for each call, so that no outcome has to keep it.
func (o *Outcome) AfterIn(m meta.Map) meta.Entries { return applied(o.Set[m], o.ChangesTo(m)) }

// Describe says which rule does what to the template's pods.
func (o *Outcome) Describe(c Change) string {
	switch pods := o.Pods(); {
	case !c.Has:
		return fmt.Sprintf("%s removes %s from %s", c.Rule, c.Key, pods)
	case !c.Had:
		return fmt.Sprintf("%s sets %s to %s on %s", c.Rule, c.Key, phrase.Quote(c.New), pods)
	case c.Old == c.New && o.IsPostRendered():
		return fmt.Sprintf("%s moves %s on %s behind the other post-renderers", c.Rule, c.Key, pods)
	case c.Old == c.New && o.Flaws[c.Key] == workload.UnquotedKey:
		return fmt.Sprintf("%s quotes the key of %s on %s", c.Rule, c.Key, pods)
	case c.Old == c.New:
		return fmt.Sprintf("%s quotes the value of %s on %s", c.Rule, c.Key, pods)
	default:
		return fmt.Sprintf("%s changes %s from %s to %s on %s", c.Rule, c.Key, phrase.Quote(c.Old), phrase.Quote(c.New), pods)
	}
}

// AboutChange is a finding that a change causes. The text goes on from "the rule sets the key".
func (o *Outcome) AboutChange(check config.CheckID, c Change, text string) finding.Finding {
	f := finding.Finding{Check: check, Message: o.Describe(c) + text, Rule: c.Rule.DisplayName, Location: o.Locate(c.Key)}
	if c.Had {
		f.Current = &c.Old
	}
	if c.Has {
		f.Proposed = &c.New
	}
	return f
}

// Attribute ties a finding to the rules that select the template, so that it is graded as they ask.
func (o *Outcome) Attribute(f finding.Finding) finding.Finding {
	if f.Rule == "" && len(o.Rules) > 0 {
		f.Rule = o.Rules[len(o.Rules)-1].DisplayName
	}
	if levels := o.Levels(); levels != nil {
		f.RuleLevels = []config.Levels{levels}
	}
	return f
}

// Levels is the severities that the rules ask for on these pods. A later rule wins.
func (o *Outcome) Levels() config.Levels {
	var levels config.Levels
	for _, r := range o.Rules {
		if levels == nil && len(r.Checks) > 0 {
			levels = config.Levels{}
		}
		maps.Copy(levels, r.Checks)
	}
	return levels
}

// Change finds the change to a key.
func (o *Outcome) Change(key meta.Key) (Change, bool) {
	i, ok := sort.Find(len(o.Changes), func(i int) int { return key.Compare(o.Changes[i].Key) })
	if !ok {
		return Change{}, false
	}
	return o.Changes[i], true
}

// ChangesTo returns the changes to one map.
func (o *Outcome) ChangesTo(m meta.Map) []Change { return changesTo(o.Changes, m) }

// Edits returns the changes to one map that are made in the manifest, not by a policy.
func (o *Outcome) Edits(m meta.Map) []Change {
	if route := o.Fields[m].Route; route != workload.InManifest && route != workload.ByPostRenderer {
		return nil
	}
	return o.ChangesTo(m)
}

// AllEdits returns the edits to both maps.
func (o *Outcome) AllEdits() []Change {
	return slices.Concat(o.Edits(meta.Labels), o.Edits(meta.Annotations))
}

// IsEdited reports whether the manifest changes.
func (o *Outcome) IsEdited() bool {
	return len(o.Edits(meta.Labels))+len(o.Edits(meta.Annotations)) > 0
}

// DeferredIn is what is left to an admission policy for one map.
func (o *Outcome) DeferredIn(m meta.Map) Deferred {
	if o.Deferred == nil {
		return Deferred{}
	}
	return o.Deferred[m]
}

// IsDeferred reports whether the pods need an admission policy.
func (o *Outcome) IsDeferred() bool {
	return !o.DeferredIn(meta.Labels).IsEmpty() || !o.DeferredIn(meta.Annotations).IsEmpty()
}
