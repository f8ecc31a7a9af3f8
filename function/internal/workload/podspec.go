package workload

import (
	"cmp"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const containersKey = "containers"

// PodSpec is what every run needs of a pod spec. For anything else in it, ask the index.
type PodSpec struct {
	ServiceAccount string
	// Containers holds the names of the containers, and then those of the init containers.
	Containers  []string
	HostNetwork bool
	// Completes is set if the restart policy lets the pod finish.
	Completes bool
}

// podSpecFields fills a PodSpec. Each function gets only the value that its row names, and the mask is made from the
// same rows, so nothing can be read that was left unparsed.
var podSpecFields = []struct {
	// itemKey is set if the key holds a list; read then gets that key of each item.
	key, itemKey string
	read         func(*PodSpec, *yaml.Node)
}{
	{"serviceAccount", "", readServiceAccount},
	{"serviceAccountName", "", readServiceAccount},
	{"hostNetwork", "", func(s *PodSpec, n *yaml.Node) { s.HostNetwork = yamlnode.IsTrue(n) }},
	{"restartPolicy", "", func(s *PodSpec, n *yaml.Node) {
		s.Completes = yamlnode.Text(n) == "Never" || yamlnode.Text(n) == "OnFailure"
	}},
	{containersKey, "name", readContainer},
	{"initContainers", "name", readContainer},
}

func readServiceAccount(s *PodSpec, n *yaml.Node) {
	s.ServiceAccount = cmp.Or(yamlnode.Text(n), s.ServiceAccount)
}

func readContainer(s *PodSpec, name *yaml.Node) {
	s.Containers = append(s.Containers, yamlnode.Text(name))
}

// readPodSpec returns nil if the node is no map.
func readPodSpec(n *yaml.Node) *PodSpec {
	if !yamlnode.IsMap(n) {
		return nil
	}
	spec := &PodSpec{ServiceAccount: "default"}
	for _, field := range podSpecFields {
		if field.itemKey == "" {
			field.read(spec, yamlnode.Get(n, field.key))
			continue
		}
		for _, item := range yamlnode.Items(n, field.key) {
			if yamlnode.IsMap(item) {
				field.read(spec, yamlnode.Get(item, field.itemKey))
			}
		}
	}
	return spec
}

func maskPodSpec(spec *manifest.FieldMask) {
	for _, field := range podSpecFields {
		if field.itemKey == "" {
			spec.Only(field.key)
		} else {
			spec.Reach(field.key).Only(field.itemKey)
		}
	}
}
