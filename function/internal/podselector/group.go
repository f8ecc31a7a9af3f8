package podselector

import (
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
)

// group is the users of equal selectors, summed up by where they look.
type group struct {
	order int
	pods  labels.Requirements

	all tally
	// named holds the users by each namespace that they name, and "" those whose own is not known.
	named map[string]*tally
	// selecting holds the users of each namespace selector, in the order of first use.
	selecting  []*selection
	selections map[string]*selection

	mutex sync.Mutex
	known map[string]tally
}

// tally keeps workloads' own selectors apart, since they only ever gain.
type tally struct{ others, workloads Affected }

func (t *tally) join(more *tally) {
	if more != nil {
		t.others.join(more.others)
		t.workloads.join(more.workloads)
	}
}

type selection struct {
	namespaces labels.Requirements
	tally
}

func newGroup(order int, pods labels.Requirements) *group {
	return &group{order: order, pods: pods, named: map[string]*tally{}}
}

func (g *group) add(u *Consumer) {
	one := &tally{others: Affected{First: []*Consumer{u}, Total: 1}}
	if u.Template != nil {
		one = &tally{workloads: one.others}
	}
	g.all.join(one)
	for _, name := range u.reach.names {
		if g.named[name] == nil {
			g.named[name] = &tally{}
		}
		g.named[name].join(one)
	}
	if !u.reach.selected {
		return
	}
	text := canonical(u.reach.requirements)
	if g.selections[text] == nil {
		if g.selections == nil {
			g.selections = map[string]*selection{}
		}
		g.selections[text] = &selection{namespaces: u.reach.requirements}
		g.selecting = append(g.selecting, g.selections[text])
	}
	g.selections[text].join(one)
}

// scopes lists where the group's users may look.
func (g *group) scopes() []scope {
	scopes := []scope{{fromUnknown: true}}
	for name := range g.named {
		scopes = append(scopes, scope{namespace: name})
	}
	if g.selecting != nil && g.named[""] == nil {
		scopes = append(scopes, scope{})
	}
	return scopes
}

// usersIn sums up the users that may look into a namespace. It does so once, however many pods ask.
func (g *group) usersIn(namespace string, input *index.Index) tally {
	if namespace == "" {
		return g.all
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	sum, ok := g.known[namespace]
	if ok {
		return sum
	}
	sum.join(g.named[namespace])
	sum.join(g.named[""])
	set, complete := namespaceLabels(namespace, input)
	for _, s := range g.selecting {
		if mayMatch(s.namespaces, set, complete) {
			sum.join(&s.tally)
		}
	}
	if g.known == nil {
		g.known = map[string]tally{}
	}
	g.known[namespace] = sum
	return sum
}

func namespaceLabels(name string, input *index.Index) (set labels.Set, complete bool) {
	set = labels.Set{}
	definitions := input.Named(workload.NamespaceKind, "", name)
	if definitions != nil {
		maps.Copy(set, definitions.All[len(definitions.All)-1].Set[meta.Labels])
	}
	set[workload.NamespaceNameLabel] = name
	return set, definitions != nil
}

// mayMatch gives a Namespace that is not in the input the benefit of the doubt, but for its name.
func mayMatch(requirements labels.Requirements, set labels.Set, complete bool) bool {
	return !slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
		return (complete || r.Key() == workload.NamespaceNameLabel) && !r.Matches(set)
	})
}
