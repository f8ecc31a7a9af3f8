package config

import "slices"

// CheckID is the public id of a kind of finding.
type CheckID string

// The checks. Checks describes each.
const (
	InvalidConfig     CheckID = "invalid-config"
	InvalidInput      CheckID = "invalid-input"
	InvalidKey        CheckID = "invalid-key"
	InvalidValue      CheckID = "invalid-value"
	EmptyValue        CheckID = "empty-value"
	UnquotedValue     CheckID = "unquoted-value"
	ReservedKey       CheckID = "reserved-key"
	Conflict          CheckID = "conflict"
	UnstableRules     CheckID = "unstable-rules"
	OwnSelector       CheckID = "own-selector"
	DefaultedSelector CheckID = "defaulted-selector"
	SelectorLost      CheckID = "selector-lost"
	SelectorGained    CheckID = "selector-gained"
	ImmutableTemplate CheckID = "immutable-template"
	MisplacedKey      CheckID = "misplaced-key"
	UnusableValue     CheckID = "unusable-value"
	BatchSidecar      CheckID = "batch-sidecar"
	NoMatch           CheckID = "no-match"
	NoSource          CheckID = "no-source"
	Unreachable       CheckID = "unreachable"
	SharedField       CheckID = "shared-field"
	UnknownWorkload   CheckID = "unknown-workload"
	PrunedField       CheckID = "pruned-field"
	MissingKey        CheckID = "missing-key"
	MalformedWorkload CheckID = "malformed-workload"
	DuplicateKey      CheckID = "duplicate-key"
	Placeholder       CheckID = "placeholder"
	MisspeltKey       CheckID = "misspelt-key"
	KeyInUse          CheckID = "key-in-use"
	DanglingSelector  CheckID = "dangling-selector"
	BatchInService    CheckID = "batch-in-service"
	VolatileSelector  CheckID = "volatile-selector"
	PendingChange     CheckID = "pending-change"
)

// Results that tell what a run did. They are always infos, and are not in Checks.
const (
	Summary CheckID = "summary"
	Change  CheckID = "change"
)

// Definition is a row of Checks.
type Definition struct {
	Check   CheckID
	Default Severity
	// Fixed checks cannot be lowered by a config.
	Fixed bool
	// When and Remedy are Markdown, for the manual.
	When, Remedy string
}

