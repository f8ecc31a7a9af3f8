package value

import (
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// reference is what a pod spec uses of one ConfigMap or Secret.
type reference struct {
	kind config.ChecksumKind
	name string
	// whole is set if some use takes all keys. keys holds those that are named, each with whether it is optional.
	whole bool
	keys  map[string]bool
	// optional is set if the pod starts without the object.
	optional bool
}

// use is a place where a pod spec can refer to data. The source is k8s.io/api core/v1.
type use struct {
	kind    config.ChecksumKind
	path    string
	nameKey string
}

var uses = []use{
	{config.ConfigMap, "volumes[].configMap", "name"},
	{config.ConfigMap, "volumes[].projected.sources[].configMap", "name"},
	{config.ConfigMap, "containers[].envFrom[].configMapRef", "name"},
	{config.ConfigMap, "containers[].env[].valueFrom.configMapKeyRef", "name"},
	{config.ConfigMap, "initContainers[].envFrom[].configMapRef", "name"},
	{config.ConfigMap, "initContainers[].env[].valueFrom.configMapKeyRef", "name"},
	{config.Secret, "volumes[].secret", "secretName"},
	{config.Secret, "volumes[].projected.sources[].secret", "name"},
	{config.Secret, "containers[].envFrom[].secretRef", "name"},
	{config.Secret, "containers[].env[].valueFrom.secretKeyRef", "name"},
	{config.Secret, "initContainers[].envFrom[].secretRef", "name"},
	{config.Secret, "initContainers[].env[].valueFrom.secretKeyRef", "name"},
}

// usePatterns returns the parsed paths of uses, and their last keys, without one of which a pod refers to nothing.
var usePatterns = sync.OnceValues(func() ([]fieldpath.Pattern, map[string]bool) {
	patterns, words := make([]fieldpath.Pattern, len(uses)), map[string]bool{}
	for i, u := range uses {
		patterns[i] = fieldpath.MustParse(u.path)
		words[patterns[i][len(patterns[i])-1].Key] = true
	}
	return patterns, words
})

// readReferences takes the sites of the usePatterns, and lists each object once.
func (s *podSpec) readReferences(fields index.Fields) {
	byName := map[[2]string]*reference{}
	for i, sites := range fields {
		for _, site := range sites {
			name := yamlnode.Text(site.Node, uses[i].nameKey)
			if name == "" {
				continue
			}
			id := [...]string{string(uses[i].kind), name}
			if byName[id] == nil {
				byName[id] = &reference{kind: uses[i].kind, name: name, keys: map[string]bool{}, optional: true}
				s.references = append(s.references, byName[id])
			}
			byName[id].add(site.Node)
		}
	}
}

func (r *reference) add(source *yaml.Node) {
	optional := yamlnode.IsTrue(yamlnode.Get(source, "optional"))
	r.optional = r.optional && optional
	// An environment variable names its key itself, and a volume names its keys under items.
	named := yamlnode.Items(source, "items")
	if yamlnode.Get(source, "key") != nil {
		named = []*yaml.Node{source}
	}
	r.whole = r.whole || len(named) == 0
	for _, item := range named {
		key := yamlnode.Text(item, "key")
		earlier, seen := r.keys[key]
		r.keys[key] = optional && (earlier || !seen)
	}
}

// isWithin reports whether another reference uses all the data that this one does.
func (r *reference) isWithin(other *reference) bool {
	for key := range r.keys {
		if _, isNamed := other.keys[key]; !isNamed && !other.whole {
			return false
		}
	}
	return r.kind == other.kind && r.name == other.name && (other.whole || !r.whole)
}
