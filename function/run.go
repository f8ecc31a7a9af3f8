// Package function is podmeta's processor: it locates pod templates, applies the rules, checks the outcome and reports.
//
// [Processor] serves programs that hold kyaml nodes, and [Serve] a host's bytes. Both are thin layers over [Run], as the
// commands are.
package function

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission"
	"podmeta.dev/podmeta/function/internal/check"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/report"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// Result is what a run found, and what it wants changed.
type Result struct {
	// Findings are sorted and capped.
	Findings []finding.Finding
	// Patch is empty if the run failed, and in check mode.
	Patch manifest.Patch
	// Outcomes has one for each pod template of the input, selected or not.
	Outcomes []*rule.Outcome

	underKustomize, unparsable bool
}

// Failed reports whether any finding is an error.
func (r *Result) Failed() bool { return slices.ContainsFunc(r.Findings, finding.Finding.IsError) }

// Run applies a config to an input, which it does not change.
func Run(c *config.Config, input manifest.Input) *Result {
	r, rules, in := prepare(c, input)
	if len(c.Faults) == 0 && !r.unparsable {
		r.addConfigFaults(c, rules.Idle())
	}
	if len(r.Findings) == 0 {
		r.apply(c, rules, in)
	}
	for _, each := range rules.Rules {
		for _, f := range check.Literals(each, c, in.underKustomize) {
			r.Findings = append(r.Findings, rules.GradeFor(each, f, r.Outcomes))
		}
	}

	r.Findings = report.Arrange(r.Findings, c.Spec.Verbose)
	if r.Failed() || c.Spec.Mode == config.Check {
		r.Patch = manifest.Patch{}
	}
	return r
}

// Survey finds the pod templates and the rules that select each. Its only findings are those that keep it from that.
func Survey(c *config.Config, input manifest.Input) *Result {
	r, rules, in := prepare(c, input)
	if len(r.Findings) == 0 {
		r.Outcomes = rules.Apply(in.resources)
	}
	r.Findings = report.Arrange(r.Findings, c.Spec.Verbose)
	return r
}

func prepare(c *config.Config, input manifest.Input) (*Result, *rule.Set, *loader) {
	catalog, catalogFaults := workload.NewCatalog(c.Spec.Workloads)
	rules, ruleFaults := rule.Compile(c)
	// Even a faulty config needs a look at the input, which tells how the host shows errors.
	in := &loader{config: c, catalog: catalog, rules: rules}
	faults := in.load(input)
	r := &Result{underKustomize: in.underKustomize}
	r.addConfigFaults(c, slices.Concat(c.Faults, c.Validate(), catalogFaults, ruleFaults))
	r.addFaults(faults)
	return r, rules, in
}

func (r *Result) addConfigFaults(c *config.Config, faults []config.Fault) {
	for _, fault := range faults {
		r.Findings = append(r.Findings, finding.Finding{
			Check: config.InvalidConfig, Severity: config.Error, Message: fault.String(), Place: finding.InConfig(c, fault.Path),
		})
	}
}

// Refuse is the result for an input that cannot even be opened.
func Refuse(faults ...*manifest.Fault) *Result {
	r := &Result{}
	r.addFaults(faults)
	return r
}

func (r *Result) addFaults(faults []*manifest.Fault) {
	for _, fault := range faults {
		f := finding.Finding{
			Check: config.InvalidInput, Severity: config.Error, Message: fault.Reason,
			Place: finding.Place{File: fault.File, Line: fault.Line},
		}
		switch {
		case fault.File == "" && fault.Line > 0:
			f.Message += fmt.Sprintf(" (line %d of the ResourceList)", fault.Line)
		case fault.File != "" && fault.Line == 0:
			f.Message += fmt.Sprintf(" (%s)", fault.File)
		}
		r.Findings, r.unparsable = append(r.Findings, f), r.unparsable || fault.Syntax
	}
}

func (r *Result) apply(c *config.Config, rules *rule.Set, in *loader) {
	r.Outcomes = rules.Apply(in.resources)
	context, faults := in.context(rule.ChangingLabels(r.Outcomes))
	r.addFaults(append(faults, check.Outcomes(r.Outcomes, context)...))

	policies := admission.Reconcile(c, in.resources, r.Outcomes, in.underKustomize)
	r.Patch.Add, r.Patch.Drop = policies.Add, policies.Drop
	for _, f := range policies.Findings {
		r.Findings = append(r.Findings, rules.Grade(f))
	}

	for _, o := range r.Outcomes {
		if c.Spec.Mode == config.Check {
			check.Pending(o)
		}
		if c.Spec.Verbose {
			for _, change := range o.Changes {
				o.ReportChange(finding.Finding{Check: config.Change}, change, "")
			}
		}
		r.Findings = append(r.Findings, o.Findings...)
		r.Patch.Edits = append(r.Patch.Edits, editsOf(o)...)
	}
	r.Findings = append(r.Findings, rules.Review(r.Outcomes)...)
	for _, fault := range workload.Misspelt(in.resources) {
		r.Findings = append(r.Findings, rules.Grade(finding.Finding{Check: config.NoMatch, Message: fault.String(), Place: finding.InConfig(c, fault.Path)}))
	}
}

func editsOf(o *rule.Outcome) []manifest.Edit {
	var edits []manifest.Edit
	for _, m := range meta.Maps {
		edit := manifest.Edit{Object: o.Resource.Object, Path: o.Fields[m].Path}
		for _, c := range o.Edits(m) {
			if c.Has {
				edit.Set = append(edit.Set, manifest.Entry{Key: c.Name, Value: c.New})
			} else {
				edit.Remove = append(edit.Remove, c.Name)
			}
		}
		if len(edit.Set)+len(edit.Remove) > 0 {
			edits = append(edits, edit)
		}
	}
	return edits
}
