package workload

import (
	"slices"

	"podmeta.dev/podmeta/function/manifest"
)

// MetadataFocus is all that Read needs of a resource that describes no pods.
func MetadataFocus() *manifest.Focus {
	f := &manifest.Focus{}
	f.Include("metadata")
	return f
}

// focusOn is all that Read needs of a resource with the given components.
func focusOn(components []*Component) *manifest.Focus {
	f := MetadataFocus()
	for _, c := range components {
		f.Reach(slices.Concat(c.scope, c.when).keys()...)
		f.Reach(c.unless.pattern.keys()...)
		if c.Selector != "" {
			f.Include(c.selector.keys()...)
		}
		at := f.Reach(slices.Concat(c.scope, c.at).keys()...)
		for _, keys := range c.fields {
			if keys != nil {
				at.Include(keys...)
			}
		}
		if c.PodSpec != "" {
			spec := at.Reach(c.podSpec...)
			spec.Reach(containersKey)
			spec.Reach(initContainersKey)
			spec.Include(affinityKey)
			spec.Include(spreadKey)
		}
	}
	return f
}

// keys is the pattern as the path of a focus.
func (p pattern) keys() []string {
	var keys []string
	for _, step := range p {
		switch step.kind {
		case intoKey:
			keys = append(keys, step.key)
		case intoValues:
			keys = append(keys, manifest.AnyKey)
		case intoItems:
		}
	}
	return keys
}
