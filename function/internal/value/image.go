package value

import (
	"cmp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/pkg/util"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// DefaultContainer names the container that kubectl picks.
var DefaultContainer = meta.Key{Map: meta.Annotations, Name: "kubectl.kubernetes.io/default-container"}

var imagePatterns = []fieldpath.Pattern{fieldpath.MustParse("containers[].image"), fieldpath.MustParse("initContainers[].image")}

// Pod reads one template's pod spec, and parses no part of it twice.
type Pod struct {
	reader *Reader
	*workload.Template

	// images goes with the names in the pod spec's Containers.
	images     []string
	references []*reference
}

// Pod returns the reader for one template. It is not safe for concurrent use.
func (r *Reader) Pod(t *workload.Template) *Pod { return &Pod{reader: r, Template: t} }

// Image returns a part of a container's image. defaultContainer may be empty.
func (p *Pod) Image(e *Expression, defaultContainer string) (string, error) {
	if p.Spec == nil || len(p.Spec.Containers) == 0 {
		return "", absent("the resource lists no containers for them")
	}
	container := ContainerFor(e, p.Spec, defaultContainer)
	i := slices.Index(p.Spec.Containers, container)
	if i < 0 {
		return "", absent("they have no container %q, only %s", container, phrase.Few(p.Spec.Containers, len(p.Spec.Containers)))
	}
	image := p.imageAt(i)
	if image == "" {
		return "", absent("container %q has no image", container)
	}
	if part := imagePart(image, e.Image); part != "" {
		return part, nil
	}
	return "", absent("the image %s of container %q has no %s", phrase.Quote(image), container, e.Image)
}

// ContainerFor names the container whose image an expression means. The pod spec must have one.
func ContainerFor(e *Expression, spec *workload.PodSpec, defaultContainer string) string {
	// As for kubectl, an annotation that names no container counts for nothing.
	if !slices.Contains(spec.Containers, defaultContainer) {
		defaultContainer = ""
	}
	return cmp.Or(e.Container, defaultContainer, spec.Containers[0])
}

func (p *Pod) imageAt(i int) string {
	if p.images == nil {
		p.images = make([]string, 0, len(p.Spec.Containers))
		for _, site := range slices.Concat(p.reader.index.PodSpecFields(p.Template, imagePatterns...)...) {
			// A list that is absent, or an item that is no map, gives a site too, but no container.
			if site.Path[len(site.Path)-1].Key == "image" {
				p.images = append(p.images, yamlnode.Text(site.Node))
			}
		}
	}
	if i >= len(p.images) {
		return ""
	}
	return p.images[i]
}

// imagePart is empty if the reference lacks the part.
func imagePart(image string, part config.ImagePart) string {
	repository, tag, digest := util.SplitImageName(image)
	switch part {
	case config.ImageTag:
		return tag
	case config.ImageDigest:
		_, hex, _ := strings.Cut(digest, ":")
		return hex
	}
	return repository[strings.LastIndex(repository, "/")+1:]
}
