package workload

import (
	"maps"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// podFields are the names that operators give to fields for their pods. Some kinds use the same names for selectors and
// references, so a name is a reason to warn, but never to edit.
var podFields = map[string]bool{"podLabels": true, "podAnnotations": true, "podMetadata": true, "podTemplate": true}

// MayHavePodField is false only if an object certainly has no field that is named for pods, and defines none.
func MayHavePodField(o *manifest.Object) bool { return o.MayHold(podFields) }

// mayMakePods reports whether an object of an unknown kind has a pod template's shape, or a field that is named for pods.
func mayMakePods(object *yaml.Node) bool { return shapesIn(object) != nil || podFieldIn(object) != nil }

// podFieldIn returns the path of the first map in a resource that is named for pods, or nil.
func podFieldIn(root *yaml.Node) yamlnode.Path {
	found := search(root, func(n *yaml.Node, path yamlnode.Path) bool {
		return podFields[path[len(path)-1].Key] && yamlnode.IsMap(n)
	})
	if found == nil {
		return nil
	}
	return found[0]
}

// PodFieldInSchema returns the path, as a declaration would write it, of a map that a CRD's schema names for pods.
// It takes the one nearest to the root, and is "" if there is none.
func PodFieldInSchema(schema *yaml.Node) string {
	level := map[string]*yaml.Node{}
	for key, property := range yamlnode.Entries(yamlnode.Get(schema, "properties")) {
		if isSearched(key.Value) {
			level[key.Value] = property
		}
	}
	for len(level) > 0 {
		below := map[string]*yaml.Node{}
		for _, path := range slices.Sorted(maps.Keys(level)) {
			for key, property := range yamlnode.Entries(yamlnode.Get(level[path], "properties")) {
				if podFields[key.Value] && yamlnode.Text(property, "type") == "object" {
					return path + "." + key.Value
				}
				below[path+"."+key.Value] = property
			}
			for step, keyword := range map[string]string{"[]": "items", ".*": "additionalProperties"} {
				if each := yamlnode.Get(level[path], keyword); yamlnode.IsMap(each) {
					below[path+step] = each
				}
			}
		}
		level = below
	}
	return ""
}

// byName stands for the pods that a field's name suggests, in the resource or else in its CRD. They have no field.
func byName(root *yaml.Node, inCRD string) (*Component, []fieldpath.Site) {
	path := podFieldIn(root)
	if path == nil && inCRD == "" {
		return nil, nil
	}
	component, _ := compile(config.Component{When: fieldpath.Itself}, nil)
	component.PodField = &PodField{Path: inCRD, InCRD: true}
	if path != nil {
		component.PodField = &PodField{Path: path.String()}
	} else {
		path = yamlnode.Keys("kind")
	}
	return component, []fieldpath.Site{{Path: path}}
}

// PodField is a field of an unknown kind whose name suggests that the kind makes pods.
type PodField struct {
	Path string
	// InCRD is set if only the kind's CRD has the field, and the resource does not.
	InCRD bool
}
