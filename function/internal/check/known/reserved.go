package known

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Reserved reports whether a controller or injector writes the key, and names it.
func Reserved(key meta.Key) (owner string, ok bool) {
	row := lookupInMap(key)
	if row == nil || !row.Owned {
		return "", false
	}
	return row.Reader.Name, true
}

// Allows reports whether users may give a reserved key this value.
func Allows(key meta.Key, value string) bool {
	row := lookupInMap(key)
	return row != nil && value != "" && value == row.Allowed
}

// IsJobLabel reports whether the key is one that the API server sets on the template of a Job without manualSelector.
// These are free to use on other templates.
func IsJobLabel(key meta.Key) bool {
	row := lookupInMap(key)
	return row != nil && row.OnlyOnJobs
}

// ReservedNames lists the reserved keys of one map that a generated policy never removes by a pattern, sorted.
//
// The list is spelt out because users have stored policies that hold it: a name more or less would make those stale.
func ReservedNames(m meta.Map) []string {
	return slices.Clone(sparedByPolicies[m])
}

var sparedByPolicies = [len(meta.Maps)][]string{
	meta.Labels: {
		"apps.kubernetes.io/pod-index",
		"batch.kubernetes.io/controller-uid",
		"batch.kubernetes.io/job-completion-index",
		"batch.kubernetes.io/job-name",
		"consul.hashicorp.com/connect-inject-managed-by",
		"consul.hashicorp.com/connect-inject-status",
		"controller-revision-hash",
		"controller-uid",
		"job-name",
		"pod-template-generation",
		"pod-template-hash",
		"statefulset.kubernetes.io/pod-name",
	},
	meta.Annotations: {
		"ambient.istio.io/redirection",
		"batch.kubernetes.io/job-completion-index",
		"batch.kubernetes.io/job-index-failure-count",
		"batch.kubernetes.io/job-index-ignored-failure-count",
		"consul.hashicorp.com/connect-inject-status",
		"istio.io/rev",
		"kubernetes.io/config.mirror",
		"sidecar.istio.io/status",
		"vault.hashicorp.com/agent-inject-status",
	},
}
