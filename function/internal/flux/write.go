package flux

import (
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Edit is the change to a release that makes its entry hold the given keys, and puts it last.
func (p *PostRenderer) Edit(keys map[config.Lifecycle]Keys) manifest.Edit {
	patches := yamlnode.List()
	for _, t := range targets {
		if patch := t.patch(keys[t.lifecycle]); patch != nil {
			var text strings.Builder
			_ = manifest.WriteDocument(&text, patch) // A Builder does not fail.
			literal := &yaml.Node{Kind: yaml.ScalarNode, Tag: yaml.NodeTagString, Style: yaml.LiteralStyle, Value: text.String()}
			patches.Content = append(patches.Content, yamlnode.Map(yamlnode.Field{Key: "target", Value: t.selector()}, yamlnode.Field{Key: "patch", Value: literal}))
		}
	}
	edit := manifest.Edit{Path: PostRenderersPath, AddItems: []*yaml.Node{yamlnode.Map(yamlnode.MapField("kustomize", yamlnode.Field{Key: "patches", Value: patches}))}}
	if p.Index >= 0 {
		edit.DropItems = []int{p.Index}
	}
	return edit
}

// patch is the strategic merge patch for the target's workloads, or nil if there is nothing to do to them.
func (t target) patch(keys Keys) *yaml.Node {
	var fields []yamlnode.Field
	for _, m := range meta.Maps {
		if entries := keys.entries(m); entries != nil {
			fields = append(fields, yamlnode.MapField(m.String(), entries...))
		}
	}
	if fields == nil {
		return nil
	}
	for _, key := range slices.Backward(t.metadata) {
		fields = []yamlnode.Field{yamlnode.MapField(key, fields...)}
	}
	return yamlnode.Map(
		yamlnode.TextField("apiVersion", t.group+"/v1"),
		yamlnode.TextField("kind", t.kinds[0]),
		yamlnode.MapField("metadata", yamlnode.TextField("name", patchName)),
		fields[0],
	)
}

// entries lists one map's keys in order. A removed key is a null.
func (k Keys) entries(m meta.Map) []yamlnode.Field {
	var entries []yamlnode.Field
	for name, value := range k.Set[m].All() {
		entries = append(entries, yamlnode.Field{Key: name, Value: yamlnode.String(value)})
	}
	for key := range k.Removed {
		if key.Map == m && !k.Has(key) {
			entries = append(entries, yamlnode.Field{Key: key.Name, Value: &yaml.Node{Kind: yaml.ScalarNode, Tag: yaml.NodeTagNull, Value: "null"}})
		}
	}
	slices.SortFunc(entries, func(a, b yamlnode.Field) int { return strings.Compare(a.Key, b.Key) })
	return entries
}
