package host

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Patch is how a kustomization applies a file. If several list the file, it is how the first does.
type Patch struct {
	// Target is nil if the patch applies to the resource that has its kind and name.
	Target *types.Selector
}

// patchFiles holds the files that kustomizations list as patches.
type patchFiles map[string]*Patch

// patchesOnDisk reads the kustomizations that are in the given folders, or in any folder above one. Its keys are real paths.
func patchesOnDisk(folders []string) patchFiles {
	var found []*kustomization
	visited := map[string]bool{}
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		// kustomize resolves the links to a folder before it reads the paths in its kustomization.
		for folder = realPath(folder); !visited[folder]; folder = filepath.Dir(folder) {
			visited[folder] = true
			if k := kustomizationIn(folder, readFromDisk); k != nil {
				found = append(found, k)
			}
		}
	}
	return listedAsPatches(found, realPath)
}

// realPath is the absolute path of a file, with links resolved if it exists.
func realPath(file string) string {
	if working, err := os.Getwd(); err == nil && !filepath.IsAbs(file) {
		// Join would take a leading .. from the path of a link, where the system takes it from the folder itself.
		file = working + string(filepath.Separator) + file
	}
	if resolved, err := filepath.EvalSymlinks(file); err == nil {
		return resolved
	}
	return filepath.Clean(file)
}

// patchesAmong reads the kustomizations that kpt sends as items. Its keys are paths in the package.
func (h *Host) patchesAmong(objects []*manifest.Object) patchFiles {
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

	folders := map[string]bool{}
	for _, o := range objects {
		// A kustomization may leave out its kind.
		if o.Kind == "" || o.Kind == types.KustomizationKind || o.Kind == types.ComponentKind {
			folders[filepath.Dir(h.pathInPackage(o))] = true
		}
	}
	var found []*kustomization
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		if k := kustomizationIn(folder, read); k != nil {
			found = append(found, k)
		}
	}
	return listedAsPatches(found, filepath.ToSlash)
}

// listedAsPatches collects the patches of some kustomizations, under a key that is the same for all names of a file.
// A file that is also listed as a resource counts as no patch: it describes pods that run, which must not be skipped.
func listedAsPatches(kustomizations []*kustomization, key func(file string) string) patchFiles {
	files := patchFiles{}
	for _, k := range slices.Backward(kustomizations) {
		for _, patch := range slices.Backward(k.patches()) {
			if patch.Path != "" {
				files[key(k.path(patch.Path))] = &Patch{Target: patch.Target}
			}
		}
	}
	for _, k := range kustomizations {
		for _, entry := range k.Resources {
			if len(files) > 0 {
				delete(files, key(k.path(entry)))
			}
		}
	}
	return files
}

// patches lists a kustomization's patches, in all the ways that there are to write one.
func (k *kustomization) patches() []types.Patch {
	patches := slices.Concat(k.Patches, k.PatchesJson6902)
	files := slices.Clone(k.oldPatches)
	for _, entry := range k.PatchesStrategicMerge {
		files = append(files, string(entry))
	}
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
			files = append(files, yamlnode.Texts(c.root, "paths")...)
		}
	}
	for _, file := range files {
		patches = append(patches, types.Patch{Path: file})
	}
	return patches
}
