package host

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/kio/filters"
	"sigs.k8s.io/kustomize/kyaml/kio/kioutil"

	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
)

// Where kustomize lists the names that a resource had before, oldest first.
const (
	previousNames      = "internal.config.kubernetes.io/previousNames"
	previousNamespaces = "internal.config.kubernetes.io/previousNamespaces"
)

// Origin is where a resource is from.
type Origin struct {
	// File is what findings call the resource's file, and Index is the document's position in it.
	File  string
	Index int
	// HasLines is set if podmeta read that file itself, so that it can tell lines.
	HasLines bool
	// Local is set if the resource is meant for tools, not for the cluster.
	Local bool
	// Path is the file's path below the working directory or the kpt package, with slashes. It is empty on stdin
	// and under kustomize.
	Path string
	// Source is the file that the resource was rendered from, if the input says.
	Source string
	// Patch is set if the resource is a kustomize patch.
	Patch *Patch

	// Namespace is what it was before kustomize changed it. It is empty if it did not.
	Namespace string
	// PreviousNames are all the names that kustomize has given it before the present one, oldest first.
	PreviousNames []string
}

// Origin reads where an object is from, given its annotations.
func (h *Host) Origin(o *manifest.Object, annotations meta.Entries) *Origin {
	annotation := func(key string) (string, bool) {
		if value, ok := annotations.Lookup(key); ok {
			return value, true
		}
		return annotationOf(o.List, key)
	}
	origin := &Origin{Patch: h.PatchOf(o)}
	local, marked := annotation(filters.LocalConfigAnnotation)
	origin.Local = marked && local != "false"
	if names := annotations.Get(previousNames); names != "" {
		origin.PreviousNames = slices.Compact(strings.Split(names, ","))
	}
	origin.Namespace, _, _ = strings.Cut(annotations.Get(previousNamespaces), ",")

	if isPlainFile(o) {
		origin.File, origin.Index, origin.HasLines = o.File().Name, o.Index(), true
		file := h.diskFile(origin.File)
		origin.Path, origin.Source = file.path, sourceOf(o, annotations)
		// Repositories hold charts that somebody once rendered. Without the chart, the file itself is the one to mend.
		if file.inFolder && origin.Source != "" && !folder.Exists(origin.Source) {
			origin.Source = ""
		}
		return origin
	}
	index, _ := annotation(kioutil.IndexAnnotation)
	origin.Index, _ = strconv.Atoi(index) // A missing index is 0.
	origin.File = hostPath(annotation)
	if h.kustomize {
		// The paths that kustomize sends are made up from kinds and names.
		origin.Source = sourceOf(o, annotations)
	} else if origin.File != "" {
		root, _ := annotation(packagePath)
		origin.Path = h.pathBelowRoot(root, origin.File)
	}
	return origin
}

// annotationOf returns an annotation of an object or, failing that, of the List that holds it: a host marks only that.
func annotationOf(o *manifest.Object, key string) (string, bool) {
	for ; o != nil; o = o.List {
		if value, ok := o.Peek("metadata", "annotations", key); ok {
			return value, true
		}
	}
	return "", false
}

// hostPath is the file that the annotations say a resource is from.
func hostPath(annotation func(key string) (string, bool)) string {
	path, _ := annotation(kioutil.PathAnnotation)
	legacy, _ := annotation(kioutil.LegacyPathAnnotation) //nolint:staticcheck // Older hosts send only this one.
	return cmp.Or(path, legacy)
}

func hostPathOf(o *manifest.Object) string {
	return hostPath(func(key string) (string, bool) { return annotationOf(o, key) })
}

// OwnsAnnotation reports whether a key tells a host where a resource is from, or whether to apply it.
func OwnsAnnotation(key string) bool {
	return meta.IsBookkeeping(key) && strings.Contains(key, "config.k")
}
