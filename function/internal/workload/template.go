package workload

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Template is one description of pods in a resource.
type Template struct {
	Resource  *Resource
	Component *Component
	// Name tells these pods from the others of their component, if that has a nameAt.
	Name string
	// InheritsFrom is the name of the resource that the component inherits from, if the pods do.
	InheritsFrom string
	// Namespace is where the pods run. It is empty if unknown.
	Namespace string
	// Path is where the description is, or would have to be.
	Path   yamlnode.Path
	Fields [len(meta.Maps)]Field
	// Metadata is what the fields hold. Without a field for labels, it is those that the component's podSelector implies.
	Metadata

	// Embedded is the metadata of the workload around the template, if that is not the resource: a CronJob's Job.
	Embedded *Embedded
	// Overridden is the template whose keys this one's win over, if its component overrides another.
	Overridden *Template
	// Whole is the template that these pods are part of, if its component is part of another.
	Whole *Template
	// Parts names the components that are part of this one, and have pods here.
	Parts []string

	Lifecycle config.Lifecycle
	// Spec is nil if the resource has no pod spec here.
	Spec *PodSpec
	// Selector is the workload's own.
	Selector labels.Requirements
	// Err is set if a field cannot be read or edited.
	Err *ReadError
	// Malformed is why the cluster would refuse or misread the workload, and Duplicates the keys that stand twice with one value.
	Malformed, Duplicates []*ReadError
	// Replaces is set if the template is in a patch that takes the place of the whole original.
	Replaces bool
}

// Route is the way by which labels or annotations get to the pods.
type Route uint8

const (
	// NoRoute means that podmeta knows of no way.
	NoRoute Route = iota
	// InManifest is through a field of the resource.
	InManifest
	// ByPolicy is through an admission policy, if the config allows those.
	ByPolicy
	// ByPostRenderer is through podmeta's entry in a HelmRelease.
	ByPostRenderer
)

// Field is where one map of the pods' metadata goes.
type Field struct {
	Route Route
	// Broken is set if the template's Err is in this field or on the way to it.
	Broken bool
	// Path is set for the route InManifest. Existing is how many of its steps are there already.
	Path     yamlnode.Path
	Existing int
}

// IsOwn reports whether the field is the resource's own metadata, as a Pod's is.
func (f Field) IsOwn() bool { return len(f.Path) == 2 && f.Path[0].Key == "metadata" }

// ReadError is a place where a resource does not have the shape that its kind calls for.
type ReadError struct {
	Reason   string
	Location finding.Location
}

func (e *ReadError) Error() string { return e.Reason }

// readError returns nil for no error.
func (r *Resource) readError(tree *manifest.Tree, err *fieldpath.ShapeError) *ReadError {
	if err == nil {
		return nil
	}
	location := r.Locate(err.Path)
	if r.Origin.HasLines {
		location.Position, location.Object = tree.Position(&yaml.Node{Line: err.Line, Column: err.Column}), nil
	}
	return &ReadError{Reason: err.Reason, Location: location}
}

func readTemplate(r *Resource, tree *manifest.Tree, c *Component, at fieldpath.Site) *Template {
	paths := c.pathsAt(at.Path)
	t := &Template{Resource: r, Component: c, Path: paths.template, Lifecycle: c.Lifecycle}
	t.readIdentity(tree.Root)
	for _, m := range meta.Maps {
		t.note(tree, t.readField(tree, m, at, paths.fields[m]))
	}
	if c.PodSpec != "" {
		t.Spec = readPodSpec(yamlnode.Get(at.Node, c.podSpec...))
	}
	if t.Lifecycle == "" && t.Spec != nil && t.Spec.Completes {
		t.Lifecycle = config.Batch
	}
	t.Lifecycle = cmp.Or(t.Lifecycle, config.Service)
	t.Embedded = embeddedAround(at.Path, tree.Root)
	if c.Selector != "" {
		t.readSelector(tree, c.selector.Along(at.Path).First(tree.Root).Unambiguous())
	}
	if t.Fields[meta.Labels].Route != InManifest {
		t.implyLabels()
	}
	return t
}

