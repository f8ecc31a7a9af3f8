package host

import (
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/utils"
)

// ReplacedKey is a key of a map that a kustomization's replacement writes.
type ReplacedKey struct {
	// Resource is the name by which the target selects, or "" if it gives none.
	Resource string
	// Field is the map's field, such as annotations.
	Field, Name string
}

// ReplacedKeys returns the targets of the replacements of the kustomizations around the input.
func (h *Host) ReplacedKeys() map[ReplacedKey]bool {
	keys := map[ReplacedKey]bool{}
	for _, k := range h.listings.kustomizations {
		for _, replacement := range k.replacements() {
			for _, target := range replacement.Targets {
				addReplacedKeys(keys, target)
			}
		}
	}
	return keys
}

// replacements lists a kustomization's replacements, with those of the files that it names.
func (k *kustomization) replacements() []types.Replacement {
	var all []types.Replacement
	for _, entry := range k.Replacements {
		if entry.Path == "" {
			all = append(all, entry.Replacement)
			continue
		}
		for _, document := range k.store.read(k.path(entry.Path)) {
			var inFile types.Replacement
			decodeLeniently(document, &inFile)
			all = append(all, inFile)
		}
	}
	return all
}

func addReplacedKeys(keys map[ReplacedKey]bool, target *types.TargetSelector) {
	if target == nil || target.Select == nil {
		return
	}
	for _, path := range target.FieldPaths {
		if steps := utils.SmarterPathSplitter(path, "."); len(steps) >= 2 {
			keys[ReplacedKey{target.Select.Name, steps[len(steps)-2], steps[len(steps)-1]}] = true
		}
	}
}
