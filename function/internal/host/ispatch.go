package host

import (
	"path/filepath"

	"podmeta.dev/podmeta/function/internal/manifest"
)

// IsPatch reports whether an object's [Origin] has a Patch. It does not need the object to be parsed.
func (h *Host) IsPatch(o *manifest.Object) bool {
	switch {
	case len(h.listings.kustomizations) == 0:
		return false
	case isPlainFile(o):
		return h.listings.patchOf(o, h.diskFile(o.File().Name).key) != nil
	}
	return h.listings.patchOf(o, filepath.FromSlash(h.pathInPackage(o))) != nil
}
