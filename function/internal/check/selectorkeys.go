package check

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// keyUse is a field of a pod spec that names one of the pod's own keys.
type keyUse struct {
	// isDownward is set if the field is written as metadata.labels['KEY'] or metadata.annotations['KEY']. Any other
	// holds the key of a label.
	isDownward bool
	effect     string
}

// keyUses returns the paths in a pod spec, from k8s.io/api core/v1, and what each is.
var keyUses = sync.OnceValues(func() (paths []fieldpath.Pattern, uses []keyUse) {
	add := func(use keyUse, texts ...string) {
		for _, text := range texts {
			paths, uses = append(paths, fieldpath.MustParse(text)), append(uses, use)
		}
	}
	const env, item = "[].env[].valueFrom.fieldRef.fieldPath", "downwardAPI.items[].fieldRef.fieldPath"
	add(keyUse{true, "the variable would be empty"}, "containers"+env, "initContainers"+env, "ephemeralContainers"+env)
	add(keyUse{true, "the file would be empty"}, "volumes[]."+item, "volumes[].projected.sources[]."+item)
	add(keyUse{false, "the constraint would count other pods too"}, "topologySpreadConstraints[].matchLabelKeys[]")
	for _, affinity := range []string{"affinity.podAffinity.", "affinity.podAntiAffinity."} {
		for _, term := range []string{"requiredDuringSchedulingIgnoredDuringExecution[]", "preferredDuringSchedulingIgnoredDuringExecution[].podAffinityTerm"} {
			add(keyUse{false, "the term would match other pods too"}, affinity+term+".matchLabelKeys[]", affinity+term+".mismatchLabelKeys[]")
		}
	}
	return paths, uses
})

var keyUseWords = map[string]bool{"fieldPath": true, "matchLabelKeys": true, "mismatchLabelKeys": true}

// keysThatThePodReads reports the removal of a key that the pod spec itself uses.
func keysThatThePodReads(ctx *Context, o *rule.Outcome) []finding.Finding {
	isRemoval := func(c rule.Change) bool { return !c.Has }
	if !slices.ContainsFunc(o.Changes, isRemoval) {
		return nil
	}
	// A patch may hold the key, while the resource that it applies to holds the field that reads it.
	specs := []*rule.Outcome{o}
	if o.IsOverride() {
		specs = append(specs, ctx.selectors.index().WholesOf(o)...)
	}
	var findings []finding.Finding
	for _, c := range o.Changes {
		if _, isAdded := o.Added(c.Name); !isRemoval(c) || isAdded && c.Map == meta.Labels {
			continue
		}
		for _, spec := range specs {
			readers := ctx.selectors.keyReaders.Get(spec.Resource, func() map[keyOfPods]string { return keyReadersIn(ctx, spec.Resource) })
			if reader := readers[keyOfPods{spec.Template, c.Key}]; reader != "" {
				findings = append(findings, o.AboutChange(config.KeyInUse, c, ", but "+reader+"; keep the key, or change that field too"))
				break
			}
		}
	}
	return findings
}

type keyOfPods struct {
	template *workload.Template
	key      meta.Key
}

// keyReadersIn says, for each key that a resource's pod specs use, which field does and what would happen without it.
func keyReadersIn(ctx *Context, r *workload.Resource) map[keyOfPods]string {
	if !r.Object.MayHold(keyUseWords) {
		return nil
	}
	readers := map[keyOfPods]string{}
	paths, uses := keyUses()
	for t, fields := range ctx.Index.AllPodSpecFields(r, paths...) {
		for i, sites := range fields {
			for _, site := range sites {
				at := keyOfPods{r.Templates[t], uses[i].key(yamlnode.Text(site.Node))}
				if at.key.Name != "" && readers[at] == "" {
					readers[at] = fmt.Sprintf("%s reads it, so %s", site.Path, uses[i].effect)
				}
			}
		}
	}
	return readers
}

// key returns the zero key for a field that reads something else, such as the pod's name.
func (u keyUse) key(text string) meta.Key {
	if !u.isDownward {
		return meta.Key{Map: meta.Labels, Name: text}
	}
	for _, m := range meta.Maps {
		if name, ok := strings.CutPrefix(text, "metadata."+m.String()+"['"); ok {
			return meta.Key{Map: m, Name: strings.TrimSuffix(name, "']")}
		}
	}
	return meta.Key{}
}
