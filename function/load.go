package function

import (
	"sync/atomic"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/admission"
	"podmeta.dev/podmeta/function/check"
	"podmeta.dev/podmeta/function/manifest"
	"podmeta.dev/podmeta/function/rule"
	"podmeta.dev/podmeta/function/selector"
	"podmeta.dev/podmeta/function/workload"
)

// kustomizeID is on every item that kustomize sends, and on none from another host.
const kustomizeID = "kustomize.config.k8s.io/id"

// loaded is the part of an input that matters to a run, as plain values.
type loaded struct {
	resources []*workload.Resource
	selectors []*selector.User
	crds      []*manifest.Object
	faults    []*manifest.Fault

	underKustomize bool
}

type loader struct {
	config  *config.Config
	catalog *workload.Catalog
	rules   *rule.Set
	// underKustomize is set by the first item that shows it.
	underKustomize atomic.Bool
}

type loadedObject struct {
	resource  *workload.Resource
	selectors []*selector.User
	crd       *manifest.Object
}

func load(input manifest.Input, c *config.Config, catalog *workload.Catalog, rules *rule.Set) loaded {
	l := &loader{config: c, catalog: catalog, rules: rules}
	objects, faults := manifest.Visit(input, l.object)
	in := loaded{faults: faults, underKustomize: l.underKustomize.Load()}
	for _, o := range objects {
		if o.resource != nil {
			in.resources = append(in.resources, o.resource)
		}
		if o.crd != nil {
			in.crds = append(in.crds, o.crd)
		}
		in.selectors = append(in.selectors, o.selectors...)
	}
	return in
}

// object parses a resource if it can matter, takes what is needed, and lets go of its tree.
func (l *loader) object(o *manifest.Object) (found loadedObject) {
	gvk := workload.GvkOf(o)
	if check.IsCRD(gvk) {
		found.crd = o
	}
	if o.IsHosted() && !l.underKustomize.Load() && o.HasAnnotation(kustomizeID) {
		l.underKustomize.Store(true)
	}
	if !l.matters(o, gvk) || o.Root() == nil {
		return found
	}
	found.resource = l.catalog.Read(o, l.config.Spec.DefaultNamespace)
	found.selectors = selector.In(found.resource)
	if found.crd == nil && !admission.IsPolicy(gvk) {
		found.resource.Release()
	}
	return found
}

func (l *loader) matters(o *manifest.Object, gvk resid.Gvk) bool {
	return l.config.Spec.Mode == config.Check ||
		l.catalog.Components(gvk.Group, gvk.Kind) != nil ||
		selector.SelectsPods(gvk) || workload.IsNamespace(gvk) ||
		admission.IsPolicy(gvk) || admission.IsKptfile(gvk) ||
		l.rules.MayCopyFrom(gvk) ||
		workload.IsCustom(gvk) && o.MayHold(workload.ShapeKey)
}
