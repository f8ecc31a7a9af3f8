// Package host holds what differs between kustomize, kpt, Helm and plain files: how each says where a resource is from,
// what it does to a config on the way, and where generated resources belong.
package host

import (
	"slices"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// kustomizeID is on every item that kustomize sends, and on none from another host.
const kustomizeID = "kustomize.config.k8s.io/id"

// Host is the program that hands podmeta its input. It is safe for concurrent use.
type Host struct {
	kustomize bool
	// packages is worked out only if a run generates resources.
	packages func() packages
}

// Detect tells the host from the marks that it left on the objects and the config.
func Detect(objects []*manifest.Object, c *config.Config) *Host {
	return &Host{
		kustomize: slices.ContainsFunc(objects, func(o *manifest.Object) bool {
			if isPlainFile(o) {
				return false
			}
			_, marked := o.Peek("metadata", "annotations", kustomizeID)
			return marked
		}),
		packages: sync.OnceValue(func() packages { return findPackages(objects, c) }),
	}
}

// DropsResults reports whether the host hides results, so that users see only what is on stderr.
func (h *Host) DropsResults() bool { return h.kustomize }

// RewritesValues reports whether unquoted numbers and dates in the config may differ from what was typed.
func (h *Host) RewritesValues() bool { return h.kustomize }

// isPlainFile reports whether an object comes from a file or stream that was named to a command, not from a ResourceList.
func isPlainFile(o *manifest.Object) bool { return o.File() != nil && o.File().Name != "" }
