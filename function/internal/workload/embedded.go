package workload

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Embedded is the metadata of a workload that is described inside a resource.
type Embedded struct {
	// Path is nil if there is none.
	Path yamlnode.Path
	Metadata
}

// A template at such a path is part of a workload.
var (
	specTemplate      = pattern{{key: "spec"}, {key: "template"}}
	specTemplateSteps = yamlnode.Keys("spec", "template")
)

// cutEnd returns what comes before a given end, if anything does.
func cutEnd[S ~[]E, E comparable](whole, end S) (S, bool) {
	n := max(len(whole)-len(end), 0)
	return whole[:n], n > 0 && slices.Equal(whole[n:], end)
}

func embeddedAround(template yamlnode.Path, root *yaml.Node) (e Embedded) {
	path, ok := cutEnd(template, specTemplateSteps)
	if !ok {
		return e
	}
	if s := retrace(root, path.Key("metadata")); s.node != nil {
		e.Path = s.path
		for _, m := range meta.Maps {
			e.read(m, yamlnode.Get(s.node, m.String()))
		}
	}
	return e
}
