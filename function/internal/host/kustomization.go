package host

import (
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/yaml"
	k8syaml "sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// store is where files are: on disk, or among the items that kpt sends.
type store struct {
	// read returns the YAML documents of a file, or none if there is no such file.
	read func(file string) []*yaml.Node
	// key is the same for all the names of one file.
	key func(file string) string
}

// kustomization is a kustomization or a Component, with the file that holds it.
type kustomization struct {
	types.Kustomization
	file  string
	store store

	// parents list it as a resource or a component, and components are those that it lists.
	parents, components []*kustomization
	// builders holds the kustomizations whose patches and images apply to what this one lists, itself among them.
	builders func() map[*kustomization]bool
	// settings holds what those set.
	settings func() []Setting
}

// kustomizationIn returns the kustomization of a folder, or nil. It reads as much of a broken one as it can, because
// reporting that is kustomize's job, and a field that podmeta does not know may be one of a newer kustomize.
func (s store) kustomizationIn(folder string) *kustomization {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		file := filepath.Join(folder, name)
		if documents := s.read(file); len(documents) > 0 {
			k := &kustomization{file: file, store: s}
			decodeLeniently(documents[0], &k.Kustomization)
			k.FixKustomization()
			k.addOldPatches(documents[0])
			return k
		}
	}
	return nil
}

// addOldPatches adds to Patches those that are written in a deprecated way.
func (k *kustomization) addOldPatches(document *yaml.Node) {
	k.Patches = append(k.Patches, k.PatchesJson6902...) //nolint:staticcheck // Repositories still use it.
	// Before version 5, kustomize also took bare file names under `patches`.
	k.Patches = append(k.Patches, patchesIn(slices.Concat(yamlnode.Texts(document, "patchesStrategicMerge"), yamlnode.Texts(document, "patches")))...)
}

func patchesIn(files []string) []types.Patch {
	patches := make([]types.Patch, len(files))
	for i, file := range files {
		patches[i].Path = file
	}
	return patches
}

// decodeLeniently fills in the fields that have the right type, and leaves the others empty.
func decodeLeniently[T any](document *yaml.Node, into *T) {
	if text, err := yaml.Marshal(document); err == nil {
		_ = k8syaml.Unmarshal(text, into)
	}
}

// path is the file or folder that an entry of the kustomization names.
func (k *kustomization) path(entry string) string {
	if filepath.IsAbs(entry) {
		return filepath.Clean(entry)
	}
	return filepath.Join(filepath.Dir(k.file), filepath.FromSlash(entry))
}

// key is the key in the store of what an entry names.
func (k *kustomization) key(entry string) string { return k.store.key(k.path(entry)) }

// pluginConfig is a document that configures a transformer or a validator.
type pluginConfig struct {
	root *yaml.Node
	// file is empty for text that stands in the kustomization itself.
	file string
	// patched is set if the config comes through a kustomization that may set values in it.
	patched bool
}

// pluginConfigs lists the documents that entries under `transformers` or `validators` stand for. An entry is YAML text,
// a file, or a folder whose kustomization builds the configs. Remote entries yield nothing.
func (k *kustomization) pluginConfigs(entries []string) []pluginConfig {
	var configs []pluginConfig
	visited := map[string]bool{}
	var follow func(from *kustomization, entries []string, patched bool)
	follow = func(from *kustomization, entries []string, patched bool) {
		for _, entry := range entries {
			path := from.path(entry)
			key := k.store.key(path)
			if visited[key] {
				continue
			}
			visited[key] = true
			file, documents := "", parseDocuments(entry)
			if len(documents) == 0 {
				file, documents = path, k.store.read(path)
			}
			for _, root := range documents {
				configs = append(configs, pluginConfig{root: root, file: file, patched: patched})
			}
			if inner := k.store.kustomizationIn(path); inner != nil {
				follow(inner, inner.Resources, patched || inner.setsValues())
			}
		}
	}
	follow(k, entries, false)
	return configs
}

// setsValues reports whether the kustomization has a field that can write any value into its resources.
func (k *kustomization) setsValues() bool {
	return len(k.Patches)+len(k.Replacements)+len(k.Components)+len(k.Transformers) > 0
}

// parseDocuments returns the maps of a YAML stream, up to the first document that cannot be read. Like kustomize, it
// takes a list for its items.
func parseDocuments(text string) []*yaml.Node {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if decoder.Decode(&document) != nil {
			return slices.DeleteFunc(documents, func(n *yaml.Node) bool { return !yamlnode.IsMap(n) })
		}
		root := document.Content[0]
		if _, excess := yamlnode.Measure(root); excess != nil {
			continue
		}
		if strings.HasSuffix(yamlnode.Text(root, "kind"), "List") {
			documents = append(documents, yamlnode.Items(root, "items")...)
		} else {
			documents = append(documents, root)
		}
	}
}
