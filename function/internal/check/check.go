// Package check compares each template before and after the rules, and says what the cluster would say later, or never.
//
// There is a file for each check. Those that need the rules' inner state, such as conflict, are in package rule.
package check

import (
	"github.com/sourcegraph/conc/iter"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// Input is what the checks know of the rest of the input.
type Input struct {
	Namespaces workload.Namespaces
	// Changing holds the keys of the labels that change on any pod.
	Changing  map[string]bool
	Selectors []*podselector.User
	// CRDs are not parsed yet.
	CRDs []*manifest.Object
}

// Outcomes adds the findings of every check to the outcomes that a rule selects.
// It returns the faults of the CRDs that it had to parse.
func Outcomes(outcomes []*rule.Outcome, input Input) []*manifest.Fault {
	selectors := podselector.NewIndex(input.Selectors, input.Changing, input.Namespaces)
	schemas, faults := schemasFor(outcomes, input.CRDs)

	iter.ForEach(outcomes, func(each **rule.Outcome) {
		o := *each
		if len(o.Rules) == 0 || o.Halted {
			return
		}
		keysAndValues(o)
		reservedKeys(o)
		ownSelector(o)
		defaultedSelector(o)
		selectorEffects(o, selectors)
		immutableTemplate(o)
		knownKeys(o, input.Namespaces.Of(o.Resource))
		sharedFields(o)
		prunedFields(o, schemas[o.Resource.Gvk])
	})
	return faults
}
