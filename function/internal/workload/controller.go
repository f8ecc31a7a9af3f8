package workload

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"podmeta.dev/podmeta/function/internal/meta"
)

const namePlaceholder = "{name}"

// podsName is what namePlaceholder stands for in a declaration.
func (t *Template) podsName() string {
	if t.Component.name != nil {
		return t.Name
	}
	return t.Resource.Name
}

// ImmutableKind is the kind of the object that refuses a change to the template, if its component is immutable.
func (t *Template) ImmutableKind() string { return cmp.Or(t.Component.ImmutableKind, t.Resource.Kind) }

// ReservedIn lists the keys of one map that the component's controller owns.
func (c *Component) ReservedIn(m meta.Map) []string { return c.reserved[m] }

func reservedByMap(keys []string) [len(meta.Maps)][]string {
	return [...][]string{meta.Labels: keys, meta.Annotations: slices.DeleteFunc(slices.Clone(keys), isCommonName)}
}

// isCommonName reports whether a key is one that anybody may use. Controllers claim those to select by.
func isCommonName(key string) bool {
	return !strings.ContainsAny(key, "./") || strings.HasPrefix(key, "app.kubernetes.io/")
}

// Added returns the value of a label that the controller puts on the pods. It is empty if it cannot be known.
func (t *Template) Added(key string) (value string, ok bool) {
	value, ok = t.Component.Added[key]
	return strings.ReplaceAll(value, namePlaceholder, t.podsName()), ok
}

// Running is the labels of a pod that the controller makes from a template with the given ones.
func (t *Template) Running(set meta.Entries) meta.Entries {
	if len(t.Component.Added) == 0 {
		return set
	}
	added := make([]meta.Entry, 0, len(t.Component.Added)+len(set))
	for key := range t.Component.Added {
		value, _ := t.Added(key)
		added = append(added, meta.Entry{Name: key, Value: value})
	}
	return meta.Sort(append(added, set...))
}

// SelectsByAdded reports whether the workload's own selector uses a label of its controller's, as that of a Job
// which was exported from a cluster, or which takes over another's pods, does.
func (t *Template) SelectsByAdded() bool {
	return slices.ContainsFunc(t.Selector, func(r labels.Requirement) bool {
		_, added := t.Component.Added[r.Key()]
		return added
	})
}

// PodSelector selects the template's running pods. It is empty if the component does not say how.
func (t *Template) PodSelector() (labels.Requirements, error) {
	if t.Component.PodSelector == "" {
		return nil, nil
	}
	return t.Component.podSelectorFor(t.podsName())
}

func (t *Template) implyLabels() {
	requirements, _ := t.PodSelector() // An unusable selector implies nothing.
	implied := []meta.Entry{}
	for _, r := range requirements {
		if values := r.ValuesUnsorted(); NeedsValue(&r) && len(values) == 1 {
			implied = append(implied, meta.Entry{Name: r.Key(), Value: values[0]})
		}
	}
	t.Set[meta.Labels] = meta.Sort(implied)
}

func (c *Component) checkPodSelector() error {
	if c.PodSelector == "" {
		return nil
	}
	requirements, err := c.podSelectorFor("name")
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(requirements, func(r labels.Requirement) bool { return NeedsValue(&r) }) {
		return errors.New("must require some label to have a value, or it would match unrelated pods")
	}
	return nil
}

func (c *Component) podSelectorFor(name string) (labels.Requirements, error) {
	if strings.ContainsAny(name, ",()!=<> ") || name == "" && strings.Contains(c.PodSelector, namePlaceholder) {
		return nil, fmt.Errorf("the name %q cannot be a label's value", name)
	}
	requirements, err := labels.ParseToRequirements(strings.ReplaceAll(c.PodSelector, namePlaceholder, name))
	if slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
		return r.Operator() == selection.GreaterThan || r.Operator() == selection.LessThan
	}) {
		return nil, errors.New("the API has no < or > in label selectors")
	}
	return requirements, err
}
