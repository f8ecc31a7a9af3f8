package workload

import (
	"cmp"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/kio/filters"
	"sigs.k8s.io/kustomize/kyaml/kio/kioutil"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Where kustomize lists the names that a resource had before, oldest first.
const (
	previousNames      = "internal.config.kubernetes.io/previousNames"
	previousNamespaces = "internal.config.kubernetes.io/previousNamespaces"
)

// Resource is what podmeta needs to know of one object of the input.
type Resource struct {
	Object *manifest.Object
	resid.Gvk
	// Name is empty for a resource that has only a generateName.
	Name, generateName string
	// Namespace is where the resource will go: its own, or else the config's default. It is empty if unknown.
	Namespace, OwnNamespace string
	// OriginalName and OriginalNamespace are what they were before kustomize changed them.
	OriginalName, OriginalNamespace string

	Metadata
	Owners    []resid.ResId
	Templates []*Template
	// Guessed is set if the templates were found by their shape.
	Guessed bool

	nearMisses []nearMiss
	lines      yamlnode.Lines
}

// GvkOf is an object's type.
func GvkOf(o *manifest.Object) resid.Gvk {
	group, version := resid.ParseGroupVersion(o.APIVersion)
	return resid.Gvk{Group: group, Version: version, Kind: o.Kind}
}

// Read takes in an object that has been parsed, and finds its pods.
func (c *Catalog) Read(o *manifest.Object, defaultNamespace string) *Resource {
	metadata := yamlnode.Get(o.Root(), "metadata")
	r := &Resource{
		Object:       o,
		Gvk:          GvkOf(o),
		Name:         yamlnode.Text(metadata, "name"),
		generateName: yamlnode.Text(metadata, "generateName"),
		OwnNamespace: yamlnode.Text(metadata, "namespace"),
	}
	r.Namespace = cmp.Or(r.OwnNamespace, defaultNamespace)
	for _, m := range meta.Maps {
		r.read(m, yamlnode.Get(metadata, m.String()))
	}
	name, _, _ := strings.Cut(r.Set[meta.Annotations][previousNames], ",")
	namespace, _, _ := strings.Cut(r.Set[meta.Annotations][previousNamespaces], ",")
	r.OriginalName, r.OriginalNamespace = cmp.Or(name, r.Name), cmp.Or(namespace, r.Namespace)
	for _, owner := range yamlnode.Items(metadata, "ownerReferences") {
		group, _ := resid.ParseGroupVersion(yamlnode.Text(owner, "apiVersion"))
		r.Owners = append(r.Owners, resid.ResId{
			Gvk:  resid.Gvk{Group: group, Kind: yamlnode.Text(owner, "kind")},
			Name: yamlnode.Text(owner, "name"),
		})
	}
	if !r.IsLocal() {
		r.findTemplates(c.Kind(r.Group, r.Kind))
	}
	return r
}

func (r *Resource) findTemplates(kind *Kind) {
	root := r.Object.Root()
	switch {
	case kind != nil:
		for _, component := range kind.Components {
			sites := component.sites(site{node: root}, r.Version)
			for _, s := range sites {
				r.Templates = append(r.Templates, readTemplate(r, component, s))
			}
			if sites == nil && component.declaredAt != nil {
				r.nearMisses = append(r.nearMisses, component.nearMiss(r)...)
			}
		}
	case IsCustom(r.Gvk):
		component, sites := byShape(root)
		for _, s := range sites {
			t := readTemplate(r, component, s)
			t.Selector = selectorBeside(t, root)
			r.Templates, r.Guessed = append(r.Templates, t), true
		}
	}
}

// Release frees what of the resource's tree no edit or finding can need.
func (r *Resource) Release() {
	var keep []yamlnode.Path
	for _, t := range r.Templates {
		if t.Spec != nil {
			t.Spec.Affinity, t.Spec.Spread = nil, nil
		}
		if !r.Object.IsHosted() {
			// Findings give the lines of its keys.
			keep = append(keep, yamlnode.Keys("metadata"))
			if t.Embedded.Path != nil {
				keep = append(keep, t.Embedded.Path)
			}
		}
		for _, field := range t.Fields {
			if field.Path != nil {
				keep = append(keep, field.Path)
			}
		}
		if t.Fields[meta.Labels].Path == nil && t.Fields[meta.Annotations].Path == nil {
			keep = append(keep, t.Path)
		}
	}
	r.Object.Keep(keep...)
}

// Annotation returns an annotation of the resource or, failing that, of the List that holds it: a host marks only that.
func (r *Resource) Annotation(key string) (string, bool) {
	if value, ok := r.Set[meta.Annotations][key]; ok {
		return value, true
	}
	for list := r.Object.List; list != nil; list = list.List {
		if n := yamlnode.Get(list.Root(), "metadata", "annotations", key); n != nil {
			return n.Value, true
		}
	}
	return "", false
}

// IsLocal reports whether the resource is meant for tools, not for the cluster.
func (r *Resource) IsLocal() bool {
	value, ok := r.Annotation(filters.LocalConfigAnnotation)
	return ok && value != "false"
}

// Ref identifies the resource in results, which need a name.
func (r *Resource) Ref() *yaml.ResourceIdentifier {
	return &yaml.ResourceIdentifier{
		TypeMeta: yaml.TypeMeta{APIVersion: r.Object.APIVersion, Kind: r.Kind},
		NameMeta: yaml.NameMeta{Name: cmp.Or(r.Name, r.generateName, finding.Unnamed), Namespace: r.OwnNamespace},
	}
}

// String is the resource as messages name it.
func (r *Resource) String() string { return finding.Name(r.Ref()) }

// HostPath is the file that a host says the resource is from.
func (r *Resource) HostPath() string {
	path, _ := r.Annotation(kioutil.PathAnnotation)
	legacy, _ := r.Annotation(kioutil.LegacyPathAnnotation) //nolint:staticcheck // Older hosts send only this one.
	return cmp.Or(path, legacy)
}

// Place locates a path of the resource.
func (r *Resource) Place(path yamlnode.Path) finding.Place {
	place := finding.Place{Resource: r.Ref(), Path: path}
	if !r.Object.IsHosted() {
		place.File, place.Index = r.Object.File().Name, r.Object.Index()
		if root := r.Object.Root(); root != nil {
			place.Line = r.Object.Line(r.lines.Of(root, path))
		}
		return place
	}
	index, _ := r.Annotation(kioutil.IndexAnnotation)
	place.File = r.HostPath()
	place.Index, _ = strconv.Atoi(index) // A missing index is 0.
	return place
}

// PlaceOf locates a fault of the resource.
func (r *Resource) PlaceOf(fault *Fault) finding.Place {
	place := r.Place(fault.Path)
	if place.Line > 0 {
		place.Line = r.Object.Line(fault.node.Line)
	}
	return place
}
