package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// closeWith prints the line that ends a command: what it did, and then what it skipped.
func closeWith(cmd *cobra.Command, in *inputs, clauses ...string) {
	if in.hasResources {
		clauses = append(clauses, in.found.Skipped.Notes()...) // Else the error has them.
	}
	if len(clauses) > 0 {
		cmd.PrintErrln(finding.Printable(strings.Join(clauses, "; ")))
	}
}

// counted writes a total with its parts: 3 errors (conflict: 1, missing-key: 2).
func counted(noun string, counts map[string]int) string {
	total := 0
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		total += counts[name]
		parts = append(parts, fmt.Sprintf("%s: %d", name, counts[name]))
	}
	return fmt.Sprintf("%s (%s)", phrase.Count(total, noun), strings.Join(parts, ", "))
}

// findingTotals counts the errors and the warnings by check, shown or not.
func findingTotals(findings []finding.Finding) string {
	counts := map[config.Severity]map[string]int{config.Error: {}, config.Warning: {}}
	for _, f := range findings {
		if byCheck := counts[f.Severity]; byCheck != nil {
			byCheck[string(f.Check)]++
		}
	}
	text := "no errors"
	if len(counts[config.Error]) > 0 {
		text = counted("error", counts[config.Error])
	}
	if len(counts[config.Warning]) > 0 {
		text += ", " + counted("warning", counts[config.Warning])
	}
	return text
}

// changeTotals counts what changes, and says what applying that does to the pods that are running.
func changeTotals(result *engine.Result) []string {
	byKind, patches, immutable := map[string]int{}, map[string]bool{}, map[string]bool{}
	seen, restarts := map[*workload.Template]bool{}, false
	for _, o := range result.Outcomes {
		whole := cmp.Or(o.Overridden, o.Template)
		switch {
		case !o.IsEdited() || seen[whole]:
			continue
		case o.Resource.Origin.Patch != nil:
			patches[o.Resource.Origin.File] = true
		default:
			seen[whole] = true
			byKind[o.Resource.Kind]++
		}
		// A resource with only a generateName is new each time.
		if o.Component.Immutable && o.Resource.Name != "" {
			immutable[o.ImmutableKind()] = true
		}
		restarts = restarts || rollsOut(o)
	}

	clauses := []string{"changed no pod template"}
	if len(byKind) > 0 {
		clauses[0] = "changed " + counted("pod template", byKind)
	}
	if len(patches) > 0 {
		clauses = append(clauses, "edited "+phrase.Count(len(patches), "kustomize patch file"))
	}
	if restarts {
		clauses = append(clauses, "applying this restarts the pods of long-running workloads")
	}
	if len(immutable) > 0 {
		clauses = append(clauses, "any "+strings.Join(slices.Sorted(maps.Keys(immutable)), " or ")+" that exists must be replaced, since its template is immutable")
	}
	if added, dropped := len(result.Patch.Add), len(result.Patch.Drop); added+dropped > 0 {
		clauses = append(clauses, fmt.Sprintf("admission policies and bindings: %d written, %d removed", added, dropped))
	}
	return clauses
}

// rollsOut reports whether a change to the template replaces running pods. A Pod is changed in place, and a
// PodTemplate, a ReplicationController or a ReplicaSet uses its template only for new pods.
func rollsOut(o *rule.Outcome) bool {
	r := o.Resource
	return o.Lifecycle == config.Service && !o.Component.Immutable && r.Group != "" && r.Kind != "ReplicaSet"
}
