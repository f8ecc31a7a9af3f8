package selector

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/workload"
)

// Index finds the selectors whose verdict a change of labels turns. It is safe for concurrent use.
type Index struct {
	namespaces workload.Namespaces
	// A selector that needs some label's value is filed under the rarest such label, and is looked at only for pods that have it.
	byNeed map[label][]*group
	// Any other is filed under each value that it refuses or, if it asks only whether a key is there, under that key.
	byRefusal map[label][]*group
	byKey     map[string][]*group
}

type label struct{ key, value string }

// NewIndex files the selectors that mention one of the keys that change.
func NewIndex(users []*User, changing map[string]bool, namespaces workload.Namespaces) *Index {
	groups := groupEqual(users, changing)
	demand := map[label]int{}
	for _, g := range groups {
		for _, r := range g.pods {
			for _, l := range needs(&r) {
				demand[l]++
			}
		}
	}
	x := &Index{namespaces: namespaces, byNeed: map[label][]*group{}, byRefusal: map[label][]*group{}, byKey: map[string][]*group{}}
	for _, g := range groups {
		x.file(g, demand)
	}
	return x
}

func groupEqual(users []*User, changing map[string]bool) []*group {
	var groups []*group
	byText := map[string]*group{}
	for _, u := range users {
		if !slices.ContainsFunc(u.pods, func(r labels.Requirement) bool { return changing[r.Key()] }) {
			continue
		}
		text := canonical(u.pods)
		if byText[text] == nil {
			byText[text] = &group{order: len(groups), pods: u.pods}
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

func (x *Index) file(g *group, demand map[label]int) {
	var rarest []label
	least := 0
	for _, r := range g.pods {
		needed, total := needs(&r), 0
		for _, l := range needed {
			total += demand[l]
		}
		if needed != nil && (rarest == nil || total < least) {
			rarest, least = needed, total
		}
	}
	for _, l := range rarest {
		x.byNeed[l] = append(x.byNeed[l], g)
	}
	if rarest != nil {
		return
	}
	for _, r := range g.pods {
		refused := labelsOf(&r)
		for _, l := range refused {
			x.byRefusal[l] = append(x.byRefusal[l], g)
		}
		if refused == nil {
			x.byKey[r.Key()] = append(x.byKey[r.Key()], g)
		}
	}
}

// Effects returns the users that would lose a template's pods, and those that would gain them, if its labels became
// after. Changed lists the keys that differ. Workloads' own selectors only ever gain.
func (x *Index) Effects(t *workload.Template, before, after map[string]string, changed []string) (lost, gained ByKey) {
	for _, g := range x.candidates(before, after, changed) {
		was, is := workload.Matches(g.pods, before), workload.Matches(g.pods, after)
		if was == is {
			continue
		}
		// The key to blame is one whose own requirement turns.
		turned := slices.IndexFunc(g.pods, func(r labels.Requirement) bool { return r.Matches(labels.Set(before)) != r.Matches(labels.Set(after)) })
		key := g.pods[turned].Key()
		others, workloads := g.usersIn(t.Resource.Namespace, x.namespaces)
		if was {
			lost.join(key, others)
		} else {
			gained.join(key, others)
			gained.join(key, workloads.without(t, canonical(t.Selector) == canonical(g.pods)))
		}
	}
	return lost, gained
}

func (x *Index) candidates(before, after map[string]string, changed []string) []*group {
	if len(x.byNeed)+len(x.byRefusal)+len(x.byKey) == 0 {
		return nil
	}
	var groups []*group
	for key, value := range before {
		groups = append(groups, x.byNeed[label{key, value}]...)
	}
	for _, key := range changed {
		old, had := before[key]
		value, has := after[key]
		groups = append(groups, x.byNeed[label{key, value}]...)
		groups = append(groups, x.byRefusal[label{key, old}]...)
		groups = append(groups, x.byRefusal[label{key, value}]...)
		if had != has {
			groups = append(groups, x.byKey[key]...)
		}
	}
	slices.SortFunc(groups, func(a, b *group) int { return cmp.Compare(a.order, b.order) })
	return slices.Compact(groups)
}
