package workload

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// MainComponent is the name of a component that is given none.
const MainComponent = "main"

// Component is a declared set of pods, ready to be looked for.
type Component struct {
	config.Component
	Name string
	// declaredAt is where a config declares the component, or nil for a built-in one.
	declaredAt yamlnode.Path

	// at and when both start at each site of scope, the part that they have in common.
	scope, at, when pattern
	selector        pattern
	unless          condition
	fields          [len(meta.Maps)][]string
	podSpec         []string
	reserved        [len(meta.Maps)][]string
}

// compile checks a declaration. Faults are reported below the given path.
func compile(declared config.Component, path yamlnode.Path) (*Component, []config.Fault) {
	c := &Component{Component: declared, Name: cmp.Or(declared.Component, MainComponent), reserved: reservedByMap(declared.Reserved)}
	if c.At != "" && c.Labels == "" && c.Annotations == "" {
		c.Labels, c.Annotations, c.PodSpec = "metadata.labels", "metadata.annotations", cmp.Or(c.PodSpec, "spec")
	}
	var faults []config.Fault
	check := func(field string, err error) {
		if err != nil {
			faults = append(faults, config.Fault{Path: path.Key(field), Reason: err.Error()})
		}
	}
	check("at", parseInto(&c.at, c.At, parsePattern))
	check("when", parseInto(&c.when, c.When, parsePattern))
	check("unless", parseInto(&c.unless, c.Unless, parseCondition))
	check("selector", parseInto(&c.selector, c.Selector, parsePattern))
	check("labels", parseInto(&c.fields[meta.Labels], c.Labels, parseKeys))
	check("annotations", parseInto(&c.fields[meta.Annotations], c.Annotations, parseKeys))
	check("podSpec", parseInto(&c.podSpec, c.PodSpec, parseKeys))
	check("podSelector", c.checkPodSelector())
	if len(faults) == 0 {
		check("at", c.checkFields())
	}

	shared := 0
	for shared < min(len(c.at), len(c.when)) && c.at[shared] == c.when[shared] {
		shared++
	}
	if c.At == "" {
		shared = 0
	}
	c.scope, c.at, c.when = c.when[:shared], c.at[shared:], c.when[shared:]
	return c, faults
}

func parseInto[T any](into *T, text string, parse func(string) (T, error)) (err error) {
	if text == "" {
		return nil
	}
	if *into, err = parse(text); err != nil {
		return fmt.Errorf("bad path %q: %w", text, err)
	}
	return nil
}

func (c *Component) checkFields() error {
	labelKeys, annotationKeys := c.fields[meta.Labels], c.fields[meta.Annotations]
	common := min(len(labelKeys), len(annotationKeys))
	switch {
	case c.At == "" && (c.Labels != "" || c.Annotations != "" || c.PodSpec != ""):
		return errors.New("is missing, but labels, annotations and podSpec are paths below it")
	case c.At == "" && c.When == "" && c.PodSelector == "":
		return errors.New("is missing; say where the pods are described, such as spec.template")
	case c.Labels == itself || c.Annotations == itself:
		return errors.New("must be above the labels and annotations, not the map itself")
	case slices.Contains(labelKeys, "matchLabels"):
		return errors.New("has its labels in a selector, which podmeta never changes; name that under selector")
	case common > 0 && slices.Equal(labelKeys[:common], annotationKeys[:common]):
		return errors.New("has labels and annotations in one place, or one inside the other")
	}
	return nil
}

// HasField reports whether the component has a field for a map, where its `at` exists.
func (c *Component) HasField(m meta.Map) bool { return c.fields[m] != nil }

// sites finds the places in a resource that describe the component's pods. One with no node has pods but no field.
func (c *Component) sites(root site, version string) []site {
	if len(c.Versions) > 0 && !slices.Contains(c.Versions, version) || c.Unless != "" && c.unless.holds(root) {
		return nil
	}
	var sites []site
	for _, scope := range c.scope.follow(root) {
		switch {
		case scope.fault != nil:
			sites = append(sites, scope)
		case scope.node == nil, c.When != "" && !c.when.exists(scope):
		case c.At == "":
			sites = append(sites, site{path: c.firstOf(scope)})
		default:
			for _, s := range c.at.follow(scope) {
				if s.node != nil || s.fault != nil || c.When != "" {
					sites = append(sites, s)
				}
			}
		}
	}
	return sites
}

// firstOf is the path of the first thing that shows that pods without a field exist.
func (c *Component) firstOf(scope site) yamlnode.Path {
	sites := c.when.follow(scope)
	return sites[slices.IndexFunc(sites, func(s site) bool { return s.node != nil })].path
}
