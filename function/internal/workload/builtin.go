package workload

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/flux"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/suggest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// builtInVersions lists each apiVersion under which Kubernetes has served one of its workloads, today's first.
// The source is k8s.io/api.
var builtInVersions = map[string][]string{
	"Pod":                   {"v1"},
	"PodTemplate":           {"v1"},
	"ReplicationController": {"v1"},
	"Deployment":            {"apps/v1", "apps/v1beta2", "apps/v1beta1", "extensions/v1beta1"},
	"StatefulSet":           {"apps/v1", "apps/v1beta2", "apps/v1beta1"},
	"DaemonSet":             {"apps/v1", "apps/v1beta2", "extensions/v1beta1"},
	"ReplicaSet":            {"apps/v1", "apps/v1beta2", "extensions/v1beta1"},
	"Job":                   {"batch/v1"},
	"CronJob":               {"batch/v1", "batch/v1beta1", "batch/v2alpha1"},
}

// builtInKind returns the workload of Kubernetes' own that a type is, or is a misspelling of. It is "" for any other.
func builtInKind(gvk resid.Gvk) string {
	if IsCustom(gvk) {
		return ""
	}
	if builtInVersions[gvk.Kind] != nil {
		return gvk.Kind
	}
	// The groups apps and batch have hardly any other kinds. Elsewhere a near name may be a real one.
	nearest, near := suggest.Nearest(gvk.Kind, maps.Keys(builtInVersions))
	if strings.EqualFold(nearest, gvk.Kind) || near && (gvk.Group == "apps" || gvk.Group == "batch") {
		return nearest
	}
	return ""
}

// Type is what is known of the objects that have one apiVersion and kind.
type Type struct {
	resid.Gvk
	// Workload is nil unless such objects are known to describe pods.
	Workload *Kind
	// PodFieldInCRD is the path of a field that the CRD of an unknown kind names for pods, if the input has such a CRD.
	PodFieldInCRD string
	// builtIn is the kind of Kubernetes' own that they are, or were meant to be.
	builtIn string
	// postRendered is set for a HelmRelease, unless a config declares the kind in its own way.
	postRendered bool
}

// TypeOf looks up an object's type. A built-in workload with a wrong apiVersion or kind is read as what was meant, so
// that no rule or gate passes over its pods.
func (c *Catalog) TypeOf(o *manifest.Object) *Type {
	gvk := resid.Gvk{Kind: o.Kind}
	gvk.Group, gvk.Version = resid.ParseGroupVersion(o.APIVersion)
	t := &Type{Gvk: gvk, Workload: c.Kind(gvk.Group, gvk.Kind), builtIn: builtInKind(gvk)}
	switch {
	case t.Workload != nil:
	case t.builtIn != "":
		group, _ := resid.ParseGroupVersion(builtInVersions[t.builtIn][0])
		t.Workload = c.Kind(group, t.builtIn)
	case gvk.Group == flux.Group && gvk.Kind == flux.Kind:
		t.Workload, t.postRendered = helmRelease(), true
	}
	return t
}

// MayHideContainers reports whether a built-in workload has no containers where they belong, but may have some elsewhere.
// It then has to be read again, from a tree with nothing left out.
func (t *Type) MayHideContainers(r *Resource) bool {
	return t.builtIn != "" && !r.Origin.Local && r.Origin.Patch == nil && !r.hasContainers() && MayHaveShape(r.Object)
}

func (r *Resource) hasContainers() bool {
	return slices.ContainsFunc(r.Templates, func(t *Template) bool { return t.Spec != nil && len(t.Spec.Containers) > 0 })
}

// noteMalformed finds what would make the cluster refuse or misread a built-in workload.
func (r *Resource) noteMalformed(tree *manifest.Tree) {
	component := r.Workload.Components[0]
	var faults []*ReadError
	add := func(path yamlnode.Path, format string, args ...any) {
		faults = append(faults, &ReadError{Reason: fmt.Sprintf(format, args...), Location: r.Locate(path)})
	}

	switch versions := builtInVersions[r.builtIn]; {
	case r.Kind != r.builtIn:
		add(yamlnode.Keys("kind"), "there is no kind %q, so the cluster would refuse it; write kind: %s", r.Kind, r.builtIn)
	case r.Object.APIVersion == "":
		add(yamlnode.Keys("kind"), "it has no apiVersion, so the cluster would refuse it; write apiVersion: %s", versions[0])
	case !slices.Contains(versions, r.Object.APIVersion):
		add(yamlnode.Keys("apiVersion"), "there is no %s in %q, so the cluster would refuse it; write apiVersion: %s", r.Kind, r.Object.APIVersion, versions[0])
	}

	way := slices.Concat(component.scope, component.at)
	for i := range len(way) + 1 {
		site := way[:i].First(tree.Root)
		for key := range yamlnode.Entries(site.Node) {
			if key.Value == meta.Labels.String() || key.Value == meta.Annotations.String() {
				add(site.Path.Key(key.Value), "%s is not under metadata, so the cluster would refuse or drop it; check its indentation", site.Path.Key(key.Value))
			}
		}
	}

	if stray := strayContainers(tree.Root, r); stray != nil {
		add(stray, "its containers are in %s, where the cluster does not look; they belong in %s", stray,
			strings.TrimLeft(component.At+"."+component.PodSpec+"."+containersKey, "."))
		if r.Templates == nil {
			// This stands for the pods, so that rules select them and say that they cannot see them.
			r.Templates = []*Template{{
				Resource: r, Component: component, Namespace: r.Namespace, Path: stray, Lifecycle: cmp.Or(component.Lifecycle, config.Service),
				Fields: [...]Field{{Broken: true}, {Broken: true}},
			}}
		}
	}
	for _, template := range r.Templates {
		template.Malformed = faults
	}
}

// strayContainers returns the path of a list of containers in a resource whose templates have none, or nil.
func strayContainers(root *yaml.Node, r *Resource) yamlnode.Path {
	if r.hasContainers() {
		return nil
	}
	var search func(n *yaml.Node, path yamlnode.Path) yamlnode.Path
	search = func(n *yaml.Node, path yamlnode.Path) yamlnode.Path {
		for key, value := range yamlnode.Entries(n) {
			switch {
			case key.Value == "status" && path == nil:
			case key.Value == containersKey && len(yamlnode.Items(value)) > 0:
				return path.Key(key.Value)
			default:
				if found := search(value, path.Key(key.Value)); found != nil {
					return found
				}
			}
		}
		return nil
	}
	return search(root, nil)
}
