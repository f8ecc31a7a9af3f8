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

// inferredTemplates finds the pods of a kind that the catalog lacks: by their shape, or else by a field's name.
func (f finder) inferredTemplates(podFieldInCRD string) []*Template {
	component, sites := byShape(f.tree.Root)
	if sites == nil {
		component, sites = byName(f.tree.Root, podFieldInCRD)
	}
	var templates []*Template
	for _, site := range sites {
		t := readTemplate(f.resource, f.tree, component, site)
		if component.PodField == nil {
			t.Selector = selectorBeside(t, f.tree.Root)
		}
		templates = append(templates, t)
	}
	return templates
}

func byShape(root *yaml.Node) (*Component, []fieldpath.Site) {
	paths := shapesIn(root)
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

// shapesIn finds the objects in a resource that have a spec.containers list.
func shapesIn(root *yaml.Node) []yamlnode.Path {
	return search(root, func(n *yaml.Node, _ yamlnode.Path) bool {
		return yamlnode.IsList(yamlnode.Get(n, "spec", containersKey))
	})
}

// isSearched reports whether a key at a resource's root may describe pods.
func isSearched(key string) bool { return key != "status" && key != "metadata" }

// search returns the paths of the outermost values in a resource that match.
func search(root *yaml.Node, match func(*yaml.Node, yamlnode.Path) bool) []yamlnode.Path {
	var found []yamlnode.Path
	// One path is reused for the whole search, and copied for each find.
	var visit func(*yaml.Node, yamlnode.Path)
	visit = func(n *yaml.Node, path yamlnode.Path) {
		if yamlnode.IsScalar(n) {
			return
		}
		if match(n, path) {
			found = append(found, path.Key())
			return
		}
		for i, item := range yamlnode.Items(n) {
			visit(item, append(path, yamlnode.Step{Index: i, InList: true}))
		}
		for key, value := range yamlnode.Entries(n) {
			if yamlnode.IsScalar(key) {
				visit(value, append(path, yamlnode.Step{Key: key.Value}))
			}
		}
	}
	for key, value := range yamlnode.Entries(root) {
		if isSearched(key.Value) {
			visit(value, yamlnode.Keys(key.Value))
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
