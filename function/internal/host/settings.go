package host

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"sigs.k8s.io/kustomize/api/types"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Fields that a kustomization sets, other than labels and annotations.
const (
	NameField      = "metadata.name"
	namespaceField = "metadata.namespace"
	replicasField  = "spec.replicas"
)

// Setting is a value that a kustomization gives to the resources that it builds.
type Setting struct {
	In Listers
	// Field is the keys of the path, joined by dots. Value is empty for NameField, which gets a prefix or a suffix.
	Field, Value string
	// Key is set for a label or an annotation, and OnPods if the pods get it too.
	Key    meta.Key
	OnPods bool
	// only is the name of the one resource that gets the value, or empty for all.
	only string
}

// AppliesTo reports whether a resource of the build gets the value. A Namespace gets no prefix or suffix.
func (s Setting) AppliesTo(kind, name string) bool {
	return (s.only == "" || s.only == name) && (s.Field != NameField || kind != "Namespace")
}

// File is the kustomization's file as messages name it.
func (s Setting) File() string { return s.In[0].name() }

// Rename adds the prefix and suffix of a setting of NameField.
func (s Setting) Rename(name string) string { return s.In[0].NamePrefix + name + s.In[0].NameSuffix }

// Settings returns what any build may set in the resources that the kustomizations list, from the base upwards.
func (l Listers) Settings() []Setting {
	if len(l) == 1 {
		return l[0].settings()
	}
	var all []Setting
	for _, k := range l {
		all = append(all, k.settings()...)
	}
	return all
}

func (k *kustomization) findSettings() (all []Setting) {
	for builder := range k.builders() {
		all = append(all, builder.ownSettings()...)
	}
	// A base has more builders than any overlay of it.
	slices.SortStableFunc(all, func(a, b Setting) int {
		return cmp.Or(len(b.In[0].builders())-len(a.In[0].builders()), cmp.Compare(a.In[0].file, b.In[0].file))
	})
	return all
}

func (k *kustomization) ownSettings() (all []Setting) {
	addKeys := func(m meta.Map, pairs map[string]string, onPods bool) {
		for _, name := range slices.Sorted(maps.Keys(pairs)) {
			all = append(all, Setting{In: Listers{k}, Field: "metadata." + m.String() + "." + name, Value: pairs[name], Key: meta.Key{Map: m, Name: name}, OnPods: onPods})
		}
	}
	for _, l := range k.Labels {
		addKeys(meta.Labels, l.Pairs, l.IncludeSelectors || l.IncludeTemplates)
	}
	addKeys(meta.Labels, k.CommonLabels, true) //nolint:staticcheck // Repositories still use it.
	addKeys(meta.Annotations, k.CommonAnnotations, true)
	if k.Namespace != "" {
		all = append(all, Setting{In: Listers{k}, Field: namespaceField, Value: k.Namespace})
	}
	if k.NamePrefix+k.NameSuffix != "" {
		all = append(all, Setting{In: Listers{k}, Field: NameField})
	}
	for _, r := range k.Replicas {
		all = append(all, Setting{In: Listers{k}, Field: replicasField, Value: strconv.FormatInt(r.Count, 10), only: r.Name})
	}
	return all
}

func (k *kustomization) isComponent() bool { return k.Kind == types.ComponentKind }
