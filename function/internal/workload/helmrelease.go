package workload

import (
	"cmp"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/flux"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// helmRelease is Flux's HelmRelease. It is not in the catalog's files, because no declaration can describe a post-renderer.
var helmRelease = sync.OnceValue(func() *Kind {
	kind := &Kind{Mask: MetadataMask()}
	for _, lifecycle := range flux.Lifecycles {
		component, _ := compile(config.Component{Component: string(lifecycle), When: "spec", Lifecycle: lifecycle, Reserved: flux.SelectorLabels}, nil)
		kind.Components = append(kind.Components, component)
	}
	kind.Mask.ReachPath(flux.PostRenderersPath).Include()
	return kind
})

// readPostRenderer gives a HelmRelease's templates the keys that podmeta's post-renderer holds for them.
func (r *Resource) readPostRenderer(tree *manifest.Tree) {
	site := fieldpath.Of(flux.PostRenderersPath).First(tree.Root)
	if r.Origin.Patch != nil && site.Node == nil {
		r.Templates = nil
		return
	}
	renderer, err := flux.Read(site)
	r.PostRenderer = renderer
	for _, t := range r.Templates {
		t.Namespace = cmp.Or(yamlnode.Text(tree.Root, "spec", "targetNamespace"), t.Namespace)
		// A patch that has post-renderers takes the place of the whole list.
		t.Replaces = r.Origin.Patch != nil
		t.Err = cmp.Or(t.Err, r.readError(tree, err))
		for _, m := range meta.Maps {
			t.Fields[m] = Field{Route: ByPostRenderer, Broken: t.Err != nil}
		}
		if t.Err == nil {
			t.readKeys(renderer)
		}
	}
}

func (t *Template) readKeys(renderer *flux.PostRenderer) {
	keys := renderer.Keys[t.Lifecycle]
	t.Set = keys.Set
	if renderer.IsLast {
		for key := range keys.Removed {
			t.Mark(key, Removed)
		}
		return
	}
	for key := range keys.All() {
		t.Mark(key, Overridable)
	}
}

// IsPostRendered reports whether the pods are a chart's, of which podmeta knows only the keys that it adds itself.
func (t *Template) IsPostRendered() bool { return t.Fields[meta.Labels].Route == ByPostRenderer }
