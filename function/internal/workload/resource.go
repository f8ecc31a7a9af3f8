package workload

import (
	"cmp"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/flux"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// NamespaceNameLabel is on every Namespace, whatever its manifest says.
const NamespaceNameLabel = "kubernetes.io/metadata.name"

// GroupKind is a type without its version.
type GroupKind struct{ Group, Kind string }

// Kinds of Kubernetes' own that pods refer to.
var (
	NamespaceKind      = GroupKind{Kind: "Namespace"}
	ServiceAccountKind = GroupKind{Kind: "ServiceAccount"}
)

// GroupKindOf leaves out a type's version.
func GroupKindOf(gvk resid.Gvk) GroupKind { return GroupKind{gvk.Group, gvk.Kind} }

// Resource is what podmeta needs to know of one object of the input, as plain values.
type Resource struct {
	Object *manifest.Object
	Origin *host.Origin
	*Type
	// Name is empty for a resource that has only a generateName.
	Name, generateName string
	// Namespace is where the resource will go: its own, or else the config's default. It is empty if unknown.
	Namespace, OwnNamespace string

	Metadata
	Owners    []Owner
	Templates []*Template
	// Inferred is set if the templates were found by their shape, or by a field's name.
	Inferred bool
	// Encrypted is set if sops keeps a MAC of the resource, which any edit would break.
	Encrypted bool
	// PostRenderer is podmeta's entry in a HelmRelease.
	PostRenderer *flux.PostRenderer

	nearMisses []nearMiss
}

// Owner is an entry of a resource's ownerReferences.
type Owner struct {
	GroupKind
	Name       string
	Controller bool
}

// Reader turns parsed objects into resources.
type Reader struct {
	Catalog          *Catalog
	Host             *host.Host
	DefaultNamespace string
}

// Read takes in an object, and finds its pods. The tree must hold what the Mask of the type's Workload names or, without
// one, the MetadataMask and any pods that are to be found by their shape.
func (reader Reader) Read(o *manifest.Object, t *Type, tree *manifest.Tree) *Resource {
	metadata := yamlnode.Get(tree.Root, "metadata")
	r := &Resource{
		Object:       o,
		Type:         t,
		Name:         yamlnode.Text(metadata, "name"),
		generateName: yamlnode.Text(metadata, "generateName"),
		OwnNamespace: yamlnode.Text(metadata, "namespace"),
		Encrypted:    yamlnode.Get(tree.Root, sopsKey, "mac") != nil,
	}
	r.Namespace = cmp.Or(r.OwnNamespace, reader.DefaultNamespace)
	for _, m := range meta.Maps {
		r.read(m, yamlnode.Get(metadata, m.String()))
	}
	r.Origin = reader.Host.Origin(o, r.Set[meta.Annotations])
	for _, owner := range yamlnode.Items(metadata, "ownerReferences") {
		group, _ := resid.ParseGroupVersion(yamlnode.Text(owner, "apiVersion"))
		r.Owners = append(r.Owners, Owner{
			GroupKind:  GroupKind{group, yamlnode.Text(owner, "kind")},
			Name:       yamlnode.Text(owner, "name"),
			Controller: yamlnode.IsTrue(yamlnode.Get(owner, "controller")),
		})
	}
	// Without an apiVersion or a name this is more likely a chart's values, where "kind: Deployment" is a common setting.
	if r.Origin.Local || o.APIVersion == "" && r.Name+r.generateName == "" {
		return r
	}
	finder{reader.Catalog, r, tree}.find()
	if t.postRendered {
		r.readPostRenderer(tree)
	}
	if r.Origin.Patch != nil {
		r.readDirectives(tree)
	} else if t.builtIn != "" {
		r.noteMalformed(tree)
	}
	r.link()
	return r
}

// FirstName is the name that the resource had before kustomize changed it.
func (r *Resource) FirstName() string {
	if names := r.Origin.PreviousNames; len(names) > 0 {
		return cmp.Or(names[0], r.Name)
	}
	return r.Name
}

// IsCiphertext reports whether one of the resource's values is still as sops encrypted it.
func (r *Resource) IsCiphertext(value string) bool {
	return r.Encrypted && strings.HasPrefix(value, "ENC[")
}

// GroupKind is the resource's type without its version.
func (r *Resource) GroupKind() GroupKind { return GroupKindOf(r.Gvk) }

// ref identifies the resource in results, which need a name.
func (r *Resource) ref() *yaml.ResourceIdentifier {
	return &yaml.ResourceIdentifier{
		TypeMeta: yaml.TypeMeta{APIVersion: r.Object.APIVersion, Kind: r.Kind},
		NameMeta: yaml.NameMeta{Name: cmp.Or(r.Name, r.generateName, finding.Unnamed), Namespace: r.OwnNamespace},
	}
}

// String is the resource as messages name it.
func (r *Resource) String() string { return finding.Name(r.ref()) }

// Locate is where a path of the resource is.
func (r *Resource) Locate(path yamlnode.Path) finding.Location {
	location := finding.Location{Resource: r.ref(), Path: path, File: r.Origin.File, Index: r.Origin.Index, Source: r.Origin.Source}
	if r.Origin.HasLines {
		location.Object = r.Object
	}
	return location
}
