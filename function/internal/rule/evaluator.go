package rule

import (
	"slices"
	"sync/atomic"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// Evaluator runs a set of rules on the resources of one input. It is safe for concurrent use.
type Evaluator struct {
	*Set
	index *index.Index
	// policies is set if admission policies may carry what no field can.
	policies bool

	reader     *value.Reader
	selectors  *selectorIndex
	namedKinds map[resid.Gvk]bool
	// first sees the input as it arrived, and second as the edits would leave it.
	first, second *pass
	// idempotent is set if the rules cannot come to another result when they run again on one template.
	idempotent bool
}

// pass is one run of the rules.
type pass struct {
	*Evaluator
	// edits returns what an earlier pass has changed in a resource, or nil.
	edits   func(*workload.Resource) *fieldEdits
	sources parallel.Cache[config.Target, *sources]
	entries parallel.Cache[[3]string, map[entry][]*workload.Resource]
	// disputes holds, for each `from`, whether the definitions of its source disagree.
	disputes    parallel.Cache[*target, *index.Ties[error]]
	lastChanges atomic.Pointer[[]Change]
}

// resourcePass is a pass while it works on one resource, with what that resource's templates share.
type resourcePass struct {
	*pass
	values *value.Cache
	// ownEdits is what the first pass has changed in the resource. It is nil in that pass.
	ownEdits *fieldEdits
}

// NewEvaluator readies the rules for an input.
func (s *Set) NewEvaluator(x *index.Index, policies bool) *Evaluator {
	e := &Evaluator{Set: s, index: x, policies: policies, selectors: newSelectorIndex(s.Rules, x), namedKinds: map[resid.Gvk]bool{}}
	for _, gvk := range x.Types() {
		e.namedKinds[gvk] = workload.IsCustom(gvk) && s.namesKind(gvk)
	}
	propagates := slices.ContainsFunc(s.Rules, func(r *Rule) bool { return len(r.propagate) > 0 })
	if expressions := s.expressions(); expressions != nil || propagates && x.Host.HasPatches() {
		e.reader = value.NewReader(x, expressions)
	}
	e.first = &pass{Evaluator: e, edits: func(*workload.Resource) *fieldEdits { return nil }}
	e.second = &pass{Evaluator: e, edits: e.firstEdits()}
	e.idempotent = !slices.ContainsFunc(s.Rules, s.readsMetadata)
	return e
}

// Apply returns an outcome for each of a resource's templates, selected or not.
func (e *Evaluator) Apply(r *workload.Resource) []*Outcome {
	first := e.startFirst()
	outcomes := first.evaluateAll(r, true)
	e.rerun(outcomes, first.values)
	for _, o := range outcomes {
		o.Undone = first.undone(o)
	}
	return outcomes
}

// startFirst readies the first pass for a resource.
func (e *Evaluator) startFirst() resourcePass {
	return resourcePass{pass: e.first, values: e.reader.NewCache()}
}

// evaluateAll notes which selectors match if record is set, which it must be only once for a resource.
func (p resourcePass) evaluateAll(r *workload.Resource, record bool) []*Outcome {
	outcomes := make([]*Outcome, len(r.Templates))
	for i, t := range r.Templates {
		outcomes[i] = p.evaluate(subject{Template: t, own: r.Set, pod: t.Metadata}, record && !t.IsOverride())
	}
	return outcomes
}
