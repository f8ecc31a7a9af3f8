package podselector

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// Index holds the selectors and the pods of one run. It is safe for concurrent use.
type Index struct {
	finder
	outcomes []*rule.Outcome
	// changing holds the keys of the labels that change on any pod.
	changing map[string]bool

	// selectors holds those that were read, without the workloads' own.
	selectors []*Selector

	// Each of these is worked out when it is first needed.
	changes      func() *matcher
	monitors     func() *matcher
	services     func() *matcher
	pods         func() *podIndex
	outcomeOf    func() map[*workload.Template]*rule.Outcome
	sortedOut    parallel.Cache[edge[*index.Definitions], map[*workload.Resource][][]*Selector]
	readServices parallel.Cache[*Selector, *Service]
}

// NewIndex reads the input's selectors. Unless all are asked for, it parses only patches and the resources whose spec
// has the key of a label that changes.
func NewIndex(catalog *Catalog, input *index.Index, outcomes []*rule.Outcome, all bool) *Index {
	x := &Index{finder: finder{catalog: catalog, input: input}, outcomes: outcomes, changing: map[string]bool{}}
	x.changes, x.monitors, x.services = sync.OnceValue(x.fileChanges), sync.OnceValue(x.fileMonitors), sync.OnceValue(x.fileServices)
	x.pods, x.outcomeOf = sync.OnceValue(x.indexPods), sync.OnceValue(x.indexOutcomes)
	for _, o := range outcomes {
		for _, c := range o.ChangesTo(meta.Labels) {
			x.changing[c.Name] = true
		}
	}
	keys := x.changing
	if all {
		keys = nil
	} else if len(keys) == 0 {
		return x
	}
	x.selectors = sorted(x.inResources(keys, func(workload.GroupKind) bool { return true }), x.inPodSpecs(keys, outcomes))
	return x
}

// sorted keeps the definitions of an object together, and makes findings independent of the order of the input.
func sorted(lists ...[]*Selector) []*Selector {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b *Selector) int {
		return cmp.Or(compareNames(a, b), strings.Compare(a.Resource.Origin.Path, b.Resource.Origin.Path))
	})
	return all
}

func (x *Index) indexOutcomes() map[*workload.Template]*rule.Outcome {
	outcomes := make(map[*workload.Template]*rule.Outcome, len(x.outcomes))
	for _, o := range x.outcomes {
		outcomes[o.Template] = o
	}
	return outcomes
}

// Errors returns the keys that the selectors which were read so far have twice, with different values.
func (x *Index) Errors() []*workload.ReadError {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	type place struct {
		file, resource, reason string
		index                  int
	}
	seen := map[place]bool{}
	// Several entries may pass the same key, and a resource is read again when another refers to it.
	return slices.DeleteFunc(slices.Clone(x.errs), func(err *workload.ReadError) bool {
		at := place{err.Location.File, finding.Name(err.Location.Resource), err.Reason, err.Location.Index}
		repeated := seen[at]
		seen[at] = true
		return repeated
	})
}
