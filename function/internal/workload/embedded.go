package workload

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Embedded is the metadata of a workload that is described inside a resource.
type Embedded struct {
	Path yamlnode.Path
	Metadata
}

// A template at such a path is part of a workload.
var (
	specTemplate      = fieldpath.Keys("spec", "template")
	specTemplateSteps = yamlnode.Keys("spec", "template")
)

// cutEnd returns what comes before a given end, if anything does.
func cutEnd[S ~[]E, E comparable](whole, end S) (S, bool) {
	n := max(len(whole)-len(end), 0)
	return whole[:n], n > 0 && slices.Equal(whole[n:], end)
}

// embeddedAround returns nil if the template is not part of an embedded workload that has metadata.
func embeddedAround(template yamlnode.Path, root *yaml.Node) *Embedded {
	path, ok := cutEnd(template, specTemplateSteps)
	if !ok {
		return nil
	}
	metadata := fieldpath.Of(path.Key("metadata")).First(root)
	if metadata.Node == nil {
		return nil
	}
	e := &Embedded{Path: metadata.Path}
	for _, m := range meta.Maps {
		e.read(m, yamlnode.Get(metadata.Node, m.String()))
	}
	return e
}
