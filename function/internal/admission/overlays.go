package admission

import (
	"fmt"
	"regexp"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// An overlay that runs after podmeta can leave a policy without effect. kustomize renames a policy but not the
// policyName of its binding, and it knows nothing of the names and the namespace that a policy selects pods by.

// generatedName finds, in a resource's name, the one that podmeta gave it.
var generatedName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(namePrefix + `[-a-z0-9]*-[0-9a-f]{16}`) })

// overlays finds the generated resources that have no effect any more.
type overlays struct {
	inventory
	index *index.Index
	// names holds a name that a policy of each origin has, and served the sources that have a policy.
	names  map[origin]string
	served map[string]bool
}

func overlaysIn(v inventory, x *index.Index) overlays {
	o := overlays{v, x, map[origin]string{}, map[string]bool{}}
	for _, s := range v.all {
		if s.Kind == policyKind && s.isGenerated() {
			o.names[s.origin], o.served[s.source] = s.Name, true
		}
	}
	return o
}

// breakage is what an overlay did to a policy or a binding.
type breakage struct {
	reason string
	path   yamlnode.Path
	// isCertain is not set if a part of a correct input could look the same.
	isCertain bool
}

// breakageOf returns nil for a resource that may well work.
func (o overlays) breakageOf(s *stored) *breakage {
	if s.Kind == bindingKind {
		wanted := yamlnode.Text(s.spec, "policyName")
		if name, ok := o.names[s.origin]; ok && o.copies[identity{policyKind, wanted}] == nil {
			return &breakage{fmt.Sprintf("it binds the policy %s, which has been renamed to %s", wanted, name), yamlnode.Keys("spec", "policyName"), true}
		}
		return nil
	}
	old := parseSource(s.source)
	if s.source == "" || old.in(o.index) != nil {
		return nil
	}
	name := old.name
	if at := generatedName().FindStringIndex(s.Name); at != nil {
		name = s.Name[:at[0]] + name + s.Name[at[1]:]
	}
	ofKind := func(gvk resid.Gvk) bool {
		return workload.GroupKindOf(gvk) == old.GroupKind
	}
	for _, r := range o.index.Matching(ofKind, name) {
		// kustomize takes a policy for a namespaced resource, and gives it the namespace that it gives the source.
		now, movedAlong := sourceOf(r).String(), s.OwnNamespace == r.Namespace
		if r.Namespace != "" && (movedAlong || s.OwnNamespace == "" && !o.served[now]) {
			reason := fmt.Sprintf("it selects the pods of %s, which has become %s", s.source, now)
			return &breakage{reason, sourcePath, movedAlong || r.Name != old.name}
		}
	}
	return nil
}

var sourcePath = yamlnode.Keys("metadata", "annotations", sourceAnnotation)

func (b *breakage) report(s *stored) finding.Finding {
	return finding.Finding{
		Check: config.NoSource, Preexisting: true, Location: s.Locate(b.path),
		Message: b.reason + ", so it has no effect; run podmeta in the outermost overlay, or pipe the build into `podmeta inject`",
	}
}
