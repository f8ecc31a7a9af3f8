package host

import (
	"bytes"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// restore returns the config as it was typed, if kustomize has rewritten it and the text can be found.
func (h *Host) restore(arrived *config.Config) *config.Config {
	if !h.kustomize {
		return arrived
	}
	root, file := typedConfig(arrived.Root())
	if root == nil {
		return arrived
	}
	typed := config.Parse(root)
	if file != "" {
		typed.File, typed.Line = file, func(line int) int { return line }
	}
	h.typed = true
	return typed
}

// typedConfig finds the text that a config had before kustomize sent it through JSON, which turns 1.10 into 1.1 and
// rewords timestamps. kustomize runs an exec function or plugin in the folder of the kustomization that lists it, so the
// config is looked for there, and is known by the fact that it turns into the one that arrived.
//
// The root is nil if the config is not found for certain: in a container, or if it is remote or patched. The file is
// empty for a config that stands in the kustomization itself.
func typedConfig(arrived *yaml.Node) (root *yaml.Node, file string) {
	k := onDisk().kustomizationIn(".")
	if k == nil || !yamlnode.IsMap(arrived) {
		return nil, ""
	}
	want := asKustomizeSends(arrived)
	matches := slices.DeleteFunc(k.pluginConfigs(slices.Concat(k.Transformers, k.Validators, k.Generators)), func(c pluginConfig) bool {
		return yamlnode.Text(c.root, "kind") != yamlnode.Text(arrived, "kind") || !bytes.Equal(asKustomizeSends(c.root), want)
	})
	// A transformer and a validator may have one name and differ only in a spelling. Nothing tells which of them this is.
	uncertain := func(c pluginConfig) bool { return c.patched || !yamlnode.Equal(c.root, matches[0].root) }
	if want == nil || len(matches) == 0 || slices.ContainsFunc(matches, uncertain) {
		return nil, ""
	}
	return matches[0].root, matches[0].file
}

// asKustomizeSends encodes a config as kustomize does, or returns nil if it cannot. The annotations are left out,
// because kustomize adds its own and no rule depends on them.
func asKustomizeSends(config *yaml.Node) []byte {
	text, err := yaml.NewRNode(config).MarshalJSON()
	if err != nil {
		return nil
	}
	var sent yaml.RNode
	if sent.UnmarshalJSON(text) != nil || sent.PipeE(yaml.Lookup(yaml.MetadataField), yaml.Clear(yaml.AnnotationsField)) != nil {
		return nil
	}
	text, _ = sent.MarshalJSON() // It has just been JSON.
	return text
}
