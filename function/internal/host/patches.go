package host

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Patch is how kustomizations apply a file.
type Patch struct {
	// Entries has one for each time that the file is listed. A patch that nothing lists has one that is empty.
	Entries []PatchEntry
	listers Listers
}

// IsListed reports whether any kustomization applies the patch.
func (p *Patch) IsListed() bool { return p.listers != nil }

// PatchEntry is one place where a kustomization lists a patch.
type PatchEntry struct {
	// Target is nil if the patch applies to the resource that has its kind and name.
	Target *types.Selector
	// In is the one kustomization that has the entry.
	In Listers
}

// HasPatches reports whether any kustomization around the input lists a patch.
func (h *Host) HasPatches() bool { return len(h.listings.patches) > 0 }

// listings is what some kustomizations say about files. All names of one file have the same key in it.
type listings struct {
	patches map[string]*Patch
	// resources holds the kustomizations that list each file or folder as a resource.
	resources map[string][]*kustomization
	// folders holds the kustomization of each folder.
	folders                map[string]*kustomization
	kustomizations         []*kustomization
	hasImages, hasSettings bool
}

func listingsOf(kustomizations []*kustomization) listings {
	l := listings{patches: map[string]*Patch{}, resources: map[string][]*kustomization{}, folders: map[string]*kustomization{}, kustomizations: kustomizations}
	for _, k := range kustomizations {
		l.folders[k.key(".")], l.hasImages = k, l.hasImages || len(k.Images) > 0
		l.hasSettings = l.hasSettings || k.ownSettings() != nil
		for _, entry := range k.Resources {
			file := k.key(entry)
			l.resources[file] = append(l.resources[file], k)
		}
		for _, patch := range k.patches() {
			if patch.Path == "" {
				continue
			}
			file := k.key(patch.Path)
			p := cmp.Or(l.patches[file], &Patch{})
			l.patches[file], p.Entries, p.listers = p, append(p.Entries, PatchEntry{patch.Target, Listers{k}}), append(p.listers, k)
		}
	}
	l.link()
	return l
}

// PatchOf returns nil unless an object is a patch. It does not need the object to be parsed.
func (h *Host) PatchOf(o *manifest.Object) *Patch {
	switch {
	case len(h.listings.kustomizations) == 0:
		return nil
	case isPlainFile(o):
		return h.listings.patchOf(o, h.diskFile(o.File().Name).key)
	case hostPathOf(o) == "":
		return nil
	}
	return h.listings.patchOf(o, filepath.FromSlash(h.pathInPackage(o)))
}

// patchOf returns nil unless an object in the file with this key is a patch.
func (l listings) patchOf(o *manifest.Object, key string) *Patch {
	switch {
	case l.resources[key] != nil:
		// Another kustomization may use the file as a patch, but it describes pods that run, which must not be skipped.
		return nil
	case l.patches[key] != nil:
		return l.patches[key]
	case l.covers(key) && lacksSelector(o):
		// Scaffolds come with patches whose entries are commented out. No cluster would take one as a workload.
		return &Patch{Entries: []PatchEntry{{}}}
	}
	return nil
}

// covers reports whether there is a kustomization in a file's folder, or above it.
func (l listings) covers(key string) bool {
	for ; len(l.folders) > 0 && key != filepath.Dir(key); key = filepath.Dir(key) {
		if l.folders[filepath.Dir(key)] != nil {
			return true
		}
	}
	return false
}

// lacksSelector reports whether an object is of a kind that must have a selector, and has none.
func lacksSelector(o *manifest.Object) bool {
	if o.APIVersion != "apps/v1" || !slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"}, o.Kind) {
		return false
	}
	_, found := o.Peek("spec", "selector")
	return !found
}

// patches lists a kustomization's patches, and those of its patch transformers.
func (k *kustomization) patches() []types.Patch {
	patches := slices.Clone(k.Patches)
	for _, c := range k.pluginConfigs(k.Transformers) {
		if yamlnode.Text(c.root, "apiVersion") != konfig.BuiltinPluginApiVersion {
			continue
		}
		// These paths start at the kustomization that runs the transformer, wherever its config is.
		switch yamlnode.Text(c.root, "kind") {
		case "PatchTransformer", "PatchJson6902Transformer":
			var patch types.Patch
			decodeLeniently(c.root, &patch)
			patches = append(patches, patch)
		case "PatchStrategicMergeTransformer":
			patches = append(patches, patchesIn(yamlnode.Texts(c.root, "paths"))...)
		}
	}
	return patches
}

// listingsAmong reads the kustomizations that kpt sends as items. The keys are paths in the package.
func (h *Host) listingsAmong(objects []*manifest.Object) listings {
	byFile := sync.OnceValue(func() map[string][]*manifest.Object {
		files := map[string][]*manifest.Object{}
		for _, o := range objects {
			files[h.pathInPackage(o)] = append(files[h.pathInPackage(o)], o)
		}
		return files
	})
	read := func(file string) (documents []*yaml.Node) {
		for _, o := range byFile()[filepath.ToSlash(file)] {
			if tree, err := o.Parse(nil); err == nil && yamlnode.IsMap(tree.Root) {
				documents = append(documents, tree.Root)
			}
		}
		return documents
	}

	items, folders := store{read: read, key: filepath.Clean}, map[string]bool{}
	for _, o := range objects {
		if o.Kind == "" || o.Kind == types.KustomizationKind || o.Kind == types.ComponentKind {
			folders[filepath.Dir(h.pathInPackage(o))] = true
		}
	}
	var found []*kustomization
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		if k := items.kustomizationIn(folder); k != nil {
			found = append(found, k)
		}
	}
	return listingsOf(found)
}
