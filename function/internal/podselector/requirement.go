package podselector

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"podmeta.dev/podmeta/function/internal/workload"
)

// subject is what a requirement is about. Names are treated as labels, under nameKey.
type subject uint8

const (
	namespaceName subject = iota
	namespaceLabels
	accountName
	accountLabels
	podLabels
)

const nameKey = "name"

// subjects is a set of subjects.
type subjects uint8

func (s subjects) has(about subject) bool      { return s&(1<<about) != 0 }
func (s subjects) with(about subject) subjects { return s | 1<<about }

// requirement is a requirement of a label selector, with what it is about.
type requirement struct {
	labels.Requirement
	about subject
	// inherited is set if it comes from another resource, which answers for it.
	inherited bool
}

// about applies requirements to a subject.
func about(what subject, requirements labels.Requirements) []requirement {
	all := make([]requirement, len(requirements))
	for i, r := range requirements {
		all[i] = requirement{Requirement: r, about: what}.byName()
	}
	return all
}

// byName turns a requirement on the label that holds a Namespace's name into one on the name, which is known even if
// the Namespace is not in the input.
func (r requirement) byName() requirement {
	if r.about == namespaceLabels && r.Key() == workload.NamespaceNameLabel {
		return r.moved(namespaceName, nameKey)
	}
	return r
}

func newRequirement(what subject, key string, operator selection.Operator, values []string) requirement {
	// A requirement that fails validation, such as one with a placeholder, still matches as text.
	r, _ := labels.NewRequirement(key, operator, values)
	return requirement{Requirement: *r, about: what}
}

func inNamespaces(names ...string) requirement {
	return newRequirement(namespaceName, nameKey, selection.In, names)
}

// moved asks the same of another key.
func (r requirement) moved(to subject, key string) requirement {
	return newRequirement(to, key, r.Operator(), r.ValuesUnsorted())
}

func (r requirement) id() string {
	values := r.ValuesUnsorted()
	slices.Sort(values)
	return string('0'+rune(r.about)) + r.Key() + "\x00" + string(r.Operator()) + "\x00" + strings.Join(values, "\x00")
}

func (r requirement) needsValue() bool { return workload.NeedsValue(&r.Requirement) }

// label is something that a pod has, by which selectors and pods are looked up.
type label struct {
	about      subject
	form       labelForm
	key, value string
}

// labelForm says what a label stands for.
type labelForm uint8

const (
	hasValue labelForm = iota
	hasKey

	// These stand for what happens to a label, and are found only in a query.
	leavesValue
	takesValue
	changesKey
	mentionsKey
	removesKey
	movesIn
	movesOut

	// This is for finding the pods of a selector that needs no label.
	isVisible

	// These are for finding pods that nearly match.
	hasValueUnderAnyKey
	ofWorkload
	notAllKnown
)

// needs lists the labels of which a pod must have one to meet the requirement. It is nil if a pod without any can.
func (r requirement) needs() []label {
	switch {
	case r.needsValue():
		return r.values(hasValue)
	case r.Operator() == selection.Exists:
		return []label{{about: r.about, form: hasKey, key: r.Key()}}
	}
	return nil
}

// values makes a label of each value that the requirement lists.
func (r requirement) values(form labelForm) []label {
	values := r.ValuesUnsorted()
	slices.Sort(values)
	all := make([]label, 0, len(values))
	for _, value := range slices.Compact(values) {
		all = append(all, label{r.about, form, r.Key(), value})
	}
	return all
}
