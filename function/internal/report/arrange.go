// Package report puts findings in order and writes them out, as KRM results and for people.
package report

import (
	"cmp"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Cap is how many results a check gives without verbose. kpt commits them to the Kptfile, so they must be few.
const Cap = 50

// Arrange drops what is off or repeated, caps each check unless verbose is set, and sorts the rest:
// by file, then by severity, resource and message.
func Arrange(findings []finding.Finding, verbose bool) []finding.Finding {
	order := make([]*finding.Finding, 0, len(findings))
	for i := range findings {
		if findings[i].Severity != config.Off {
			order = append(order, &findings[i])
		}
	}
	slices.SortFunc(order, compare)
	order = slices.CompactFunc(order, func(a, b *finding.Finding) bool { return compare(a, b) == 0 })
	var totals []finding.Finding
	if !verbose {
		order, totals = capEach(order)
	}
	arranged := make([]finding.Finding, len(order), len(order)+len(totals))
	for i, f := range order {
		arranged[i] = *f
	}
	return append(arranged, totals...)
}

func compare(a, b *finding.Finding) int {
	if c := cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Index, b.Index), cmp.Compare(b.Severity.Rank(), a.Severity.Rank())); c != 0 {
		return c
	}
	if c := cmp.Or(cmp.Compare(a.Line, b.Line), compareResources(a, b)); c != 0 {
		return c
	}
	return cmp.Or(slices.CompareFunc(a.Path, b.Path, compareSteps), cmp.Compare(a.Check, b.Check), cmp.Compare(a.Message, b.Message))
}

func compareResources(a, b *finding.Finding) int {
	switch x, y := a.Resource, b.Resource; {
	case x == y:
		return 0
	case x == nil:
		return -1
	case y == nil:
		return 1
	default:
		return cmp.Or(cmp.Compare(x.Namespace, y.Namespace), cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Name, y.Name), cmp.Compare(x.APIVersion, y.APIVersion))
	}
}

func compareSteps(a, b yamlnode.Step) int {
	return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Index, b.Index))
}

// capEach keeps the most severe findings of each check, so that the cap never hides what fails a run.
func capEach(findings []*finding.Finding) (kept []*finding.Finding, totals []finding.Finding) {
	byCheck, hidden := map[config.CheckID][]*finding.Finding{}, map[*finding.Finding]bool{}
	for _, f := range findings {
		byCheck[f.Check] = append(byCheck[f.Check], f)
	}
	for _, definition := range config.Checks {
		all := byCheck[definition.Check]
		if len(all) <= Cap {
			continue
		}
		slices.SortStableFunc(all, func(a, b *finding.Finding) int { return cmp.Compare(b.Severity.Rank(), a.Severity.Rank()) })
		for _, f := range all[Cap:] {
			hidden[f] = true
		}
		totals = append(totals, finding.Finding{
			Check: definition.Check, Severity: all[Cap].Severity,
			Message: fmt.Sprintf("%s has %d findings in all, of which %d are shown; set verbose to see the rest", definition.Check, len(all), Cap),
		})
	}
	return slices.DeleteFunc(findings, func(f *finding.Finding) bool { return hidden[f] }), totals
}
