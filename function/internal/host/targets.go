package host

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Candidate is what a patch finds a resource by.
type Candidate struct {
	resid.ResId
	meta.Set
	Origin *Origin
}

// Target finds the resources that one entry applies its patch to.
type Target struct {
	// Name is set unless the target can match several names.
	Name string

	host  *Host
	in    Listers
	patch resid.ResId
	// regex is nil if the entry has no target, so that the patch's own kind, name and namespace count.
	regex     *types.SelectorRegex
	selectors [len(meta.Maps)]labels.Selector
}

// TargetOf returns nil if kustomize would refuse the entry's target.
func (h *Host) TargetOf(entry PatchEntry, patch resid.ResId) *Target {
	t := &Target{Name: patch.Name, host: h, in: entry.In, patch: patch}
	if entry.Target == nil {
		return t
	}
	if t.Name = entry.Target.Name; len(content.IsDNS1123Subdomain(t.Name)) > 0 {
		t.Name = ""
	}
	var errs [3]error
	t.regex, errs[0] = types.NewSelectorRegex(entry.Target)
	t.selectors[meta.Labels], errs[1] = labels.Parse(entry.Target.LabelSelector)
	t.selectors[meta.Annotations], errs[2] = labels.Parse(entry.Target.AnnotationSelector)
	if errors.Join(errs[:]...) != nil {
		return nil
	}
	return t
}

// MatchesType reports whether the patch can apply to a type.
func (t *Target) MatchesType(gvk resid.Gvk) bool {
	if t.regex == nil {
		return gvk.Group == t.patch.Group && gvk.Kind == t.patch.Kind
	}
	return t.regex.MatchGvk(gvk)
}

// Matches tests a resource with the name, namespace, labels and annotations that the bases below the entry give it.
// It may match though it is not known to be in the right namespace, which something that podmeta does not read may set.
func (t *Target) Matches(c Candidate) (matches, inNamespace bool) {
	name, namespace := c.Name, c.Namespace
	if t.host.listings.hasSettings {
		for _, s := range t.host.ListersOf(c.Origin).Settings() {
			switch {
			case !t.in.IsAbove(s.In) || !s.AppliesTo(c.Kind, c.Name):
			case s.Field == NameField:
				name = s.Rename(name)
			case s.Field == namespaceField:
				namespace = s.Value
			case s.Key.Name != "":
				c.Set[s.Key.Map] = meta.Merge(c.Set[s.Key.Map], meta.Entries{{Name: s.Key.Name, Value: s.Value}})
			}
		}
	}
	// kustomize tries the first name and namespace, and the present ones.
	if t.regex == nil {
		return t.patch.Name == c.Name || t.patch.Name == name, t.patch.Namespace == c.Namespace || t.patch.Namespace == namespace
	}
	if !t.selectors[meta.Labels].Matches(c.Set[meta.Labels]) || !t.selectors[meta.Annotations].Matches(c.Set[meta.Annotations]) ||
		!t.regex.MatchName(c.Name) && !t.regex.MatchName(name) {
		return false, false
	}
	inNamespace = t.regex.MatchNamespace(cmp.Or(c.Namespace, resid.DefaultNamespace)) || t.regex.MatchNamespace(namespace)
	return inNamespace || namespace == "", inNamespace
}

// MayMiss reports whether a patch may not get to a resource that it matches in its build. A Component's does not if
// a later Component brings the resource, and a patch inside a kustomization may have deleted it.
func (h *Host) MayMiss(patch, resource *Origin) bool {
	listers := h.ListersOf(patch)
	for _, lister := range h.ListersOf(resource) {
		if lister.isComponent() && slices.ContainsFunc(listers, (*kustomization).isComponent) && !slices.Contains(listers, lister) {
			return true
		}
		for k := range lister.builders() {
			if listers.BuildsOn(Listers{k}) && slices.ContainsFunc(k.Patches, func(p types.Patch) bool { return strings.Contains(p.Patch, "$patch: delete") }) {
				return true
			}
		}
	}
	return false
}
