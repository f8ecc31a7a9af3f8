// Package host holds what differs between kustomize, kpt, Helm and plain files: how each says where a resource is from,
// what it does to a config on the way, and where generated resources belong.
package host

import (
	"slices"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/fn/runtime/runtimeutil"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// kustomizeID is on every resource that kustomize sends, and on none from another host.
const kustomizeID = "kustomize.config.k8s.io/id"

// PluginStream is what kustomize sends to an exec plugin: one file without a name.
type PluginStream struct{ manifest.Files }

// Host is the program that hands podmeta its input. It is safe for concurrent use.
type Host struct {
	kustomize bool
	// typed is set if the config was found as it was before kustomize rewrote it.
	typed bool
	// packages is worked out only if a run needs it.
	packages func() packages
	listings listings
	// files holds a command's files by their names.
	files map[string]diskFile
}

// Open lists an input's objects, tells its host, and returns the configs as they were typed.
func Open(input manifest.Input, configs []*config.Config) (*Host, []*config.Config, []*manifest.Object, []*manifest.Error) {
	list := manifest.List(input)
	h := detect(list.Objects, configs[0])
	switch input := input.(type) {
	case Disk:
		h.readDisk(input.Found)
	case PluginStream:
		// There may be no resource to bear kustomize's mark.
		h.kustomize = true
	default:
		if !h.kustomize && len(list.Objects) > 0 && !isPlainFile(list.Objects[0]) {
			// A kustomization may leave out its kind.
			h.listings = h.listingsAmong(slices.Concat(list.Objects, list.Kindless))
		}
	}
	// A host sends one config.
	return h, slices.Concat([]*config.Config{h.restore(configs[0])}, configs[1:]), list.Objects, list.Errors
}

// detect tells the host from the marks that it left on the objects and the config.
func detect(objects []*manifest.Object, c *config.Config) *Host {
	return &Host{
		kustomize: isFromKustomize(objects),
		packages:  sync.OnceValue(func() packages { return findPackages(objects, c) }),
	}
}

func isFromKustomize(objects []*manifest.Object) bool {
	if len(objects) == 0 || isPlainFile(objects[0]) {
		return false
	}
	has := func(o *manifest.Object, annotation string) bool {
		_, found := annotationOf(o, annotation)
		return found
	}
	// To a generator, or if there are no resources, kustomize sends the function's own config. kpt would give that a path.
	if len(objects) == 1 && has(objects[0], runtimeutil.FunctionAnnotationKey) && hostPathOf(objects[0]) == "" {
		return true
	}
	return slices.ContainsFunc(objects, func(o *manifest.Object) bool { return has(o, kustomizeID) })
}

// DropsResults reports whether the host hides results, so that users see only what is on stderr.
func (h *Host) DropsResults() bool { return h.kustomize }

// RewritesValues reports whether unquoted numbers and dates in the config may differ from what was typed.
func (h *Host) RewritesValues() bool { return h.kustomize && !h.typed }

// RewritesItems reports whether unquoted numbers and dates in the resources may differ from what was typed.
func (h *Host) RewritesItems() bool { return h.kustomize }

// isPlainFile reports whether an object comes from a file or stream that was named to a command, not from a ResourceList.
func isPlainFile(o *manifest.Object) bool { return o.File() != nil && o.File().Name != "" }
