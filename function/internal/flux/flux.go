// Package flux reaches the pods of a Flux HelmRelease, whose chart is rendered only in the cluster.
//
// podmeta keeps one entry of its own at the end of the release's spec.postRenderers. It holds a strategic merge patch
// for each sort of workload, and is known by the name in those patches:
//
//	postRenderers:
//	- kustomize:
//	    patches:
//	    - target:
//	        group: apps
//	        kind: Deployment|StatefulSet|DaemonSet
//	      patch: |
//	        apiVersion: apps/v1
//	        kind: Deployment
//	        metadata:
//	          name: podmeta
//	        spec:
//	          template:
//	            metadata:
//	              labels:
//	                team: web
//	                tier: null
//
// Users have stored this entry, so later releases must go on reading it.
package flux

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// The type of a HelmRelease.
const (
	Group = "helm.toolkit.fluxcd.io"
	Kind  = "HelmRelease"
)

// patchName marks podmeta's patches. kustomize ignores the name of a patch that has a target.
const patchName = "podmeta"

// PostRenderersPath is where a HelmRelease lists its post-renderers.
var PostRenderersPath = yamlnode.Keys("spec", "postRenderers")

// Lifecycles are a release's components.
var Lifecycles = []config.Lifecycle{config.Service, config.Batch}

// SelectorLabels are the labels that charts select their pods by. A patch cannot see a chart's selectors, so it must
// leave these alone. The source is the Helm manual's "Labels and Annotations", and the conventions that came before it.
var SelectorLabels = []string{
	"app", "release", "component", "name", "k8s-app",
	"app.kubernetes.io/name", "app.kubernetes.io/instance", "app.kubernetes.io/component",
}

// target is the workloads that one patch applies to.
type target struct {
	lifecycle config.Lifecycle
	group     string
	kinds     []string
	// metadata is the path of the pods' metadata.
	metadata []string
}

var targets = []target{
	{config.Service, "apps", []string{"Deployment", "StatefulSet", "DaemonSet"}, []string{"spec", "template", "metadata"}},
	{config.Batch, "batch", []string{"Job"}, []string{"spec", "template", "metadata"}},
	{config.Batch, "batch", []string{"CronJob"}, []string{"spec", "jobTemplate", "spec", "template", "metadata"}},
}

// selector is the target as a patch spells it.
func (t target) selector() *yaml.Node {
	return yamlnode.Map(yamlnode.TextField("group", t.group), yamlnode.TextField("kind", strings.Join(t.kinds, "|")))
}

// Keys is what the entry does to the pods of one lifecycle.
type Keys struct {
	meta.Set
	Removed map[meta.Key]bool
}

// PostRenderer is podmeta's entry in one HelmRelease.
type PostRenderer struct {
	Keys map[config.Lifecycle]Keys
	// Index is the entry's position in the list, or -1 if there is none yet.
	Index int
	// IsLast is false if a later entry could undo this one.
	IsLast bool
}
