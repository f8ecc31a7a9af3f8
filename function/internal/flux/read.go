package flux

import (
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Read finds podmeta's entry at the site of a release's post-renderers.
func Read(list fieldpath.Site) (*PostRenderer, *fieldpath.ShapeError) {
	renderer := &PostRenderer{Keys: map[config.Lifecycle]Keys{}, Index: -1, IsLast: true}
	if list.Node != nil && !yamlnode.IsList(list.Node) {
		list = list.Misshapen("a list")
	}
	entries := yamlnode.Items(list.Node)
	for i, entry := range entries {
		patches := parsePatches(entry)
		if !slices.ContainsFunc(patches, isOurs) {
			continue
		}
		site := fieldpath.Site{Path: list.Path.Index(i)}
		if renderer.Index >= 0 {
			return nil, site.Fail(entry, fmt.Sprintf("%s is a second post-renderer with patches named %s; delete one of the two", site.Path, patchName)).Err
		}
		renderer.Index, renderer.IsLast = i, i == len(entries)-1
		if !renderer.read(entry, patches) {
			return nil, site.Fail(entry, fmt.Sprintf("%s is podmeta's own post-renderer, but holds more than podmeta writes, which an edit would lose; "+
				"move that into an entry before it, and give its patches another name than %s", site.Path, patchName)).Err
		}
	}
	return renderer, list.Err
}

// parsePatches returns a tree for each patch of an entry. It is nil for one that cannot be podmeta's.
func parsePatches(entry *yaml.Node) []*yaml.Node {
	var trees []*yaml.Node
	for _, patch := range yamlnode.Items(entry, "kustomize", "patches") {
		trees = append(trees, parsePatch(yamlnode.Text(patch, "patch")))
	}
	return trees
}

func parsePatch(text string) *yaml.Node {
	if !strings.Contains(text, patchName) {
		return nil
	}
	// A patch that cannot be parsed is the user's, and Flux will say what is wrong with it.
	file, err := manifest.Read("patch", strings.NewReader(text))
	if err != nil {
		return nil
	}
	if tree, err := file.Document(); tree != nil && err == nil {
		return tree.Root
	}
	return nil
}

func isOurs(patch *yaml.Node) bool { return yamlnode.Text(patch, "metadata", "name") == patchName }

// read takes in the entry's keys, and reports whether writing them back would give the same entry.
func (p *PostRenderer) read(entry *yaml.Node, patches []*yaml.Node) bool {
	written := yamlnode.Items(entry, "kustomize", "patches")
	for i, patch := range patches {
		for _, t := range targets {
			if yamlnode.Equal(t.selector(), yamlnode.Get(written[i], "target")) {
				p.Keys[t.lifecycle] = readKeys(yamlnode.Get(patch, t.metadata...))
			}
		}
	}
	next := 0
	for _, t := range targets {
		wanted := t.patch(p.Keys[t.lifecycle])
		if wanted == nil {
			continue
		}
		if next == len(patches) || !yamlnode.Equal(patches[next], wanted) ||
			!yamlnode.Equal(yamlnode.Get(written[next], "target"), t.selector()) || !hasOnly(written[next], "target", "patch") {
			return false
		}
		next++
	}
	return next == len(patches) && hasOnly(entry, "kustomize") && hasOnly(yamlnode.Get(entry, "kustomize"), "patches")
}

// hasOnly reports whether a map has no other keys than the given ones.
func hasOnly(n *yaml.Node, keys ...string) bool {
	for key := range yamlnode.Entries(n) {
		if !slices.Contains(keys, key.Value) {
			return false
		}
	}
	return true
}

func readKeys(metadata *yaml.Node) Keys {
	keys := Keys{Removed: map[meta.Key]bool{}}
	for _, m := range meta.Maps {
		set := []meta.Entry{}
		for key, value := range yamlnode.Entries(yamlnode.Get(metadata, m.String())) {
			if yamlnode.IsNull(value) {
				keys.Removed[meta.Key{Map: m, Name: key.Value}] = true
			} else {
				set = append(set, meta.Entry{Name: key.Value, Value: value.Value})
			}
		}
		keys.Set[m] = meta.Sort(set)
	}
	return keys
}
