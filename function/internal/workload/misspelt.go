package workload

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/internal/suggest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// nearMiss is a declared path that ends at a key which the resource has in another spelling.
type nearMiss struct {
	component *Component
	reason    string
}

// nearMiss looks for the reason why a declared component found no pods in a resource.
func (c *Component) nearMiss(r *Resource, object fieldpath.Site) []nearMiss {
	way := slices.Concat(c.scope, c.at)
	for i, step := range way {
		for _, parent := range way[:i].Follow(object) {
			if step.Kind != fieldpath.OneKey || yamlnode.Get(parent.Node, step.Key) != nil {
				continue
			}
			var keys []string
			for key := range yamlnode.Entries(parent.Node) {
				keys = append(keys, key.Value)
			}
			// Any short key is near any other.
			if nearest, near := suggest.Nearest(step.Key, slices.Values(keys)); near && len(step.Key) > len("spec") {
				return []nearMiss{{c, fmt.Sprintf("%s has no %s; did you mean %q?", r, parent.Path.Key(step.Key), nearest)}}
			}
		}
	}
	return nil
}

// MisspeltPathError is a field of a config that has such a typo.
type MisspeltPathError struct {
	Config *config.Config
	*config.FieldError
}

// Misspelt reports the declared components that find no pods at all, seemingly for a typo in their path.
// A path that is simply absent is no fault: it means that there are no such pods.
func Misspelt(resources []*Resource) []MisspeltPathError {
	// A component that applies to a held resource is a copy, so components are told apart by their declaration.
	type declaration struct {
		in *config.Config
		at string
	}
	declarationOf := func(c *Component) declaration { return declaration{c.declaredIn, c.declaredAt.String()} }
	settled := map[declaration]bool{}
	for _, r := range resources {
		for _, t := range r.Templates {
			if t.Component.declaredIn != nil {
				settled[declarationOf(t.Component)] = true
			}
		}
	}
	var errs []MisspeltPathError
	for _, r := range resources {
		for _, miss := range r.nearMisses {
			if !settled[declarationOf(miss.component)] {
				settled[declarationOf(miss.component)] = true
				errs = append(errs, MisspeltPathError{miss.component.declaredIn, &config.FieldError{Path: miss.component.declaredAt.Key("at"), Reason: "finds no pods: " + miss.reason}})
			}
		}
	}
	return errs
}
