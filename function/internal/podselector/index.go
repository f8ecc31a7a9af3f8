package podselector

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/workload"
)

// Index finds the selectors whose verdict a change of labels turns. It is safe for concurrent use.
type Index struct {
	input *index.Index
	filed map[slot][]*group
}

// slot is where a selector is filed. One that needs some label's value is filed under the rarest such label, and so is
// looked at only for pods that have it. Any other is filed under each value that it refuses or, if it asks only whether
// a key is there, under that key.
type slot struct {
	scope
	label
	reason reason
}

// scope is a namespace, or "" for selectors that may look into any. Pods whose namespace is unknown have one of their own,
// in which every selector is filed.
type scope struct {
	namespace   string
	fromUnknown bool
}

type label struct{ key, value string }

type reason int

const (
	needed reason = iota
	refused
	present
)

// NewIndex files the selectors that mention one of the keys that change.
func NewIndex(users []*Consumer, changing map[string]bool, input *index.Index) *Index {
	groups := groupEqual(users, changing)
	demand := map[label]int{}
	for _, g := range groups {
		for _, r := range g.pods {
			for _, l := range needs(&r) {
				demand[l]++
			}
		}
	}
	x := &Index{input: input, filed: map[slot][]*group{}}
	for _, g := range groups {
		for _, s := range slotsFor(g.pods, demand) {
			for _, s.scope = range g.scopes() {
				x.filed[s] = append(x.filed[s], g)
			}
		}
	}
	return x
}

func groupEqual(users []*Consumer, changing map[string]bool) []*group {
	var groups []*group
	byText := map[string]*group{}
	for _, u := range users {
		if !slices.ContainsFunc(u.pods, func(r labels.Requirement) bool { return changing[r.Key()] }) {
			continue
		}
		text := canonical(u.pods)
		if byText[text] == nil {
			byText[text] = newGroup(len(groups), u.pods)
			groups = append(groups, byText[text])
		}
		byText[text].add(u)
	}
	return groups
}

func canonical(requirements labels.Requirements) string {
	texts := make([]string, len(requirements))
	for i := range requirements {
		texts[i] = requirements[i].String()
	}
	slices.Sort(texts)
	return strings.Join(texts, "\n")
}

// needs lists the labels of which a pod must have one to meet a requirement.
func needs(r *labels.Requirement) []label {
	if !workload.NeedsValue(r) {
		return nil
	}
	return labelsOf(r)
}

func labelsOf(r *labels.Requirement) []label {
	var all []label
	for _, value := range r.ValuesUnsorted() {
		all = append(all, label{r.Key(), value})
	}
	return all
}

func slotsFor(requirements labels.Requirements, demand map[label]int) []slot {
	var rarest []label
	least := 0
	for _, r := range requirements {
		options, total := needs(&r), 0
		for _, l := range options {
			total += demand[l]
		}
		if options != nil && (rarest == nil || total < least) {
			rarest, least = options, total
		}
	}
	var slots []slot
	for _, l := range rarest {
		slots = append(slots, slot{label: l, reason: needed})
	}
	if rarest != nil {
		return slots
	}
	for _, r := range requirements {
		values := labelsOf(&r)
		for _, l := range values {
			slots = append(slots, slot{label: l, reason: refused})
		}
		if values == nil {
			slots = append(slots, slot{label: label{key: r.Key()}, reason: present})
		}
	}
	return slots
}

// Effects returns the users that would lose a template's pods, and those that would gain them, if its labels became
// after. Changed lists the keys that differ. Workloads' own selectors only ever gain.
func (x *Index) Effects(t *workload.Template, before, after map[string]string, changed []string) (lost, gained ByKey) {
	if len(x.filed) == 0 {
		return nil, nil
	}
	before, after = t.Running(before), t.Running(after)
	for _, g := range x.candidates(t.Resource.Namespace, before, after, changed) {
		was, is := workload.Matches(g.pods, before), workload.Matches(g.pods, after)
		if was == is {
			continue
		}
		// The key to blame is one whose own requirement turns.
		turned := slices.IndexFunc(g.pods, func(r labels.Requirement) bool { return r.Matches(labels.Set(before)) != r.Matches(labels.Set(after)) })
		key := g.pods[turned].Key()
		users := g.usersIn(t.Resource.Namespace, x.input)
		if was {
			lost.join(key, users.others)
		} else {
			gained.join(key, users.others)
			gained.join(key, users.workloads.without(t, canonical(t.Selector) == canonical(g.pods)))
		}
	}
	return lost, gained
}

func (x *Index) candidates(namespace string, before, after map[string]string, changed []string) []*group {
	scopes := []scope{{namespace: namespace}, {}}
	if namespace == "" {
		scopes = []scope{{fromUnknown: true}}
	}
	var groups []*group
	look := func(why reason, key, value string) {
		for _, s := range scopes {
			groups = append(groups, x.filed[slot{s, label{key, value}, why}]...)
		}
	}
	for key, value := range before {
		look(needed, key, value)
	}
	for _, key := range changed {
		old, had := before[key]
		value, has := after[key]
		look(needed, key, value)
		look(refused, key, old)
		look(refused, key, value)
		if had != has {
			look(present, key, "")
		}
	}
	slices.SortFunc(groups, func(a, b *group) int { return cmp.Compare(a.order, b.order) })
	return slices.Compact(groups)
}
