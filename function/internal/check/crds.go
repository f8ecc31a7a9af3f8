package check

import (
	"cmp"
	"slices"

	"github.com/sourcegraph/conc/iter"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// IsCRD reports whether a type is a CustomResourceDefinition of the version whose schemas prune.
func IsCRD(gvk resid.Gvk) bool {
	return gvk.Group == "apiextensions.k8s.io" && gvk.Version == "v1" && gvk.Kind == "CustomResourceDefinition"
}

// schemasFor finds the schema of each custom type that is edited. CRDs are large, so no others are parsed.
func schemasFor(outcomes []*rule.Outcome, crds []*manifest.Object) (map[resid.Gvk]*yaml.Node, []*manifest.Fault) {
	edited := map[resid.Gvk]*manifest.Focus{}
	for _, o := range outcomes {
		if kind := (resid.Gvk{Group: o.Resource.Group, Kind: o.Resource.Kind}); len(crds) > 0 && o.IsEdited() && workload.IsCustom(o.Resource.Gvk) {
			edited[kind] = cmp.Or(edited[kind], &manifest.Focus{Trusting: true})
			focusOnFields(edited[kind], o)
		}
	}
	if len(edited) == 0 {
		return nil, nil
	}
	specs := iter.Map(crds, func(each **manifest.Object) *yaml.Node {
		crd := *each
		focus := edited[resid.Gvk{Group: crd.Peek("spec", "group"), Kind: crd.Peek("spec", "names", "kind")}]
		if focus == nil {
			return nil
		}
		return yamlnode.Get(crd.Focus(focus), "spec")
	})

	schemas := map[resid.Gvk]*yaml.Node{}
	var faults []*manifest.Fault
	for i, spec := range specs {
		if fault := crds[i].Fault(); fault != nil {
			faults = append(faults, fault)
		}
		for _, version := range yamlnode.Items(spec, "versions") {
			gvk := resid.Gvk{Group: yamlnode.Text(spec, "group"), Version: yamlnode.Text(version, "name"), Kind: yamlnode.Text(spec, "names", "kind")}
			schemas[gvk] = yamlnode.Get(version, "schema", "openAPIV3Schema")
		}
	}
	return schemas, slices.Compact(faults)
}

// focusOnFields adds to a focus on a CRD the way to a template's fields, and all that is said of what podmeta writes.
func focusOnFields(crd *manifest.Focus, o *rule.Outcome) {
	crd.Reach("spec", "names")
	for _, field := range o.Fields {
		if field.Path == nil {
			continue
		}
		schema := crd.Reach("spec", "versions", "schema", "openAPIV3Schema")
		for _, step := range field.Path[:min(field.Existing+1, len(field.Path))] {
			schema.Include("additionalProperties")
			if step.InList {
				schema = schema.Reach("items")
			} else {
				schema = schema.Reach("properties", step.Key)
			}
		}
		schema.Include()
	}
}
