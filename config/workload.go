package config

// Workload says where a kind describes its pods. The built-in catalog is written in this form too.
type Workload struct {
	Group  string      `json:"group,omitempty" jsonschema:"The kind's API group."`
	Kind   string      `json:"kind" jsonschema:"The kind."`
	Source string      `json:"source,omitempty" jsonschema:"Where these facts come from. For readers only."`
	Pods   []Component `json:"pods" jsonschema:"The sets of pods that a resource of this kind describes."`
}

// Component is one set of a workload's pods.
type Component struct {
	Component         string            `json:"component,omitempty" jsonschema:"The name that selectors use. Default: main."`
	Versions          []string          `json:"versions,omitempty" jsonschema:"The API versions that have this component. Default: all."`
	At                string            `json:"at,omitempty" jsonschema:"Path of the object that describes the pods; never created. [] is each list item, [type=x] some of them, * each map value, and . the resource itself. Absent: the pods have no field."`
	When              string            `json:"when,omitempty" jsonschema:"The condition under which the pods exist: a path that must be there, path=text or path!=text. If it holds and the object under at is missing, the pods are unreachable. Default: that object is there."`
	Unless            string            `json:"unless,omitempty" jsonschema:"The pods do not exist if this path holds anything but null, false or an empty string. It takes the same tests as when."`
	Fallback          bool              `json:"fallback,omitempty" jsonschema:"The pods exist only at the places where the kind's other components find none."`
	Resources         string            `json:"resources,omitempty" jsonschema:"Path of whole resources that this one holds, in place of at. Each has the components of its own kind, named like object-deployment if this one is named object."`
	Labels            string            `json:"labels,omitempty" jsonschema:"Path of the pod labels below at; created when needed. Default, if annotations is absent too: metadata.labels."`
	Annotations       string            `json:"annotations,omitempty" jsonschema:"Path of the pod annotations below at; created when needed. Default, if labels is absent too: metadata.annotations."`
	PodSpec           string            `json:"podSpec,omitempty" jsonschema:"Path of the pod spec below at. Default, if labels and annotations are absent: spec."`
	Selector          string            `json:"selector,omitempty" jsonschema:"Path of the workload's own selector, from the resource's root: a label selector or a plain map."`
	DefaultedSelector bool              `json:"defaultedSelector,omitempty" jsonschema:"A missing selector is taken from the pod labels."`
	PodSelector       string            `json:"podSelector,omitempty" jsonschema:"A label selector for the running pods, in which {name} is the name of the resource, or that at nameAt. Lets an admission policy reach them."`
	NameAt            string            `json:"nameAt,omitempty" jsonschema:"Path, from the resource's root, of the text that {name} stands for. Each place that when leads to is then a set of pods of its own. Default: the resource's name."`
	NamespaceAt       string            `json:"namespaceAt,omitempty" jsonschema:"Path, from the resource's root, of the namespace in which the pods run. Default, also where it is missing: the resource's."`
	PartOf            string            `json:"partOf,omitempty" jsonschema:"Another component whose fields also reach these pods. A key for which this one has no field is left to that one."`
	Inherits          *Inherits         `json:"inherits,omitempty" jsonschema:"The resource from which the pods take their keys while they have no field. They count as reached if it is in the input and the rule selects it. It has kind, nameAt, component and unless."`
	Overrides         string            `json:"overrides,omitempty" jsonschema:"Other components, as a|b or a pattern with *, over whose keys the ones here win. This entry then has no pods of its own: rules change or remove the keys that it has, and add none."`
	WinningLabels     string            `json:"winningLabels,omitempty" jsonschema:"Path, from the resource's root, of labels that win over the component's own and that podmeta must not edit. A rule that they undo is reported."`
	Reserved          []string          `json:"reserved,omitempty" jsonschema:"Keys that the operator owns. * matches any run of characters. A common name, one under app.kubernetes.io/ or with neither a dot nor a slash, is owned only as a label."`
	Added             map[string]string `json:"added,omitempty" jsonschema:"Labels that the controller puts on the first pod, so that selectors which use them can be judged. {name} is as in podSelector. Leave a value empty if it cannot be known."`
	Lifecycle         Lifecycle         `json:"lifecycle,omitempty" jsonschema:"Default: batch if the pod spec's restartPolicy is Never or OnFailure, else service."`
	Immutable         bool              `json:"immutable,omitempty" jsonschema:"The API server refuses a change to these fields once the resource exists."`
	ImmutableKind     string            `json:"immutableKind,omitempty" jsonschema:"The kind of the object that has to be replaced then, if that is one made from the resource. Default: the resource's kind."`
	NonEmpty          bool              `json:"nonEmpty,omitempty" jsonschema:"The operator refuses empty keys and values."`
	Shared            Shared            `json:"shared,omitzero" jsonschema:"The objects other than pods on which the operator also puts these fields."`
	Note              string            `json:"note,omitempty" jsonschema:"A sentence for users, added to the message when the pods are unreachable."`
}

// Inherits is a reference to a component of another resource, in the same API group and namespace.
type Inherits struct {
	Kind      string `json:"kind" jsonschema:"The other resource's kind."`
	NameAt    string `json:"nameAt" jsonschema:"Path, from this resource's root, of the other's name."`
	Component string `json:"component,omitempty" jsonschema:"The other resource's component. Default: main."`
	Unless    string `json:"unless,omitempty" jsonschema:"The pods inherit nothing if this path holds anything but null, false or an empty string."`
}

// Shared names, for each map, the other objects that receive it. The text completes "also lands on".
type Shared struct {
	Labels      string `json:"labels,omitempty" jsonschema:"The other objects that get the labels."`
	Annotations string `json:"annotations,omitempty" jsonschema:"The other objects that get the annotations."`
}
