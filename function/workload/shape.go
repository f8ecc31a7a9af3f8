package workload

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/openapi"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// ShapeKey is a key that every pod template found by its shape has.
const ShapeKey = "containers"

// IsCustom reports whether a kind is not one of Kubernetes' own.
func IsCustom(gvk resid.Gvk) bool {
	if !strings.Contains(gvk.Group, ".") {
		return false
	}
	_, own := openapi.IsNamespaceScoped(gvk.AsTypeMeta())
	return !own
}

// byShape finds the nested objects that have a spec.containers list, outside the resource's status.
func byShape(root *yaml.Node) (*Component, []site) {
	var paths []yamlnode.Path
	for key, value := range yamlnode.Entries(root) {
		if key.Value != "status" && key.Value != "metadata" {
			paths = appendShapes(paths, value, yamlnode.Keys(key.Value))
		}
	}
	if paths == nil {
		return nil, nil
	}
	sites := make([]site, len(paths))
	for i, path := range paths {
		sites[i] = retrace(root, path)
	}
	component, _ := compile(config.Component{At: itself}, nil)
	return component, sites
}

// appendShapes reuses one path for the whole search, and copies it for each find.
func appendShapes(found []yamlnode.Path, n *yaml.Node, path yamlnode.Path) []yamlnode.Path {
	if yamlnode.IsList(yamlnode.Get(n, "spec", ShapeKey)) {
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

// retrace follows a path with the checks that any way to a template gets.
func retrace(root *yaml.Node, path yamlnode.Path) site {
	s := site{node: root}
	for _, step := range path {
		if step.InList {
			s = site{node: yamlnode.Items(s.node)[step.Index], path: s.path.Index(step.Index)}
		} else if s = s.enter(step.Key); s.node == nil {
			break
		}
	}
	return s
}
