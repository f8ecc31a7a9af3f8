package function

import (
	"slices"

	"github.com/sourcegraph/conc/iter"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission"
	"podmeta.dev/podmeta/function/internal/check"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// kustomizeID is on every item that kustomize sends, and on none from another host.
const kustomizeID = "kustomize.config.k8s.io/id"

// loader reads the part of an input that matters to a run into plain values.
type loader struct {
	config       *config.Config
	catalog      *workload.Catalog
	rules        *rule.Set
	metadataOnly *manifest.Focus

	entries        []*entry
	resources      []*workload.Resource
	underKustomize bool
}

// entry is one object of the input. It has a resource once it is read.
type entry struct {
	object        *manifest.Object
	gvk           resid.Gvk
	resource      *workload.Resource
	selectors     []*podselector.User
	fromKustomize bool
}

// load reads the workloads, and what the rules need to be applied to them.
func (l *loader) load(input manifest.Input) (faults []*manifest.Fault) {
	l.metadataOnly = workload.MetadataFocus()
	l.entries, faults = manifest.Visit(input, func(o *manifest.Object) *entry {
		e := &entry{object: o, gvk: workload.GvkOf(o), fromKustomize: o.IsHosted() && o.HasAnnotation(kustomizeID)}
		if focus, needed := l.need(e); needed {
			l.read(e, focus)
		}
		return e
	})
	for _, e := range l.entries {
		l.underKustomize = l.underKustomize || e.fromKustomize
		if e.resource != nil {
			l.resources = append(l.resources, e.resource)
		}
	}
	return faults
}

// need tells whether an object must be read from the start, and how much of it. A nil focus is all of it.
func (l *loader) need(e *entry) (focus *manifest.Focus, needed bool) {
	if kind := l.catalog.Kind(e.gvk.Group, e.gvk.Kind); kind != nil && !podselector.SelectsPods(e.gvk) {
		return kind.Focus, true
	} else if kind != nil || admission.IsPolicy(e.gvk) || workload.IsCustom(e.gvk) && workload.MayHaveShape(e.object) {
		return nil, true
	}
	if !podselector.SelectsPods(e.gvk) && !check.IsCRD(e.gvk) {
		focus = l.metadataOnly
	}
	return focus, l.config.Spec.Mode == config.Check || workload.IsNamespace(e.gvk) || admission.IsKptfile(e.gvk) || l.rules.MayCopyFrom(e.gvk)
}

// read takes what is needed from an object, and lets go of its tree.
func (l *loader) read(e *entry, focus *manifest.Focus) {
	if e.object.Focus(focus) == nil {
		return
	}
	e.resource = l.catalog.Read(e.object, l.config.Spec.DefaultNamespace)
	e.selectors = podselector.In(e.resource)
	if !check.IsCRD(e.gvk) && !admission.IsPolicy(e.gvk) {
		e.resource.Release()
	}
}

// context is the rest of the input, for the checks. Selectors that cannot mention a label that changes stay unread.
func (l *loader) context(changing map[string]bool) (check.Input, []*manifest.Fault) {
	if len(changing) > 0 {
		iter.ForEach(l.entries, func(each **entry) {
			if e := *each; e.resource == nil && podselector.SelectsPods(e.gvk) && e.object.MayHold(changing) {
				l.read(e, nil)
			}
		})
	}
	input := check.Input{Namespaces: workload.NamespacesOf(l.resources), Changing: changing}
	var faults []*manifest.Fault
	for _, e := range l.entries {
		input.Selectors = append(input.Selectors, e.selectors...)
		if check.IsCRD(e.gvk) {
			input.CRDs = append(input.CRDs, e.object)
		}
		if fault := e.object.Fault(); fault != nil {
			faults = append(faults, fault)
		}
	}
	return input, slices.Compact(faults)
}
