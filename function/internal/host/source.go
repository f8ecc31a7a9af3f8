package host

import (
	"cmp"
	"strings"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// How renderers say which file a resource is from.
const (
	// helmComment stands above each document that Helm prints, and that Helm 3 sends to a post-renderer.
	helmComment = "# Source: "
	// helmAnnotation is on each resource that Helm 4 sends to a post-renderer.
	helmAnnotation = "postrenderer.helm.sh/postrender-filename"
	// kustomizeOrigin is there if a kustomization has `buildMetadata: [originAnnotations]`.
	kustomizeOrigin = "config.kubernetes.io/origin"
)

// sourceOf is the file that an object was rendered from, as the renderer names it, or "" if it does not say.
func sourceOf(o *manifest.Object, annotations meta.Entries) string {
	return cmp.Or(annotations.Get(helmAnnotation), helmSource(o.Head()), kustomizeSource(annotations.Get(kustomizeOrigin)))
}

func helmSource(head string) string {
	for line := range strings.Lines(head) {
		if file, found := strings.CutPrefix(line, helmComment); found {
			return strings.TrimSpace(file)
		}
	}
	return ""
}

// kustomizeSource is the resource's file or, for a generated one, that of its generator. A file in another repository is
// left out, since its path would be taken for one in this.
func kustomizeSource(origin string) string {
	if origin == "" {
		return ""
	}
	documents := parseDocuments(origin)
	if len(documents) == 0 || yamlnode.Text(documents[0], "repo") != "" {
		return ""
	}
	return cmp.Or(yamlnode.Text(documents[0], "path"), yamlnode.Text(documents[0], "configuredIn"))
}
