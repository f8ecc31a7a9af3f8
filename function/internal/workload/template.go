package workload

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Template is one description of pods in a resource.
type Template struct {
	Resource  *Resource
	Component *Component
	// Path is where the description is, or would have to be.
	Path   yamlnode.Path
	Fields [len(meta.Maps)]Field
	// Metadata is what the fields hold. Without a field for labels, it is those that the component's podSelector implies.
	Metadata

	// Embedded is the metadata of the workload around the template, if that is not the resource: a CronJob's Job.
	Embedded Embedded

	Lifecycle config.Lifecycle
	// Spec is nil if the resource has no pod spec here.
	Spec *PodSpec
	// Selector is the workload's own.
	Selector labels.Requirements
	// Fault is set if a field cannot be read or edited.
	Fault *Fault
}

// Field is where one map of the pods' metadata goes.
type Field struct {
	// Path is nil if there is no such field.
	Path yamlnode.Path
	// Existing is how many steps of the path are there already.
	Existing int
	// Broken is set if the template's Fault is in this field or on the way to it.
	Broken bool
}

// IsOwn reports whether the field is the resource's own metadata, as a Pod's is.
func (f Field) IsOwn() bool { return len(f.Path) == 2 && f.Path[0].Key == "metadata" }

// The keys of a pod spec that are read.
const (
	serviceAccountKey = "serviceAccountName"
	legacyAccountKey  = "serviceAccount"
	hostNetworkKey    = "hostNetwork"
	restartPolicyKey  = "restartPolicy"
	nameKey           = "name"
	containersKey     = "containers"
	initContainersKey = "initContainers"
	affinityKey       = "affinity"
	spreadKey         = "topologySpreadConstraints"
)

// PodSpec is what checks and selectors need of a pod spec.
type PodSpec struct {
	ServiceAccount string
	HostNetwork    bool
	Containers     []string
	// Affinity and Spread are there until the resource is released.
	Affinity, Spread *yaml.Node
}

func readTemplate(r *Resource, c *Component, at site) *Template {
	t := &Template{Resource: r, Component: c, Path: at.path, Fault: at.fault, Lifecycle: c.Lifecycle}
	for _, m := range meta.Maps {
		t.readField(m, at)
	}
	if c.PodSpec != "" {
		t.readSpec(yamlnode.Get(at.node, c.podSpec...))
	}
	t.Lifecycle = cmp.Or(t.Lifecycle, config.Service)
	t.Embedded = embeddedAround(at.path, r.Object.Root())
	if c.Selector != "" {
		t.Selector = ReadSelector(c.selector.beside(at.path, r.Object.Root()))
	}
	if t.Fields[meta.Labels].Path == nil {
		t.implyLabels()
	}
	return t
}

func (t *Template) readField(m meta.Map, s site) {
	keys := t.Component.fields[m]
	if keys == nil || s.node == nil {
		t.Fields[m].Broken = s.fault != nil
		return
	}
	field := Field{Path: s.path.Key(keys...), Existing: len(s.path)}
	for _, key := range keys {
		if s = s.enter(key); s.node == nil {
			break
		}
		field.Existing++
	}
	if s.node != nil && !yamlnode.IsMap(s.node) {
		s = s.misshapen("a map")
	} else if bad := t.read(m, s.node); yamlnode.IsScalar(bad) {
		s = repeated(bad, s.path.Key(bad.Value))
	} else if bad != nil {
		s.fault = &Fault{s.path, fmt.Sprintf("%s has a key that is %s", s.path, yamlnode.Describe(bad)), bad}
	}
	field.Broken = s.fault != nil
	t.Fields[m], t.Fault = field, cmp.Or(t.Fault, s.fault)
}

// IsBroken reports whether neither field can be used.
func (t *Template) IsBroken() bool {
	return t.Fields[meta.Labels].Broken && t.Fields[meta.Annotations].Broken
}

func (t *Template) readSpec(n *yaml.Node) {
	if !yamlnode.IsMap(n) {
		return
	}
	t.Spec = &PodSpec{
		ServiceAccount: cmp.Or(yamlnode.Text(n, serviceAccountKey), yamlnode.Text(n, legacyAccountKey), "default"),
		HostNetwork:    yamlnode.IsTrue(yamlnode.Get(n, hostNetworkKey)),
		Affinity:       yamlnode.Get(n, affinityKey),
		Spread:         yamlnode.Get(n, spreadKey),
	}
	for _, container := range slices.Concat(yamlnode.Items(n, containersKey), yamlnode.Items(n, initContainersKey)) {
		t.Spec.Containers = append(t.Spec.Containers, yamlnode.Text(container, nameKey))
	}
	if policy := yamlnode.Text(n, restartPolicyKey); t.Lifecycle == "" && (policy == "Never" || policy == "OnFailure") {
		t.Lifecycle = config.Batch
	}
}

// Pods is how messages name the template's pods, after naming the resource.
func (t *Template) Pods() string {
	if t.Component.Name == MainComponent || t.Component.Name == "all" {
		return "its pods"
	}
	return "its " + t.Component.Name + " pods"
}

// Place locates one of the pods' keys, or the template if it has no field for it.
func (t *Template) Place(key meta.Key) finding.Place {
	if field := t.Fields[key.Map]; field.Path != nil {
		return t.Resource.Place(field.Path.Key(key.Name))
	}
	return t.Resource.Place(t.Path)
}

// PlaceOfMap locates one of the pods' maps, or the template if it has no field for it.
func (t *Template) PlaceOfMap(m meta.Map) finding.Place {
	if field := t.Fields[m]; field.Path != nil {
		return t.Resource.Place(field.Path)
	}
	return t.Resource.Place(t.Path)
}
