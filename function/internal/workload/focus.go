package workload

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/manifest"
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
		slices.Concat(c.scope, c.when).reach(f)
		c.unless.pattern.reach(f)
		if c.Selector != "" {
			c.selector.reach(f).Include()
		}
		if embedded, ok := cutEnd(slices.Concat(c.scope, c.at), specTemplate); ok {
			embedded.reach(f).Include("metadata")
		}
		at := slices.Concat(c.scope, c.at).reach(f)
		for _, keys := range c.fields {
			if keys != nil {
				at.Include(keys...)
			}
		}
	}
	// Last, so that a pod spec through which some other path goes keeps all its keys.
	for _, c := range components {
		if c.PodSpec != "" {
			spec := slices.Concat(c.scope, c.at).reach(f).Reach(c.podSpec...)
			spec.Only(serviceAccountKey, legacyAccountKey, hostNetworkKey, restartPolicyKey, affinityKey, spreadKey)
			spec.Reach(containersKey).Only(nameKey)
			spec.Reach(initContainersKey).Only(nameKey)
		}
	}
	return f
}

// reach brings the pattern's way into focus, and returns the focus at its end.
func (p pattern) reach(f *manifest.Focus) *manifest.Focus {
	for _, step := range p {
		switch {
		case step.kind == intoKey:
			f = f.Reach(step.key)
		case step.kind == intoValues:
			f = f.Reach(manifest.AnyKey)
		case step.key != "":
			f.Reach(step.key)
		}
	}
	return f
}
