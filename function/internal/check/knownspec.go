package check

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

var claimTemplateWords = map[string]bool{"volumeClaimTemplates": true}

// specOf returns the parts of a template's pod spec that known keys refer to. Only a resource with several templates has
// its specs kept, so that it is parsed once.
func (k *keyContext) specOf(t *workload.Template) known.Spec {
	if len(t.Resource.Templates) == 1 {
		return readSpecs(k.index, t.Resource)[t]
	}
	return k.specs.Get(t.Resource, func() map[*workload.Template]known.Spec { return readSpecs(k.index, t.Resource) })[t]
}

func readSpecs(x *index.Index, r *workload.Resource) map[*workload.Template]known.Spec {
	var claimTemplates *yaml.Node
	if r.Object.MayHold(claimTemplateWords) {
		claimTemplates = x.Fields(r, fieldpath.Keys("spec", "volumeClaimTemplates")).Node(0)
	}
	specs := map[*workload.Template]known.Spec{}
	for i, fields := range x.AllPodSpecFields(r, fieldpath.Pattern{}) {
		specs[r.Templates[i]] = readSpec(fields.Node(0), claimTemplates)
	}
	return specs
}

func readSpec(node, claimTemplates *yaml.Node) known.Spec {
	spec := known.Spec{Profiles: readProfiles(node), ContainerProfiles: map[string]known.Profiles{}}
	for _, container := range slices.Concat(yamlnode.Items(node, "containers"), yamlnode.Items(node, "initContainers")) {
		spec.ContainerProfiles[yamlnode.Text(container, "name")] = readProfiles(container)
		for _, port := range yamlnode.Items(container, "ports") {
			spec.Ports = append(spec.Ports, known.ContainerPort{Name: yamlnode.Text(port, "name"), Number: yamlnode.Text(port, "containerPort")})
		}
	}
	for _, claim := range yamlnode.Items(claimTemplates) {
		spec.Volumes = append(spec.Volumes, known.Volume{Name: yamlnode.Text(claim, "metadata", "name")})
	}
	for _, volume := range yamlnode.Items(node, "volumes") {
		spec.Volumes = append(spec.Volumes, readVolume(volume))
	}
	return spec
}

// readProfiles reads the securityContext of a pod spec or a container.
func readProfiles(n *yaml.Node) known.Profiles {
	read := func(field string) known.Profile {
		profile := yamlnode.Get(n, "securityContext", field)
		return known.Profile{Type: yamlnode.Text(profile, "type"), LocalhostProfile: yamlnode.Text(profile, "localhostProfile")}
	}
	return known.Profiles{AppArmor: read("appArmorProfile"), Seccomp: read("seccompProfile")}
}

func readVolume(n *yaml.Node) known.Volume {
	volume := known.Volume{
		Name:   yamlnode.Text(n, "name"),
		Claim:  yamlnode.Text(n, "persistentVolumeClaim", "claimName"),
		Driver: yamlnode.Text(n, "csi", "driver"),
	}
	for _, source := range yamlnode.Items(n, "projected", "sources") {
		volume.Audiences = append(volume.Audiences, yamlnode.Text(source, "serviceAccountToken", "audience"))
	}
	return volume
}