// Checks is every check that a config can name.
var Checks = []Definition{
	{InvalidConfig, Error, true,
		"The config cannot be used, or asks of an admission policy what a policy cannot do.",
		"Correct the field that the message names."},
	{InvalidInput, Error, true,
		"The YAML is broken or past a limit, a field that podmeta needs has the wrong type or stands twice with different values, or sops has encrypted a workload that would change. Broken labels or annotations that no rule needs are an error only in check mode.",
		"Correct the manifest at the line given."},
	{MalformedWorkload, Error, false,
		"The cluster would refuse or misread a built-in workload: its `apiVersion` is missing or wrong, its containers are not where they belong, or `labels` or `annotations` stand beside `metadata`. Outside check mode it is a warning.",
		"Correct the manifest as the message says."},
	{DuplicateKey, Warning, false,
		"A pod's label or annotation, or another field that podmeta needs, such as `selector`, stands twice with the same value. An edit covers both.",
		"Take one of the two away."},
	{Placeholder, Warning, false,
		"A value holds `${X}` or `$(X)`, which a later step has to fill in, or `{name}`, which nothing does. It is an error on a label that a rule sets.",
		"Make sure that something fills it in, or give the value itself."},
	{InvalidKey, Error, false,
		"Kubernetes refuses the key.",
		"Use `[prefix/]name`: a DNS subdomain, then at most 63 letters, digits, `-`, `_` or `.`."},
	{InvalidValue, Error, false,
		"Kubernetes refuses the label value, the annotations pass 256 KiB together, or the value is null.",
		"Put free text in an annotation. Take a key away with `remove`."},
	{EmptyValue, Error, false,
		"The value is empty. Kubernetes allows that, but it is usually an unset variable. For kinds whose operator stops on an empty key or value, such as AgentPool, this check cannot be lowered.",
		"Give a value, or turn the check off if the key is a marker."},
	{UnquotedValue, Error, false,
		"kustomize may have rewritten a number or date in the config, or a value in a template or a propagation source is not a string, or kubectl would respell a key, as it turns `on` into `true`.",
		"Put it in quotes."},
	{ReservedKey, Error, false,
		"A rule changes a key that a controller owns, or a template has a label to which its controller gives another value. In an admission policy this check cannot be lowered.",
		"Use another key."},
	{Conflict, Error, false,
		"The rule says `onConflict: fail` and the key has another value.",
		"Make the two agree, or choose `overwrite` or `keep`."},
	{UnstableRules, Error, true,
		"The rules, run again on their own result, would change it or fail, or the cluster policy would undo a later rule.",
		"Do not select by, or propagate from, a key that a rule changes. Exclude the pods from the cluster rule."},
	{OwnSelector, Error, true,
		"The workload's own selector would not match its pods.",
		"Use another key, or exclude the workload."},
	{DefaultedSelector, Error, false,
		"The workload has no selector, so it takes one from the labels that would change.",
		"Add the selector that the message gives."},
	{SelectorLost, Error, false,
		"A Service, policy, affinity term or other selector would lose these pods. It is a warning where podmeta cannot evaluate the selector.",
		"Change that selector in the same commit, or leave the label."},
	{SelectorGained, Warning, false,
		"A selector, or that of another workload, would newly match these pods.",
		"If that is the aim, lower the check for the rule."},
	{KeyInUse, Error, false,
		"A rule removes a key that is read from the pod: by the downward API, `matchLabelKeys` or a monitor's `podTargetLabels`.",
		"Keep the key, or change what reads it in the same commit."},
	{DanglingSelector, Warning, false,
		"In check mode, a selector matches no pod of the input, and some pod nearly matches.",
		"Correct the selector, or the label that the message names."},
	{BatchInService, Warning, false,
		"In check mode, a Service or disruption budget matches both batch pods and others.",
		"Give the batch pods another value for one of the selector's labels."},
	{VolatileSelector, Warning, false,
		"In check mode, a selector uses `helm.sh/chart`, or a `chart` label with a version, which changes with every release.",
		"Select by labels that stay the same."},
	{ImmutableTemplate, Info, false,
		"A Job's template changes, which the API server refuses for a Job that exists.",
		"Delete the Job before applying, or give it a new name."},
	{MisplacedKey, Warning, false,
		"A known key is in the wrong map or on the wrong object, or has no effect.",
		"Move or replace it as the message says."},
	{MisspeltKey, Warning, false,
		"A key is not known, but is one or two edits from a known key, or differs from it only in case.",
		"Use the key that the message suggests."},
	{UnusableValue, Error, false,
		"A known key's reader would refuse the pod. It is a warning where the reader would ignore the value.",
		"Use a value that the message lists."},
	{BatchSidecar, Warning, false,
		"Batch pods would get a sidecar that may never exit, by their own keys or their Namespace's.",
		"Opt the pods out, or ask for a native sidecar."},
	{NoMatch, Warning, false,
		"A rule selects no pods, a selector or exclude with a `name` matches nothing, an exact key to propagate is on no source, or a declared `at` finds no pods and looks misspelt.",
		"Correct the spelling; the message suggests the nearest."},
	{NoSource, Error, false,
		"`from` finds no resource, or several that disagree, a computed value is not there, or an overlay has renamed what a generated policy refers to. It is a warning when the input lacks a policy's source or part of a checksum's data, and where a patch or a kustomization may change what a value is from.",
		"Add the source, narrow `from`, or give a `default`. Delete a policy whose source is gone."},
	{Unreachable, Warning, false,
		"Selected pods have no field for this, or a value elsewhere wins over it. It is an error if the selector names their kind or component, or if workloads that share a patch need different results for one of its keys.",
		"Set `spec.admission`, add the missing field's parent, or exclude the component."},
	{SharedField, Info, false,
		"The operator also puts the changed field on objects other than pods.",
		"None, unless those objects must not have the key."},
	{UnknownWorkload, Warning, false,
		"A rule matches a kind that podmeta does not know but that holds a pod template. It is left as it is.",
		"Name the kind in a selector, declare it under `workloads`, or exclude it."},
	{PrunedField, Error, false,
		"The kind's CRD is in the input, and its schema would drop or refuse what is written, or has a `$ref`. The nearest CRD counts, or all that are tied.",
		"Upgrade the CRD, or declare the right field under `workloads`."},
	{MissingKey, Error, false,
		"A key under `require` is not there when all rules have run, or its value does not match.",
		"Set it in the manifest or in a rule."},
	{PendingChange, Error, true,
		"In check mode, a rule would change a template or a generated policy.",
		"Run `podmeta inject`, with no `mode: check` in the config, and commit the result."},
}

// Definition returns the check's row of Checks, if it has one.
func (c CheckID) Definition() (Definition, bool) {
	i := slices.IndexFunc(Checks, func(d Definition) bool { return d.Check == c })
	if i < 0 {
		return Definition{Check: c, Default: Info}, false
	}
	return Checks[i], true
}
