package workload

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// MayHaveShape is false only if an object certainly holds nothing that has the shape of a pod template.
func MayHaveShape(o *manifest.Object) bool { return o.MayHold(map[string]bool{containersKey: true}) }

// ownGroups are Kubernetes' API groups that have a dot. Custom resources may use other groups under k8s.io.
var ownGroups = []string{
	"admissionregistration", "apiextensions", "apiregistration", "authentication", "authorization", "certificates",
	"coordination", "discovery", "events", "flowcontrol.apiserver", "internal.apiserver", "networking", "node",
	"rbac.authorization", "resource", "scheduling", "storage", "storagemigration",
}

// IsCustom reports whether a kind is not one of Kubernetes' own.
func IsCustom(gvk resid.Gvk) bool {
	name, underK8s := strings.CutSuffix(gvk.Group, ".k8s.io")
	return strings.Contains(gvk.Group, ".") && (!underK8s || !slices.Contains(ownGroups, name))
}

// byShape finds the nested objects that have a spec.containers list, outside the resource's status.
func byShape(root *yaml.Node) (*Component, []fieldpath.Site) {
	var paths []yamlnode.Path
	for key, value := range yamlnode.Entries(root) {
		if key.Value != "status" && key.Value != "metadata" {
			paths = appendShapes(paths, value, yamlnode.Keys(key.Value))
		}
	}
	if paths == nil {
		return nil, nil
	}
	sites := make([]fieldpath.Site, len(paths))
	for i, path := range paths {
		sites[i] = fieldpath.Of(path).First(root)
	}
	component, _ := compile(config.Component{At: fieldpath.Itself}, nil)
	return component, sites
}

// appendShapes reuses one path for the whole search, and copies it for each find.
func appendShapes(found []yamlnode.Path, n *yaml.Node, path yamlnode.Path) []yamlnode.Path {
	if yamlnode.IsList(yamlnode.Get(n, "spec", containersKey)) {
		return append(found, path.Key())
	}
	for i, item := range yamlnode.Items(n) {
		found = appendShapes(found, item, append(path, yamlnode.Step{Index: i, InList: true}))
	}
	for key, value := range yamlnode.Entries(n) {
		if len(value.Content) > 0 && yamlnode.IsScalar(key) {
			found = appendShapes(found, value, append(path, yamlnode.Step{Key: key.Value}))
		}
	}
	return found
}

// selectorBeside takes a selector next to a template for the workload's own, if it matches the pods.
func selectorBeside(t *Template, root *yaml.Node) labels.Requirements {
	selector := ReadSelector(fieldpath.Of(t.Path[:len(t.Path)-1].Key("selector")).First(root).Node)
	if !Matches(selector, t.Set[meta.Labels]) {
		return nil
	}
	return selector
}
