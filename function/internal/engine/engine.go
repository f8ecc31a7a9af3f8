// Package engine is podmeta's one pipeline. The function, the processor and the commands all run it.
//
// Data flows one way: bytes, objects, templates, outcomes, findings, one patch, bytes. Each workload is parsed, given to
// the rules and has its edits planned in one step, after which its YAML tree is dropped. The checks and the admission
// policies work on plain values, and ask the [index] for anything else.
package engine

import (
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission"
	"podmeta.dev/podmeta/function/internal/check"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// run is the state of one pass through the pipeline.
type run struct {
	Result
	settings settings
	rules    *rule.Set
	index    *index.Index
	// clusterPolicy has one request if there are rules with scope: cluster.
	clusterPolicy []admission.Request

	selectingKinds *podselector.Catalog

	workloads []*workload.Resource
	// inputErrors are those met before the index was made.
	inputErrors []*manifest.Error
	// refusals are about resources that podmeta can read and edit, but kubectl refuses. Only check mode reports them.
	refusals []*manifest.Error
}

// Run applies one or more configs, in order, to an input. It leaves the input as it was: the changes are in the Patch.
func Run(configs []*config.Config, input manifest.Input) *Result {
	r := load(configs, input)
	if r.settings.Mode != config.Check && !slices.ContainsFunc(configs, func(c *config.Config) bool { return len(c.Errors) > 0 }) {
		r.Findings = append(r.Findings, r.rules.NoOpErrors()...)
	}
	r.apply(r.settings.Mode != config.Check)
	if r.isUsable() {
		r.check()
		r.generate()
	} else {
		for _, each := range r.rules.Rules {
			r.Findings = append(r.Findings, check.Literals(each, r.Host, nil)...)
		}
	}
	if r.settings.Mode == config.Check {
		r.inputErrors = append(r.inputErrors, r.refusals...)
	}
	r.grade()
	if r.Failed() || r.settings.Mode == config.Check {
		r.Patch = manifest.Patch{}
	}
	return &r.Result
}

// List finds the pod templates and the rules that select each. Its only findings are those that keep it from that.
func List(configs []*config.Config, input manifest.Input) *Result {
	r := load(configs, input)
	r.apply(false)
	r.grade()
	return &r.Result
}

// load checks the configs and lists the input's objects. Even a faulty config needs that, since the input tells which
// host there is, and so how errors must be shown.
func load(configs []*config.Config, input manifest.Input) *run {
	h, configs, objects, errs := host.Open(input, configs)
	r := &run{Result: Result{Host: h}, settings: combine(configs)}
	for _, err := range errs {
		if err.Readable {
			r.refusals = append(r.refusals, err)
		} else {
			r.inputErrors = append(r.inputErrors, err)
		}
	}
	for _, c := range configs {
		r.Findings = append(r.Findings, finding.OfConfigErrors(c, slices.Concat(c.Errors, c.Validate())...)...)
	}
	catalog, catalogFindings := workload.NewCatalog(configs)
	rules, ruleFindings := rule.Compile(configs)
	selectingKinds, kindFindings := podselector.NewCatalog(configs)
	clusterPolicy, clusterFindings := admission.ClusterRequest(rules.Rules)
	r.rules, r.selectingKinds, r.clusterPolicy = rules, selectingKinds, clusterPolicy
	r.Findings = slices.Concat(r.Findings, catalogFindings, kindFindings, ruleFindings, clusterFindings)

	r.index = index.New(objects, workload.Reader{Catalog: catalog, Host: r.Host, DefaultNamespace: r.settings.DefaultNamespace})
	return r
}

func (r *run) isUsable() bool { return len(r.Findings)+len(r.inputErrors)+len(r.index.Errors()) == 0 }

// apply runs the rules on each workload and, if plan is set, turns its edits into splices while its tree is at hand.
func (r *run) apply(plan bool) {
	type applied struct {
		resource *workload.Resource
		outcomes []*rule.Outcome
		edits    *manifest.PlannedEdits
	}
	evaluator, usable := r.rules.NewEvaluator(r.index, r.settings.Admission != nil), r.isUsable()
	all := index.Workloads(r.index, func(resource *workload.Resource, tree *manifest.Tree) applied {
		if !usable || r.index.IsFolded(resource) {
			return applied{}
		}
		a := applied{resource: resource, outcomes: evaluator.Apply(resource)}
		if plan && slices.ContainsFunc(a.outcomes, (*rule.Outcome).IsEdited) {
			a.edits = new(tree.Plan(editsOf(a.outcomes)...))
		}
		return a
	})
	r.workloads, r.Outcomes, r.Patch.Edits = slices.Grow(r.workloads, len(all)), slices.Grow(r.Outcomes, len(all)), slices.Grow(r.Patch.Edits, len(all))
	for _, a := range all {
		if a.resource != nil {
			r.workloads, r.Outcomes = append(r.workloads, a.resource), append(r.Outcomes, a.outcomes...)
		}
		if a.edits != nil {
			r.Patch.Edits = append(r.Patch.Edits, *a.edits)
		}
	}
	r.Findings = append(r.Findings, r.rules.PathErrors(r.workloads)...)
}

func (r *run) check() {
	r.Findings = append(r.Findings, check.Run(check.Input{
		Spec: &r.settings.Spec, Grader: r.settings.grader(), Index: r.index, Rules: r.rules, Workloads: r.workloads, Outcomes: r.Outcomes,
		SelectingKinds: r.selectingKinds,
	})...)
}

// grade is the one place where findings get their severities, their lines and their order.
func (r *run) grade() {
	r.addInputErrors(slices.Concat(r.inputErrors, r.index.Errors()))
	r.Findings = r.settings.grader().Grade(r.Findings)
	locateFindings(r.Findings)
	r.Findings, r.Verbose = finding.Sort(r.Findings), r.settings.Verbose
}
