package workload

import (
	"cmp"
	"errors"
	"slices"
	"sync/atomic"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// MainComponent is the name of a component that is given none.
const MainComponent = "main"

// Component is a declared set of pods, ready to be looked for.
type Component struct {
	config.Component
	Name string
	// PodField is set if the component stands for the pods of an unknown kind, of which nothing but a field's name tells.
	PodField *PodField
	// declaredIn and declaredAt are where a config declares the component. They are nil for a built-in one.
	declaredIn *config.Config
	declaredAt yamlnode.Path

	// at and when both start at each site of scope, the part that they have in common.
	scope, at    fieldpath.Pattern
	when, unless fieldpath.Condition
	// These start at the resource's root.
	resources, selector, name, namespace, winningLabels, inheritsFrom fieldpath.Pattern
	inheritsUnless                                                    fieldpath.Condition

	fields   [len(meta.Maps)][]string
	podSpec  []string
	reserved [len(meta.Maps)][]string

	lastPaths *atomic.Pointer[paths]
}

// paths is where a template and its fields are.
type paths struct {
	template yamlnode.Path
	fields   [len(meta.Maps)]yamlnode.Path
}

// pathsAt lets templates share their paths. Most of a component's are at the same one, in each resource.
func (c *Component) pathsAt(at yamlnode.Path) *paths {
	p := c.lastPaths.Load()
	if p == nil || !slices.Equal(p.template, at) {
		p = &paths{template: at}
		for m, keys := range c.fields {
			p.fields[m] = at.Key(keys...)
		}
		c.lastPaths.Store(p)
	}
	return p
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
	c.lastPaths = &atomic.Pointer[paths]{}
	var errs []*config.FieldError
	check := func(field string, err error) {
		if err != nil {
			errs = append(errs, &config.FieldError{Path: path.Key(field), Reason: err.Error()})
		}
	}
	check("at", parseInto(&c.at, c.At, fieldpath.Parse))
	check("when", parseInto(&c.when, c.When, fieldpath.ParseCondition))
	check("unless", parseInto(&c.unless, c.Unless, fieldpath.ParseCondition))
	check("selector", parseInto(&c.selector, c.Selector, fieldpath.Parse))
	check("resources", parseInto(&c.resources, c.Resources, fieldpath.Parse))
	if c.Resources == fieldpath.Itself {
		check("resources", errors.New("must lead to something inside the resource"))
	}
	check("nameAt", parseInto(&c.name, c.NameAt, fieldpath.Parse))
	check("namespaceAt", parseInto(&c.namespace, c.NamespaceAt, fieldpath.Parse))
	check("winningLabels", parseInto(&c.winningLabels, c.WinningLabels, fieldpath.Parse))
	check("inherits", c.compileInherits())
	check("labels", parseInto(&c.fields[meta.Labels], c.Labels, fieldpath.ParseKeys))
	check("annotations", parseInto(&c.fields[meta.Annotations], c.Annotations, fieldpath.ParseKeys))
	check("podSpec", parseInto(&c.podSpec, c.PodSpec, fieldpath.ParseKeys))
	check("podSelector", c.checkPodSelector())
	if len(errs) == 0 {
		check("at", c.checkFields())
	}
	c.scope, c.when = c.when.CutCommonStart(c.at)
	c.at = c.at[len(c.scope):]
	return c, errs
}

func parseInto[T any](into *T, text string, parse func(string) (T, error)) (err error) {
	if text != "" {
		*into, err = parse(text)
	}
	return err
}

func (c *Component) compileInherits() error {
	switch {
	case c.Inherits == nil:
		return nil
	case c.Inherits.Kind == "" || c.Inherits.NameAt == "":
		return errors.New("needs kind and nameAt, which tell the other resource")
	}
	return errors.Join(
		parseInto(&c.inheritsFrom, c.Inherits.NameAt, fieldpath.Parse), parseInto(&c.inheritsUnless, c.Inherits.Unless, fieldpath.ParseCondition))
}

func (c *Component) checkFields() error {
	labelKeys, annotationKeys := c.fields[meta.Labels], c.fields[meta.Annotations]
	common := min(len(labelKeys), len(annotationKeys))
	switch {
	case c.Resources != "" && (c.At != "" || c.When != "" || c.PodSelector != ""):
		return errors.New("cannot stand beside resources, and neither can when or podSelector: each resource's own kind says where its pods are")
	case c.At == "" && (c.Labels != "" || c.Annotations != "" || c.PodSpec != ""):
		return errors.New("is missing, but labels, annotations and podSpec are paths below it")
	case c.At == "" && c.When == "" && c.PodSelector == "" && c.Resources == "":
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

// WinningLabelsPath leads to the labels that win over a template's. It is nil if there are none.
func (t *Template) WinningLabelsPath() fieldpath.Pattern {
	return t.Component.winningLabels.Along(t.Path)
}

// mask adds all that is read of the component, but for its pod spec.
func (c *Component) mask(mask *manifest.FieldMask) {
	c.when.Reach(c.scope.Reach(mask))
	c.unless.Reach(mask)
	c.inheritsUnless.Reach(mask)
	for _, whole := range []fieldpath.Pattern{c.selector, c.resources} {
		if whole != nil {
			whole.Reach(mask).Include()
		}
	}
	for _, scalar := range []fieldpath.Pattern{c.name, c.namespace, c.inheritsFrom} {
		scalar.Reach(mask)
	}
	path := slices.Concat(c.scope, c.at)
	if embedded, ok := cutEnd(path, specTemplate); ok {
		embedded.Reach(mask).Include("metadata")
	}
	at := path.Reach(mask)
	for _, keys := range c.fields {
		if keys != nil {
			at.Include(keys...)
		}
	}
}
