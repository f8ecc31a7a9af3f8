package podselector

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// Affected is a number of users, of which the first few are known.
type Affected struct {
	First []*Consumer
	Total int
}

func (a *Affected) join(more Affected) {
	a.Total += more.Total
	for _, u := range more.First {
		switch {
		case slices.ContainsFunc(a.First, u.isNamedAs):
			a.Total--
		// One more than a message names, in case one is then left out.
		case len(a.First) <= phrase.Named:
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
		a.First = slices.DeleteFunc(slices.Clone(a.First), func(u *Consumer) bool { return u.Template == t })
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
	return phrase.Few(names, a.Total)
}
