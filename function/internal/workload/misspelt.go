package workload

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/internal/suggest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// nearMiss is a declared path that ends at a key which the resource has in another spelling.
type nearMiss struct {
	component *Component
	reason    string
}

// nearMiss looks for the reason why a declared component found no pods in a resource.
func (c *Component) nearMiss(r *Resource) []nearMiss {
	way := slices.Concat(c.scope, c.at)
	for i, step := range way {
		for _, parent := range way[:i].follow(site{node: r.Object.Root()}) {
			if step.kind != intoKey || yamlnode.Get(parent.node, step.key) != nil {
				continue
			}
			var keys []string
			for key := range yamlnode.Entries(parent.node) {
				keys = append(keys, key.Value)
			}
			// Any short key is near any other.
			if nearest, near := suggest.Nearest(step.key, slices.Values(keys)); near && len(step.key) > len("spec") {
				return []nearMiss{{c, fmt.Sprintf("%s has no %s; did you mean %q?", r, parent.path.Key(step.key), nearest)}}
			}
		}
	}
	return nil
}

// Misspelt reports the declared components that find no pods at all, seemingly for a typo in their path.
// A path that is simply absent is no fault: it means that there are no such pods.
func Misspelt(resources []*Resource) []config.Fault {
	settled := map[*Component]bool{}
	for _, r := range resources {
		for _, t := range r.Templates {
			settled[t.Component] = true
		}
	}
	var faults []config.Fault
	for _, r := range resources {
		for _, miss := range r.nearMisses {
			if !settled[miss.component] {
				settled[miss.component] = true
				faults = append(faults, config.Fault{Path: miss.component.declaredAt.Key("at"), Reason: "finds no pods: " + miss.reason})
			}
		}
	}
	return faults
}
