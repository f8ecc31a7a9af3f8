package workload

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/manifest"
)

// sopsKey is where sops keeps its own data in a file that it has encrypted.
const sopsKey = "sops"

// MetadataMask is all that Read needs of a resource that describes no pods.
func MetadataMask() *manifest.FieldMask {
	mask := &manifest.FieldMask{}
	for _, key := range []string{"name", "generateName", "namespace", "labels", "annotations", "ownerReferences"} {
		mask.Include("metadata", key)
	}
	mask.Reach(sopsKey)
	return mask
}

// maskFor is all that Read needs of a resource with the given components. It is made from the same paths that Read follows.
func maskFor(components []*Component) *manifest.FieldMask {
	mask := MetadataMask()
	for _, c := range components {
		c.mask(mask)
	}
	// This comes last, so that a pod spec through which some other path goes keeps all its keys.
	for _, c := range components {
		if c.PodSpec != "" {
			maskPodSpec(slices.Concat(c.scope, c.at).Reach(mask).Reach(c.podSpec...))
		}
	}
	return mask
}
