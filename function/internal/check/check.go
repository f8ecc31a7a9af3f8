// Package check says at render time what the cluster would only say later, or never.
//
// A check is a function that returns findings, and a row in one of the two tables here. It changes nothing. It sets a
// severity only on a finding that differs from its check's default, and the engine then grades all findings as the config
// asks. Whatever else a check needs of the input, it asks the index for.
package check

import (
	"slices"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// podChecks are run on each template that a rule selects.
var podChecks = []podCheck{
	{brokenTemplate, onPods | onOverrides | onUnreadable},
	{malformedWorkload, onPods | onUnreadable},
	{duplicateKeys, onPods | onOverrides},
	{encryptedWorkload, onPods | onOverrides},
	{unknownWorkload, onUnknownKinds},
	{obstacles, onPods | onOverrides | onUnknownKinds | onCovered | onUnreadable},
	{winningLabels, onPods},
	{unstableRules, onPods | onOverrides},
	{undoneAtAdmission, onPods},
	{keysAndValues, onPods | onOverrides},
	{annotationSize, onPods},
	{reservedKeys, onPods | onOverrides},
	{ownSelector, onPods | onOverrides},
	{defaultedSelector, onPods},
	{selectorEffects, onPods | onOverrides},
	{immutableTemplate, onPods},
	{knownKeys, onPods | onOverrides},
	{sharedFields, onPods},
	{prunedFields, onPods},
	{pendingChanges, onPods | onOverrides},
	{eachChange, onPods | onOverrides},
}

// inputChecks are run once.
var inputChecks = []func(*Context) []finding.Finding{
	ruleUsage,
	selectorFaults,
	misspeltPaths,
}

type podCheck struct {
	run func(*Context, *rule.Outcome) []finding.Finding
	on  subjects
}

// subjects is the sorts of template that a check is for.
type subjects uint8

const (
	onPods subjects = 1 << iota
	// onOverrides is patches, and the other places whose keys win over a template's.
	onOverrides
	onUnknownKinds
	// onCovered is the unknown kinds whose pods the cluster's policy reaches.
	onCovered
	onUnreadable
)

func subjectOf(o *rule.Outcome) subjects {
	switch {
	case o.Status == rule.NotSelected:
		return 0
	case o.Status == rule.Covered:
		return onCovered
	case o.Status == rule.UnknownKind:
		return onUnknownKinds
	case o.Status == rule.Unreadable:
		return onUnreadable
	case o.IsOverride():
		return onOverrides
	}
	return onPods
}

// Input is what a run has come to before the checks.
type Input struct {
	// Spec is the settings of all the run's configs together.
	Spec   *config.Spec
	Grader finding.Grader
	Index  *index.Index
	Rules  *rule.Set
	// SelectingKinds says which kinds hold selectors of pods.
	SelectingKinds *podselector.Catalog
	// Workloads are the resources that may describe pods.
	Workloads []*workload.Resource
	// Outcomes has one for each template, selected or not.
	Outcomes []*rule.Outcome
}

// Context is what a check may look at. What several outcomes share is worked out once, and only if one of them asks.
type Context struct {
	Input
	selectors *selectorContext
	keys      *keyContext
	schemas   func() index.Schemas
}

// Run returns the findings of every check, not yet graded.
func Run(input Input) []finding.Finding {
	c := &Context{Input: input}
	c.selectors = newSelectorContext(c)
	c.keys, c.schemas = newKeyContext(c), sync.OnceValue(c.findSchemas)

	findings := c.oncePerKind(slices.Concat(parallel.Map(c.Outcomes, c.checkPods)...))
	for _, check := range inputChecks {
		findings = append(findings, check(c)...)
	}
	return findings
}

func (c *Context) checkPods(o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	subject := subjectOf(o)
	for _, check := range podChecks {
		if check.on&subject != 0 {
			findings = append(findings, check.run(c, o)...)
		}
	}
	for i, f := range findings {
		findings[i] = o.Attribute(f)
	}
	return findings
}
