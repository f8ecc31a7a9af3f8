package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/internal/phrase"
)

// oncePerKind merges the findings which say that podmeta cannot get at the pods of several resources of one kind. The
// remedy is one for the kind, and a finding for each of hundreds of resources would bury all the others. Errors stay
// as they are, since each has to be dealt with.
func (c *Context) oncePerKind(findings []finding.Finding) []finding.Finding {
	if c.Spec.Verbose {
		return findings
	}
	type sameness struct {
		group, kind, message string
		check                config.CheckID
		severity             config.Severity
	}
	groups := map[sameness][]finding.Finding{}
	findings = slices.DeleteFunc(findings, func(f finding.Finding) bool {
		severity := c.Grader.Severity(&f)
		if f.Check != config.Unreachable && f.Check != config.UnknownWorkload || severity == config.Error {
			return false
		}
		key := sameness{kind: f.Resource.Kind, check: f.Check, severity: severity}
		key.group, _ = resid.ParseGroupVersion(f.Resource.APIVersion)
		if f.Check == config.Unreachable {
			key.message = f.Message
		}
		groups[key] = append(groups[key], f)
		return true
	})
	for _, group := range groups {
		findings = append(findings, merge(group)...)
	}
	return findings
}

// merge keeps the first resource's findings by name, whatever the input's order, and has them count the other resources.
func merge(group []finding.Finding) []finding.Finding {
	type identity struct {
		name, file string
		index      int
	}
	byResource := map[identity][]finding.Finding{}
	for _, f := range group {
		id := identity{strings.TrimPrefix(f.Resource.Namespace+"/"+f.Resource.Name, "/"), f.File, f.Index}
		byResource[id] = append(byResource[id], f)
	}
	if len(byResource) == 1 {
		return group
	}
	ids := slices.SortedFunc(maps.Keys(byResource), func(a, b identity) int {
		return cmp.Or(strings.Compare(a.name, b.name), strings.Compare(a.file, b.file), a.index-b.index)
	})
	kept := byResource[ids[0]]
	for i := range kept {
		kept[i].Message += fmt.Sprintf(". The same goes for %s of this kind; verbose shows each", phrase.Count(len(ids)-1, "other resource"))
	}
	return kept
}
