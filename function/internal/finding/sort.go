package finding

import (
	"cmp"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Limit is how many results a check gives without verbose. kpt commits them to the Kptfile, so they must be few.
const Limit = 50

// Sort drops repeated findings, and orders the rest by file, then by severity, line, resource and message.
func Sort(findings []Finding) []Finding {
	order := make([]*Finding, len(findings))
	for i := range findings {
		order[i] = &findings[i]
	}
	slices.SortFunc(order, compare)
	order = slices.CompactFunc(order, func(a, b *Finding) bool { return compare(a, b) == 0 })
	sorted := make([]Finding, len(order))
	for i, f := range order {
		sorted[i] = *f
	}
	return sorted
}

func compare(a, b *Finding) int {
	if c := cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Index, b.Index), cmp.Compare(b.Severity.Rank(), a.Severity.Rank())); c != 0 {
		return c
	}
	if c := cmp.Or(cmp.Compare(a.Line, b.Line), compareResources(a, b)); c != 0 {
		return c
	}
	return cmp.Or(slices.CompareFunc(a.Path, b.Path, compareSteps), cmp.Compare(a.Check, b.Check), cmp.Compare(a.Message, b.Message))
}

func compareResources(a, b *Finding) int {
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

// Cap returns at most Limit findings of each check, and then the totals of the checks that have more.
// It keeps the most severe ones, so that it never hides what fails a run.
func Cap(findings []Finding) []Finding {
	byCheck, hidden := map[config.CheckID][]*Finding{}, map[*Finding]bool{}
	for i, f := range findings {
		byCheck[f.Check] = append(byCheck[f.Check], &findings[i])
	}
	var kept, totals []Finding
	for _, definition := range config.Checks {
		all := byCheck[definition.Check]
		if len(all) <= Limit {
			continue
		}
		slices.SortStableFunc(all, func(a, b *Finding) int { return cmp.Compare(b.Severity.Rank(), a.Severity.Rank()) })
		for _, f := range all[Limit:] {
			hidden[f] = true
		}
		totals = append(totals, Finding{
			Check: definition.Check, Severity: all[Limit].Severity,
			Message: fmt.Sprintf("%s has %d findings in all, of which %d are shown; to see the rest, pass -v to a command or set verbose in the config",
				definition.Check, len(all), Limit),
		})
	}
	for i, f := range findings {
		if !hidden[&findings[i]] {
			kept = append(kept, f)
		}
	}
	return append(kept, totals...)
}