// note keeps what was wrong on the way to a site.
func (t *Template) note(tree *manifest.Tree, s fieldpath.Site) {
	t.Err = cmp.Or(t.Err, t.Resource.readError(tree, s.Err))
	if s.Duplicate != nil {
		t.Duplicates = append(t.Duplicates, t.Resource.readError(tree, s.Duplicate))
	}
}

func (t *Template) readSelector(tree *manifest.Tree, s fieldpath.Site) {
	t.Selector = ReadSelector(s.Node)
	// With two selectors there is no telling which labels are safe to change.
	if s.Err == nil || s.Err.Repeated {
		t.Fields[meta.Labels].Broken = t.Fields[meta.Labels].Broken || s.Err != nil
		t.note(tree, s)
	}
}

// readField returns the last site on the way to the map.
func (t *Template) readField(tree *manifest.Tree, m meta.Map, s fieldpath.Site, path yamlnode.Path) fieldpath.Site {
	if !t.Component.HasField(m) || s.Node == nil {
		t.Fields[m].Broken = s.Err != nil
		if t.Component.PodSelector != "" {
			t.Fields[m].Route = ByPolicy
		}
		return s
	}
	field := Field{Route: InManifest, Path: path, Existing: len(s.Path)}
	for ; field.Existing < len(path); field.Existing++ {
		if s = s.Enter(path); s.Node == nil {
			break
		}
	}
	if s.Node != nil {
		s = t.readMap(tree, m, s)
	}
	field.Broken = s.Err != nil
	t.Fields[m] = field
	return s
}

// readMap returns the site with an error if its map cannot be edited.
func (t *Template) readMap(tree *manifest.Tree, m meta.Map, s fieldpath.Site) fieldpath.Site {
	if !yamlnode.IsMap(s.Node) {
		return s.Misshapen("a map")
	}
	t.read(m, s.Node)
	for key := range yamlnode.Entries(s.Node) {
		if !yamlnode.IsScalar(key) {
			return s.Fail(key, fmt.Sprintf("%s has a key that is %s", s.Path, yamlnode.Describe(key)))
		}
	}
	for _, repeat := range s.Repeats() {
		if repeat.Differs {
			return fieldpath.Site{Path: repeat.Err.Path, Err: repeat.Err}
		}
		t.note(tree, fieldpath.Site{Duplicate: repeat.Err})
	}
	return s
}

// IsBroken reports whether neither field can be used.
func (t *Template) IsBroken() bool {
	return t.Fields[meta.Labels].Broken && t.Fields[meta.Annotations].Broken
}

// PodSpecPath is where the pod spec is. It is nil if the template has none.
func (t *Template) PodSpecPath() yamlnode.Path {
	if t.Spec == nil {
		return nil
	}
	return t.Path.Key(t.Component.podSpec...)
}

// Pods is how messages name the template's pods, after naming the resource.
func (t *Template) Pods() string {
	switch {
	case t.Overridden != nil:
		return t.Overridden.Pods()
	case t.Component.Name == MainComponent || t.Component.Name == "all":
		return "its pods"
	}
	return "its " + t.Component.Name + " pods"
}

// Locate is where one of the pods' keys is, or the template if it has no field for it.
func (t *Template) Locate(key meta.Key) finding.Location { return t.LocateMap(key.Map, key.Name) }

// LocateMap is where one of the pods' maps is, or a path below it. It is the template if that has no field for the map.
func (t *Template) LocateMap(m meta.Map, below ...string) finding.Location {
	if field := t.Fields[m]; field.Route == InManifest {
		return t.Resource.Locate(field.Path.Key(below...))
	}
	return t.Resource.Locate(t.Path)
}
