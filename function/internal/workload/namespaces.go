package workload

import "sigs.k8s.io/kustomize/kyaml/resid"

// NamespaceNameLabel is on every Namespace, whatever its manifest says.
const NamespaceNameLabel = "kubernetes.io/metadata.name"

// IsNamespace reports whether a type is Kubernetes' Namespace.
func IsNamespace(gvk resid.Gvk) bool { return gvk.Group == "" && gvk.Kind == "Namespace" }

// Namespaces holds the input's Namespaces by name.
type Namespaces map[string]*Resource

// NamespacesOf picks out the Namespaces.
func NamespacesOf(resources []*Resource) Namespaces {
	namespaces := Namespaces{}
	for _, r := range resources {
		if IsNamespace(r.Gvk) {
			namespaces[r.Name] = r
		}
	}
	return namespaces
}

// Of is a resource's own Namespace or, if it names none, the input's only one. It is nil if there is no such thing.
func (n Namespaces) Of(r *Resource) *Resource {
	if r.Namespace == "" && len(n) == 1 {
		for _, only := range n {
			return only
		}
	}
	return n[r.Namespace]
}
