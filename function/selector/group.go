package selector

import (
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/finding"
	"podmeta.dev/podmeta/function/meta"
	"podmeta.dev/podmeta/function/workload"
)

// group is the users of equal selectors.
type group struct {
	order int
	pods  labels.Requirements

	all []*User
	// byNamespace holds the users that name their namespaces, and selecting those that also have a namespace selector.
	byNamespace map[string][]*User
	selecting   []*User

	mutex sync.Mutex
	known map[string][2]Affected
}

func (g *group) add(u *User) {
	g.all = append(g.all, u)
	if u.reach.selected {
		g.selecting = append(g.selecting, u)
		return
	}
	if g.byNamespace == nil {
		g.byNamespace = map[string][]*User{}
	}
	for _, name := range u.reach.names {
		g.byNamespace[name] = append(g.byNamespace[name], u)
	}
}

// usersIn sums up the users that may look into a namespace, with workloads' own selectors apart. It does so once for
// each namespace, however many pods ask.
func (g *group) usersIn(namespace string, namespaces workload.Namespaces) (others, workloads Affected) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if sums, ok := g.known[namespace]; ok {
		return sums[0], sums[1]
	}

	users := g.all
	if namespace != "" {
		users = slices.Concat(g.byNamespace[namespace], g.byNamespace[""])
		set, complete := namespaceLabels(namespace, namespaces)
		for _, u := range g.selecting {
			if slices.Contains(u.reach.names, namespace) || mayMatch(u.reach.requirements, set, complete) {
				users = append(users, u)
			}
		}
	}
	for i, u := range users {
		switch {
		case i > 0 && u.isNamedAs(users[i-1]):
		case u.Template != nil:
			workloads.join(Affected{First: []*User{u}, Total: 1})
		default:
			others.join(Affected{First: []*User{u}, Total: 1})
		}
	}
	if g.known == nil {
		g.known = map[string][2]Affected{}
	}
	g.known[namespace] = [2]Affected{others, workloads}
	return others, workloads
}

func namespaceLabels(name string, namespaces workload.Namespaces) (set labels.Set, complete bool) {
	set = labels.Set{workload.NamespaceNameLabel: name}
	if namespaces[name] == nil {
		return set, false
	}
	maps.Copy(set, namespaces[name].Set[meta.Labels])
	return set, true
}

// mayMatch gives a Namespace that is not in the input the benefit of the doubt, but for its name.
func mayMatch(requirements labels.Requirements, set labels.Set, complete bool) bool {
	return !slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
		return (complete || r.Key() == workload.NamespaceNameLabel) && !r.Matches(set)
	})
}

// Affected is a number of users, of which the first few are known.
type Affected struct {
	First []*User
	Total int
}

func (a *Affected) join(more Affected) {
	a.Total += more.Total
	for _, u := range more.First {
		switch {
		case slices.ContainsFunc(a.First, u.isNamedAs):
			a.Total--
		// One more than a message names, in case one is then left out.
		case len(a.First) <= finding.Named:
			a.First = append(a.First, u)
		}
	}
}

// ByKey holds the affected users under the label whose change affects them.
type ByKey map[string]Affected

func (b *ByKey) join(key string, more Affected) {
	if more.Total == 0 {
		return
	}
	if *b == nil {
		*b = ByKey{}
	}
	sum := (*b)[key]
	sum.join(more)
	(*b)[key] = sum
}

// without leaves out a template's own selector, if it is among the users.
func (a Affected) without(t *workload.Template, among bool) Affected {
	if among && a.Total > 0 {
		a.First = slices.DeleteFunc(slices.Clone(a.First), func(u *User) bool { return u.Template == t })
		a.Total--
	}
	return a
}

// String names the first users and counts the rest.
func (a Affected) String() string {
	names := make([]string, len(a.First))
	for i, u := range a.First {
		names[i] = u.String()
	}
	return finding.Few(names, a.Total)
}
