package engine

import (
	"cmp"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission"
	"podmeta.dev/podmeta/function/internal/check"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// Policy generates the policy for the configs' rules with scope: cluster, and its binding. They are the Patch's additions.
func Policy(configs []*config.Config) *Result {
	r := load(configs, manifest.Files{})
	r.settings.Mode = config.Inject
	rules := admission.ClusterRules(r.rules.Rules)
	if len(rules) == 0 && r.isUsable() {
		r.Findings = finding.OfConfigErrors(configs[0], &config.FieldError{
			Reason: "no rule has scope: cluster; add that to each rule that should hold for every pod",
		})
	}
	for _, each := range rules {
		r.Findings = append(r.Findings, check.Literals(each, r.Host, nil)...)
	}
	r.generate()
	r.grade()
	if r.Failed() {
		r.Patch = manifest.Patch{}
	}
	return &r.Result
}

// generate brings the input's admission policies up to date.
func (r *run) generate() {
	owner := admission.Owner{
		Name: r.settings.owner.Metadata.Name, Version: cmp.Or(r.settings.Admission, &config.Admission{}).Version, Mode: r.settings.Mode,
	}
	// A run without rules only checks what is there.
	if !r.rules.IsDefault {
		owner.Configs = r.settings.names
	}

	requests, refusals := admission.ComponentRequests(owner, r.Host, r.Outcomes)
	plan := admission.Reconcile(owner, append(requests, r.clusterPolicy...), r.index)
	r.Patch.Add, r.Patch.Drop = plan.Add, plan.Drop
	r.Findings = slices.Concat(r.Findings, refusals, plan.Findings)
}
