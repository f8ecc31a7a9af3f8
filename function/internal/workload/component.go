package workload

import (
	"cmp"
	"errors"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// MainComponent is the name of a component that is given none.
const MainComponent = "main"

// Component is a declared set of pods, ready to be looked for.
type Component struct {
	config.Component
	Name string
	// declaredIn and declaredAt are where a config declares the component. They are nil for a built-in one.
	declaredIn *config.Config
	declaredAt yamlnode.Path

	// at and when both start at each site of scope, the part that they have in common.
	scope, at, when fieldpath.Pattern
	selector        fieldpath.Pattern
	unless          condition
	fields          [len(meta.Maps)][]string
	podSpec         []string
	reserved        [len(meta.Maps)][]string
}

// WithDefaults fills in the paths that a declaration leaves out.
func WithDefaults(c config.Component) config.Component {
	if c.At != "" && c.Labels == "" && c.Annotations == "" {
		c.Labels, c.Annotations, c.PodSpec = "metadata.labels", "metadata.annotations", cmp.Or(c.PodSpec, "spec")
	}
	return c
}

// compile checks a declaration. Errors are reported below the given path.
func compile(declared config.Component, path yamlnode.Path) (*Component, []*config.FieldError) {
	c := &Component{Component: WithDefaults(declared), Name: cmp.Or(declared.Component, MainComponent), reserved: reservedByMap(declared.Reserved)}
	var errs []*config.FieldError
	check := func(field string, err error) {
		if err != nil {
			errs = append(errs, &config.FieldError{Path: path.Key(field), Reason: err.Error()})
		}
	}
	check("at", parseInto(&c.at, c.At, fieldpath.Parse))
	check("when", parseInto(&c.when, c.When, fieldpath.Parse))
	check("unless", parseInto(&c.unless, c.Unless, parseCondition))
	check("selector", parseInto(&c.selector, c.Selector, fieldpath.Parse))
	check("labels", parseInto(&c.fields[meta.Labels], c.Labels, fieldpath.ParseKeys))
	check("annotations", parseInto(&c.fields[meta.Annotations], c.Annotations, fieldpath.ParseKeys))
	check("podSpec", parseInto(&c.podSpec, c.PodSpec, fieldpath.ParseKeys))
	check("podSelector", c.checkPodSelector())
	if len(errs) == 0 {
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
	return c, errs
}

func parseInto[T any](into *T, text string, parse func(string) (T, error)) (err error) {
	if text != "" {
		*into, err = parse(text)
	}
	return err
}

func (c *Component) checkFields() error {
	labelKeys, annotationKeys := c.fields[meta.Labels], c.fields[meta.Annotations]
	common := min(len(labelKeys), len(annotationKeys))
	switch {
	case c.At == "" && (c.Labels != "" || c.Annotations != "" || c.PodSpec != ""):
		return errors.New("is missing, but labels, annotations and podSpec are paths below it")
	case c.At == "" && c.When == "" && c.PodSelector == "":
		return errors.New("is missing; say where the pods are described, such as spec.template")
	case c.Labels == fieldpath.Itself || c.Annotations == fieldpath.Itself:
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
func (c *Component) sites(root fieldpath.Site, version string) []fieldpath.Site {
	if len(c.Versions) > 0 && !slices.Contains(c.Versions, version) || c.Unless != "" && c.unless.holds(root) {
		return nil
	}
	var sites []fieldpath.Site
	for _, scope := range c.scope.Follow(root) {
		switch {
		case scope.Err != nil:
			sites = append(sites, scope)
		case scope.Node == nil, c.When != "" && !c.when.Exists(scope):
		case c.At == "":
			sites = append(sites, fieldpath.Site{Path: c.firstOf(scope)})
		default:
			for _, s := range c.at.Follow(scope) {
				if s.Node != nil || s.Err != nil || c.When != "" {
					sites = append(sites, s)
				}
			}
		}
	}
	return sites
}

// firstOf is the path of the first thing that shows that pods without a field exist.
func (c *Component) firstOf(scope fieldpath.Site) yamlnode.Path {
	sites := c.when.Follow(scope)
	return sites[slices.IndexFunc(sites, func(s fieldpath.Site) bool { return s.Node != nil })].Path
}
