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

// ImageChangers follows an image from the file that gives it through each build that has that file. It returns the
// kustomizations whose `images` are the first to make it differ. Given a patch, it stops where that is applied.
func (h *Host) ImageChangers(image string, from, patch *Origin, differs func(image string) bool) (files []string) {
	if !h.listings.hasImages {
		return nil
	}
	type step struct {
		*kustomization
		image string
	}
	var follow func(next []*kustomization, image string)
	// kustomize refuses a cycle, in which a tagSuffix would give a new image on each round.
	visited, onPath := map[step]bool{}, map[*kustomization]bool{}
	follow = func(next []*kustomization, image string) {
		for _, k := range next {
			leadsToPatch := patch == nil || slices.ContainsFunc(h.listersOf(patch), func(lister *kustomization) bool { return k.changedBy()[lister] })
			if visited[step{k, image}] || onPath[k] || !leadsToPatch {
				continue
			}
			visited[step{k, image}], onPath[k] = true, true
			if after, changer := k.transform(image, differs, map[*kustomization]bool{}); changer != nil {
				files = append(files, changer.name())
			} else {
				follow(k.parents, after)
			}
			onPath[k] = false
		}
	}
	follow(h.listersOf(from), image)
	return files
}

// transform applies the `images` of a kustomization's components, and then its own. It stops at the first
// kustomization after which the image differs, and returns that.
func (k *kustomization) transform(image string, differs func(string) bool, visited map[*kustomization]bool) (after string, changer *kustomization) {
	visited[k] = true
	for _, component := range k.components {
		if visited[component] {
			continue
		}
		if image, changer = component.transform(image, differs, visited); changer != nil {
			return image, changer
		}
	}
	for _, entry := range k.Images {
		image = transformImage(image, entry)
	}
	if differs(image) {
		return image, k
	}
	return image, nil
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
