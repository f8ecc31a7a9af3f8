package value

import (
	"cmp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/pkg/util"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// DefaultContainer names the container that kubectl picks.
var DefaultContainer = meta.Key{Map: meta.Annotations, Name: "kubectl.kubernetes.io/default-container"}

var imagePatterns = []fieldpath.Pattern{fieldpath.MustParse("containers[].image"), fieldpath.MustParse("initContainers[].image")}

var containersPattern = fieldpath.MustParse("containers[]")

// Image is a container's image.
type Image struct{ Container, Reference string }

// Container names the container whose image an expression means. defaultContainer may be empty.
func (p Pod) Container(e *Expression, defaultContainer string) string {
	if p.Spec == nil || len(p.Spec.Containers) == 0 {
		return e.Container
	}
	// As for kubectl, an annotation that names no container counts for nothing.
	if !slices.Contains(p.Spec.Containers, defaultContainer) {
		defaultContainer = ""
	}
	return cmp.Or(e.Container, defaultContainer, p.Spec.Containers[0])
}

// Image returns a container's image.
func (p Pod) Image(container string) (Image, error) {
	if p.Spec == nil || len(p.Spec.Containers) == 0 {
		return Image{}, absent("the resource lists no containers for them")
	}
	switch i := slices.Index(p.Spec.Containers, container); {
	case i < 0:
		return Image{}, absent("they have no container %q, only %s", container, phrase.Few(p.Spec.Containers, len(p.Spec.Containers)))
	case p.imageErr != nil:
		return Image{}, p.imageErr
	case i >= len(p.images) || p.images[i] == "":
		return Image{}, absent("container %q has no image", container)
	default:
		return Image{container, p.images[i]}, nil
	}
}

// PatchedContainer names the container that an expression means once a patch is applied to the pods. kustomize puts the
// containers of a patch first. It returns false if the patch deletes that container.
func (p Pod) PatchedContainer(e *Expression, defaultContainer string, patch *workload.Template) (string, bool) {
	if annotated, has := patch.Get(DefaultContainer); has {
		defaultContainer = annotated
	}
	var listed, deleted []string
	for _, site := range p.reader.index.PodSpecFields(patch, containersPattern)[0] {
		if name := yamlnode.Text(site.Node, "name"); workload.Deletes(site.Node) {
			deleted = append(deleted, name)
		} else if name != "" {
			listed = append(listed, name)
		}
	}
	if p.Spec != nil {
		listed = append(listed, p.Spec.Containers...)
	}
	patched := Pod{Template: &workload.Template{Spec: &workload.PodSpec{
		Containers: slices.DeleteFunc(listed, func(name string) bool { return slices.Contains(deleted, name) }),
	}}}
	container := patched.Container(e, defaultContainer)
	return container, !slices.Contains(deleted, container)
}

// readImages takes the sites of the imagePatterns.
func (s *podSpec) readImages(fields index.Fields) {
	for _, site := range slices.Concat(fields...) {
		if site.Err != nil && site.Err.Repeated {
			s.imageErr = site.Err
		}
		// A list that is absent, or an item that is no map, gives a site too, but no container.
		if len(site.Path) > 0 && site.Path[len(site.Path)-1].Key == "image" {
			s.images = append(s.images, yamlnode.Text(site.Node))
		}
	}
}

// Part returns the image's name, tag or digest.
func (i Image) Part(part config.ImagePart) (string, error) {
	if text := imagePart(i.Reference, part); text != "" {
		return text, nil
	}
	return "", absent("the image %s of container %q has no %s", phrase.Quote(i.Reference), i.Container, part)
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
