package config

// SelectingKind says where a kind holds selectors of pods. The built-in ones are written in this form too.
type SelectingKind struct {
	Group     string        `json:"group,omitempty" jsonschema:"The kind's API group."`
	Kind      string        `json:"kind" jsonschema:"The kind. A declaration takes the place of a built-in one."`
	Source    string        `json:"source,omitempty" jsonschema:"Where these facts come from. For readers only."`
	Selectors []PodSelector `json:"selectors" jsonschema:"The selectors that a resource of this kind holds. An empty list turns a built-in kind off."`
}

// PodSelector is one place where a kind selects pods, and what narrows or widens the selection.
type PodSelector struct {
	Role     string         `json:"role,omitempty" jsonschema:"What messages call this selector, if the kind has several."`
	At       string         `json:"at,omitempty" jsonschema:"Path of each object that holds the selector. Default: spec. Entries with the same role and at count as one selector."`
	When     *OneOf         `json:"when,omitempty" jsonschema:"A condition for the selector to have an effect, such as {path: 'spec.policyTypes[]', in: [Ingress]}. It holds if a value at the path is in the list, or if there is no value. For values that are objects, give fields in place of in: a list for each path below them."`
	Unless   string         `json:"unless,omitempty" jsonschema:"The selector has no effect if this path, from the resource's root, holds anything but null, false or an empty string. path=text and path!=text test a value that is there."`
	Peers    string         `json:"peers,omitempty" jsonschema:"Path below at of peers, any one of which may match a pod. The paths that follow are then below each peer."`
	Selector string         `json:"selector,omitempty" jsonschema:"Path below at of a label selector or a plain map of labels. A lone dot is that object itself."`
	Syntax   SelectorSyntax `json:"syntax,omitempty" jsonschema:"kubernetes (default), cilium for keys with Cilium's prefixes, or expression for text that podmeta only searches for label keys."`

	AllNamespaces          bool       `json:"allNamespaces,omitempty" jsonschema:"The selector looks into every namespace, unless another field narrows it. Default: the resource's own."`
	AllNamespacesIf        string     `json:"allNamespacesIf,omitempty" jsonschema:"Path below at of a boolean that makes the selector look into every namespace."`
	RootNamespace          string     `json:"rootNamespace,omitempty" jsonschema:"A resource in this namespace looks into every namespace."`
	Namespaces             string     `json:"namespaces,omitempty" jsonschema:"Path below at of a list of namespaces to look into."`
	NamespaceSelector      string     `json:"namespaceSelector,omitempty" jsonschema:"Path below at of a selector of the namespaces to look into."`
	ServiceAccountSelector string     `json:"serviceAccountSelector,omitempty" jsonschema:"Path below at of a selector that the pods' ServiceAccount must match too."`
	Within                 *Reference `json:"within,omitempty" jsonschema:"Another resource that must select the pods too: {group, kind, name}, where name is the path at which this resource names it."`

	ThroughServices bool      `json:"throughServices,omitempty" jsonschema:"The selector matches Services, and reaches the pods that those select. Only readsLabels is checked."`
	ReadsLabels     []string  `json:"readsLabels,omitempty" jsonschema:"Paths below at of label keys that are read from the selected pods."`
	Lifecycle       Lifecycle `json:"lifecycle,omitempty" jsonschema:"Set if the selector is meant only for pods of this lifecycle, as a Service is for those that keep running."`
	OptIn           bool      `json:"optIn,omitempty" jsonschema:"Pods opt in and out by a label, so a rule that sets such a label means it."`
}

// OneOf tests the values at a path. It passes if there are none, or if one of them is as wanted.
type OneOf struct {
	Path   string              `json:"path" jsonschema:"Path of the values, from the resource's root. Where it starts as at does, it goes through the same list items."`
	In     []string            `json:"in,omitempty" jsonschema:"The texts of which a value must be one."`
	Fields map[string][]string `json:"fields,omitempty" jsonschema:"For values that are objects: paths below them, each with the texts of which it must lead to one."`
}

// Reference says how a resource names another one.
type Reference struct {
	Group string `json:"group,omitempty" jsonschema:"The API group of the other resource."`
	Kind  string `json:"kind" jsonschema:"The kind of the other resource, which must select pods."`
	Name  string `json:"name" jsonschema:"Path of its name, from the resource's root. A Service may be named by its host name."`
}

// SelectorSyntax is the language in which a selector is written.
type SelectorSyntax string

// The languages of selectors.
const (
	KubernetesSyntax SelectorSyntax = "kubernetes"
	CiliumSyntax     SelectorSyntax = "cilium"
	ExpressionSyntax SelectorSyntax = "expression"
)
