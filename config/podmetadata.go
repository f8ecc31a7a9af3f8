// Package config is podmeta's FunctionConfig: its types, their strict decoding, the ConfigMap shorthand and the schema.
package config

// The type of a config.
const (
	Group      = "podmeta.dev"
	Version    = "v1alpha1"
	APIVersion = Group + "/" + Version
	Kind       = "PodMetadata"
)

// PodMetadata is the config as users write it.
type PodMetadata struct {
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Metadata   Metadata `json:"metadata,omitzero"`
	Spec       Spec     `json:"spec"`
}

// Metadata is the config's own metadata.
type Metadata struct {
	Name        string           `json:"name,omitempty" jsonschema:"Hosts need a name, and generated policies record it."`
	Namespace   string           `json:"namespace,omitempty"`
	Labels      map[string]Value `json:"labels,omitempty"`
	Annotations map[string]Value `json:"annotations,omitempty"`
}

// Spec is what to do.
type Spec struct {
	Mode             Mode            `json:"mode,omitempty" jsonschema:"inject (default) edits. check changes nothing, and each change that is due is an error."`
	DefaultNamespace string          `json:"defaultNamespace,omitempty" jsonschema:"Where resources without a namespace will go. Never written."`
	Verbose          bool            `json:"verbose,omitempty" jsonschema:"Report each changed key, and do not cap the results."`
	Rules            []Rule          `json:"rules,omitempty" jsonschema:"Applied in order; a later rule wins."`
	Workloads        []Workload      `json:"workloads,omitempty" jsonschema:"More kinds that describe pods, or corrections to the catalog."`
	SelectingKinds   []SelectingKind `json:"selectingKinds,omitempty" jsonschema:"More kinds that select pods by their labels."`
	Admission        *Admission      `json:"admission,omitempty" jsonschema:"Generate admission policies for pods that no field reaches. Absent: off."`
	Checks           Levels          `json:"checks,omitempty" jsonschema:"The severity of each check."`
}

// Rule selects pods and says what to do to them: remove, then propagate, then set.
type Rule struct {
	Name        string           `json:"name,omitempty" jsonschema:"What messages call the rule."`
	Scope       Scope            `json:"scope,omitempty" jsonschema:"manifests (default), or cluster for every pod that the API server creates as well."`
	Selectors   []Selector       `json:"selectors,omitempty" jsonschema:"Any one may match. None means every workload."`
	Exclude     []Selector       `json:"exclude,omitempty" jsonschema:"Pods that any of these match are left out."`
	Remove      Keys             `json:"remove,omitzero" jsonschema:"Keys to take away."`
	Propagate   []Propagation    `json:"propagate,omitempty" jsonschema:"Keys to copy from a resource's own metadata."`
	Labels      map[string]Value `json:"labels,omitempty" jsonschema:"Labels to set."`
	Annotations map[string]Value `json:"annotations,omitempty" jsonschema:"Annotations to set."`
	OnConflict  OnConflict       `json:"onConflict,omitempty" jsonschema:"What to do when a key has another value. Default: overwrite."`
	Require     Keys             `json:"require,omitzero" jsonschema:"Keys that must be there when all rules have run. KEY=REGEXP also says what the value must match."`
	Checks      Levels           `json:"checks,omitempty" jsonschema:"Severities for the pods that this rule selects."`
}

// Keys lists keys, in which * matches any run of characters.
type Keys struct {
	Labels      []string `json:"labels,omitempty" jsonschema:"Label keys. * matches any run of characters."`
	Annotations []string `json:"annotations,omitempty" jsonschema:"Annotation keys. * matches any run of characters."`
}

// IsEmpty reports whether no key is listed.
func (k Keys) IsEmpty() bool { return len(k.Labels)+len(k.Annotations) == 0 }

// Propagation copies keys from a resource to the pods.
type Propagation struct {
	From *Target `json:"from,omitempty" jsonschema:"The resource to copy from. Absent: the workload itself."`
	Keys
}

// Target selects resources, as kustomize's target does. All the fields that are given must match.
type Target struct {
	Group              string `json:"group,omitempty" jsonschema:"Anchored regular expression for the API group."`
	Version            string `json:"version,omitempty" jsonschema:"Anchored regular expression for the API version."`
	Kind               string `json:"kind,omitempty" jsonschema:"Anchored regular expression for the kind."`
	Name               string `json:"name,omitempty" jsonschema:"Anchored regular expression for the current or original name."`
	Namespace          string `json:"namespace,omitempty" jsonschema:"Anchored regular expression for the current or original namespace."`
	LabelSelector      string `json:"labelSelector,omitempty" jsonschema:"Label selector for the resource's own labels."`
	AnnotationSelector string `json:"annotationSelector,omitempty" jsonschema:"Label selector for the resource's own annotations."`
}

// Selector selects pods, by their resource and by what their template says.
type Selector struct {
	Target
	PodLabelSelector                 string    `json:"podLabelSelector,omitempty" jsonschema:"Label selector for the pods' labels."`
	PodAnnotationSelector            string    `json:"podAnnotationSelector,omitempty" jsonschema:"Label selector for the pods' annotations."`
	ServiceAccount                   string    `json:"serviceAccount,omitempty" jsonschema:"Anchored regular expression for the pods' service account."`
	Path                             string    `json:"path,omitempty" jsonschema:"Anchored regular expression for the file's path, below the working directory or the kpt package."`
	NamespaceSelector                string    `json:"namespaceSelector,omitempty" jsonschema:"Label selector for the labels of the pods' Namespace."`
	ServiceAccountAnnotationSelector string    `json:"serviceAccountAnnotationSelector,omitempty" jsonschema:"Label selector for the annotations of the pods' ServiceAccount."`
	Component                        string    `json:"component,omitempty" jsonschema:"Anchored regular expression for the workload's component."`
	Lifecycle                        Lifecycle `json:"lifecycle,omitempty" jsonschema:"batch for pods that run to completion, else service."`
}

// Admission turns on generated policies.
type Admission struct {
	Version PolicyVersion `json:"version,omitempty" jsonschema:"The policies' API version. Default: v1."`
}
