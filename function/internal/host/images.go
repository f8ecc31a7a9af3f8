package host

import (
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/filters/imagetag"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// ImageSettings follows an image from the kustomizations that list its file upwards, through those that follows accepts.
// It returns what the image becomes in each one whose `images` change it.
func (h *Host) ImageSettings(image string, from Listers, follows func(Listers) bool) (settings []Setting) {
	if !h.listings.hasImages {
		return nil
	}
	// In a cycle, which kustomize refuses, a tagSuffix would give a new image on each round.
	const mostImages = 16
	seen := map[*kustomization][]string{}
	var follow func(next Listers, image string)
	follow = func(next Listers, image string) {
		for i, k := range next {
			if !follows(next[i:i+1]) || len(seen[k]) == mostImages || slices.Contains(seen[k], image) {
				continue
			}
			seen[k] = append(seen[k], image)
			follow(k.parents, k.transform(image, &settings, map[*kustomization]bool{}))
		}
	}
	follow(from, image)
	return settings
}

// transform applies the `images` of a kustomization's components, and then its own. It adds each change to settings.
func (k *kustomization) transform(image string, settings *[]Setting, visited map[*kustomization]bool) string {
	visited[k] = true
	for _, component := range k.components {
		if !visited[component] {
			image = component.transform(image, settings, visited)
		}
	}
	before := image
	for _, entry := range k.Images {
		image = transformImage(image, entry)
	}
	if image != before {
		*settings = append(*settings, Setting{In: Listers{k}, Value: image})
	}
	return image
}

// transformImage has kustomize's own filter apply an entry of `images`.
func transformImage(image string, entry types.Image) string {
	// The filter compiles the name as a regular expression each time, and nearly all names are plain.
	if !strings.HasPrefix(image, entry.Name) && !strings.ContainsAny(entry.Name, `*+?[(|\`) {
		return image
	}
	container := yaml.NewMapRNode(&map[string]string{"image": image})
	pod := yaml.NewMapRNode(&map[string]string{"kind": "Pod"})
	pod.YNode().Content = append(pod.Content(), yaml.NewStringRNode("containers").YNode(), &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{container.YNode()}})
	// The filter fails only on a resource of another shape.
	_, _ = imagetag.LegacyFilter{ImageTag: entry}.Filter([]*yaml.RNode{pod})
	return yamlnode.Text(container.YNode(), "image")
}

// name is the kustomization's file as messages name it.
func (k *kustomization) name() string {
	if relative, err := filepath.Rel(folder.RealPath("."), k.file); err == nil {
		return filepath.ToSlash(relative)
	}
	return filepath.ToSlash(k.file)
}
