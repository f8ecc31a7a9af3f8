package index

import (
	"iter"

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

// Schemas is what the input's CRDs say about some kinds.
type Schemas struct {
	crds  map[workload.GroupKind]*Definitions
	byCRD map[*workload.Resource]map[resid.Gvk]*yaml.Node
}

// Schemas reads the CRDs of the given kinds. CRDs are large, so a schema holds only the way along its kind's paths, and
// all that it says below their ends.
func (x *Index) Schemas(paths map[workload.GroupKind][]yamlnode.Path) Schemas {
	if len(paths) == 0 {
		return Schemas{}
	}
	type crd struct {
		resource *workload.Resource
		versions map[resid.Gvk]*yaml.Node
	}
	crds := collect(x.entriesOf(IsCRD), func(e *entry) (crd, bool) {
		wanted := paths[definedKind(e.object)]
		if wanted == nil {
			return crd{}, false
		}
		tree := x.parse(e.object, schemaMask(wanted))
		if tree == nil {
			return crd{}, false
		}
		// One without versions is a patch of something else in the CRD, and must not hide the whole one.
		found := crd{x.read(e, tree), versionSchemas(yamlnode.Get(tree.Root, "spec"))}
		return found, found.resource != nil && len(found.versions) > 0
	})
	schemas := Schemas{byCRD: map[*workload.Resource]map[resid.Gvk]*yaml.Node{}}
	resources := make([]*workload.Resource, len(crds))
	for i, found := range crds {
		resources[i], schemas.byCRD[found.resource] = found.resource, found.versions
	}
	schemas.crds = group(resources, func(r *workload.Resource) []workload.GroupKind { return []workload.GroupKind{definedKind(r.Object)} })
	return schemas
}

// For yields each CRD that is nearest to a resource and has its version, with the schema of that version.
func (s Schemas) For(r *workload.Resource) iter.Seq2[*workload.Resource, *yaml.Node] {
	return func(yield func(*workload.Resource, *yaml.Node) bool) {
		for _, crd := range s.crds[r.GroupKind()].Nearest(r) {
			if schema := s.byCRD[crd][r.Gvk]; schema != nil && !yield(crd, schema) {
				return
			}
		}
	}
}

func schemaMask(paths []yamlnode.Path) *manifest.FieldMask {
	mask := workload.MetadataMask()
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
