package engine

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rule"
)

// Result is what a run found, and what it wants changed.
type Result struct {
	// Findings are graded and sorted. Shown has them as the config wants them shown.
	Findings []finding.Finding
	Verbose  bool
	// Patch is empty if the run failed, and in check mode.
	Patch manifest.Patch
	// Outcomes has one for each template of the input, selected or not. Those of overrides describe no pods.
	Outcomes []*rule.Outcome

	// Host is nil if the input could not be opened.
	Host *host.Host
	// Unparsable is set if some of the input is not YAML at all.
	Unparsable bool
}

// InvalidInput is the result for an input that cannot even be opened.
func InvalidInput(errs ...*manifest.Error) *Result {
	r := &Result{}
	r.addInputErrors(errs)
	return r
}

// Failed reports whether any finding is an error.
func (r *Result) Failed() bool { return slices.ContainsFunc(r.Findings, finding.Finding.IsError) }

// Shown is the findings, capped for each check unless the config is verbose.
func (r *Result) Shown() []finding.Finding {
	if r.Verbose {
		return r.Findings
	}
	return finding.Cap(r.Findings)
}

func (r *Result) addInputErrors(errs []*manifest.Error) {
	for _, err := range errs {
		f := finding.Finding{Check: config.InvalidInput, Severity: config.Error, Message: err.Reason}
		f.File, f.Line = err.File, err.Line
		switch {
		case err.File == "" && err.Line > 0:
			f.Message += fmt.Sprintf(" (line %d of the ResourceList)", err.Line)
		case err.File != "" && err.Line == 0:
			f.Message += fmt.Sprintf(" (%s)", err.File)
		}
		r.Findings, r.Unparsable = append(r.Findings, f), r.Unparsable || err.Syntax
	}
}
