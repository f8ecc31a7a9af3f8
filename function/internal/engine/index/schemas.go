package index

import (
	"maps"

	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// IsCRD reports whether a type is a CustomResourceDefinition of the version whose schemas prune.
func IsCRD(gvk resid.Gvk) bool {
	return gvk.Group == "apiextensions.k8s.io" && gvk.Version == "v1" && gvk.Kind == "CustomResourceDefinition"
}

// Schemas returns the schema of each version of the given kinds, from the input's CRDs. CRDs are large, so a schema
// holds only the way along its kind's paths, and all that it says below their ends.
func (x *Index) Schemas(paths map[workload.GroupKind][]yamlnode.Path) map[resid.Gvk]*yaml.Node {
	if len(paths) == 0 {
		return nil
	}
	specs := collect(x.entriesOf(IsCRD), func(e *entry) (*yaml.Node, bool) {
		wanted := paths[definedKind(e.object)]
		if wanted == nil {
			return nil, false
		}
		tree := x.parse(e.object, schemaMask(wanted))
		if tree == nil {
			return nil, false
		}
		return yamlnode.Get(tree.Root, "spec"), true
	})
	schemas := map[resid.Gvk]*yaml.Node{}
	for _, spec := range specs {
		maps.Copy(schemas, versionSchemas(spec))
	}
	return schemas
}

func schemaMask(paths []yamlnode.Path) *manifest.FieldMask {
	mask := &manifest.FieldMask{}
	mask.Reach("spec", "names")
	for _, path := range paths {
		schema := mask.Reach("spec", "versions", "schema", "openAPIV3Schema")
		for _, step := range path {
			schema.Include("additionalProperties")
			if step.InList {
				schema = schema.Reach("items")
			} else {
				schema = schema.Reach("properties", step.Key)
			}
		}
		schema.Include()
	}
	return mask
}
