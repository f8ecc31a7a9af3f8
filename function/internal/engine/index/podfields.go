package index

import (
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// findPodFields gives each unknown type the field that its CRD names for pods. A CRD is parsed only if the input has a
// resource of its kind, podmeta does not know that kind, and the CRD's text has such a name.
func (x *Index) findPodFields() {
	unknown := map[workload.GroupKind][]*objectType{}
	for _, t := range x.types {
		if kind := workload.GroupKindOf(t.Gvk); t.Workload == nil && workload.IsCustom(t.Gvk) {
			unknown[kind] = append(unknown[kind], t)
		}
	}
	if len(unknown) == 0 {
		return
	}
	mask := &manifest.FieldMask{}
	mask.Reach("spec", "names")
	mask.Include("spec", "versions", "schema")
	for _, e := range x.entriesOf(IsCRD) {
		types := unknown[definedKind(e.object)]
		if types == nil || !workload.MayHavePodField(e.object) {
			continue
		}
		if tree := x.parse(e.object, mask); tree != nil {
			schemas := versionSchemas(yamlnode.Get(tree.Root, "spec"))
			for _, t := range types {
				// The greater one wins, so that the order of two CRDs for one kind does not matter.
				t.PodFieldInCRD = max(t.PodFieldInCRD, workload.PodFieldInSchema(schemas[t.Gvk]))
			}
		}
	}
}

func definedKind(crd *manifest.Object) workload.GroupKind {
	group, _ := crd.Peek("spec", "group")
	kind, _ := crd.Peek("spec", "names", "kind")
	return workload.GroupKind{Group: group, Kind: kind}
}

// versionSchemas returns the schema of each version in a CRD's spec.
func versionSchemas(spec *yaml.Node) map[resid.Gvk]*yaml.Node {
	schemas := map[resid.Gvk]*yaml.Node{}
	for _, version := range yamlnode.Items(spec, "versions") {
		gvk := resid.Gvk{Group: yamlnode.Text(spec, "group"), Version: yamlnode.Text(version, "name"), Kind: yamlnode.Text(spec, "names", "kind")}
		schemas[gvk] = yamlnode.Get(version, "schema", "openAPIV3Schema")
	}
	return schemas
}
