// Package podselector finds the label selectors of an input, and tells which of them a change of labels affects.
package podselector

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Consumer is one use of a pod selector.
type Consumer struct {
	Resource *workload.Resource
	// Role is the part of the resource that holds the selector; empty where there is only one.
	Role string
	// Template is set if this is that template's own selector.
	Template *workload.Template

	pods  labels.Requirements
	reach reach
}

// reach is the namespaces in which a selector looks for pods.
type reach struct {
	// names holds "" for a namespace that is not known.
	names []string
	// selected adds the namespaces that meet the requirements.
	selected     bool
	requirements labels.Requirements
}

// String is the user as messages name it.
func (u *Consumer) String() string {
	if u.Role == "" {
		return u.Resource.String()
	}
	return u.Resource.String() + " (" + u.Role + ")"
}

func (u *Consumer) isNamedAs(other *Consumer) bool {
	return u.Resource == other.Resource && u.Role == other.Role && u.Template == other.Template
}

// readers holds the kinds, other than workloads, that select pods.
var readers = map[resid.Gvk]func(*collector, *yaml.Node){
	{Kind: "Service"}: (*collector).service,
	{Group: "policy", Kind: "PodDisruptionBudget"}:       (*collector).disruptionBudget,
	{Group: "networking.k8s.io", Kind: "NetworkPolicy"}:  (*collector).networkPolicy,
	{Group: "monitoring.coreos.com", Kind: "PodMonitor"}: (*collector).podMonitor,
}

func readerFor(gvk resid.Gvk) func(*collector, *yaml.Node) {
	return readers[resid.Gvk{Group: gvk.Group, Kind: gvk.Kind}]
}

var specPattern = []fieldpath.Pattern{fieldpath.Keys("spec")}

// Find reads the input's selectors that may mention one of the given label keys.
func Find(x *index.Index, workloads []*workload.Resource, keys map[string]bool) []*Consumer {
	query := index.Query{Words: keys, Patterns: func(gvk resid.Gvk) []fieldpath.Pattern {
		if readerFor(gvk) == nil {
			return nil
		}
		return specPattern
	}}
	found := index.Collect(x, query, func(r *workload.Resource, fields index.Fields) []*Consumer {
		c := collector{resource: r}
		if !r.Origin.Local {
			readerFor(r.Gvk)(&c, fields.Node(0))
		}
		return c.users
	})
	schedulingWords := map[string]bool{"labelSelector": true}
	found = append(found, parallel.Map(workloads, func(r *workload.Resource) []*Consumer {
		c := collector{resource: r}
		for _, t := range r.Templates {
			if len(t.Selector) > 0 {
				c.users = append(c.users, &Consumer{Resource: r, Template: t, pods: t.Selector, reach: c.home()})
			}
			if t.Spec != nil && r.Object.MayHold(schedulingWords) && r.Object.MayHold(keys) {
				fields := x.PodSpecFields(t, fieldpath.Keys("affinity"), fieldpath.Keys("topologySpreadConstraints"))
				c.scheduling(fields.Node(0), fields.Node(1))
			}
		}
		return c.users
	})...)
	return slices.Concat(found...)
}

type collector struct {
	resource *workload.Resource
	users    []*Consumer
}

func (c *collector) home() reach { return reach{names: []string{c.resource.Namespace}} }

// add leaves out selectors that match everything or nothing, as no label can change that.
func (c *collector) add(role string, selector *yaml.Node, reach reach) {
	if pods := workload.ReadSelector(selector); len(pods) > 0 {
		c.users = append(c.users, &Consumer{Resource: c.resource, Role: role, pods: pods, reach: reach})
	}
}

// reachOf reads a list of namespaces and a namespace selector. With neither, the reach is the resource's own namespace.
func (c *collector) reachOf(names []string, namespaceSelector *yaml.Node) reach {
	r := reach{names: names, selected: !yamlnode.IsNull(namespaceSelector), requirements: workload.ReadSelector(namespaceSelector)}
	switch {
	case len(names) == 0 && !r.selected:
		return c.home()
	case len(r.requirements) == 1 && r.requirements[0].Key() == workload.NamespaceNameLabel && workload.NeedsValue(&r.requirements[0]):
		// The usual way to name a namespace, and names are looked up where selectors must be tried.
		return reach{names: append(names, r.requirements[0].ValuesUnsorted()...)}
	}
	return r
}

func (c *collector) service(spec *yaml.Node) {
	if yamlnode.Text(spec, "type") != "ExternalName" {
		c.add("", yamlnode.Get(spec, "selector"), c.home())
	}
}

func (c *collector) disruptionBudget(spec *yaml.Node) {
	c.add("", yamlnode.Get(spec, "selector"), c.home())
}

func (c *collector) podMonitor(spec *yaml.Node) {
	reach := c.reachOf(yamlnode.Texts(spec, "namespaceSelector", "matchNames"), nil)
	reach.selected = yamlnode.IsTrue(yamlnode.Get(spec, "namespaceSelector", "any"))
	c.add("", yamlnode.Get(spec, "selector"), reach)
}

func (c *collector) networkPolicy(spec *yaml.Node) {
	c.add("", yamlnode.Get(spec, "podSelector"), c.home())
	for _, direction := range [...]struct{ rules, peers string }{{"ingress", "from"}, {"egress", "to"}} {
		for _, rule := range yamlnode.Items(spec, direction.rules) {
			for _, peer := range yamlnode.Items(rule, direction.peers) {
				c.add(direction.rules+" peer", yamlnode.Get(peer, "podSelector"), c.reachOf(nil, yamlnode.Get(peer, "namespaceSelector")))
			}
		}
	}
}

func (c *collector) scheduling(affinity, spread *yaml.Node) {
	for _, kind := range [...]struct{ key, role string }{{"podAffinity", "pod affinity"}, {"podAntiAffinity", "pod anti-affinity"}} {
		add := func(term *yaml.Node) {
			c.add(kind.role, yamlnode.Get(term, "labelSelector"), c.reachOf(yamlnode.Texts(term, "namespaces"), yamlnode.Get(term, "namespaceSelector")))
		}
		for _, term := range yamlnode.Items(affinity, kind.key, "requiredDuringSchedulingIgnoredDuringExecution") {
			add(term)
		}
		for _, weighted := range yamlnode.Items(affinity, kind.key, "preferredDuringSchedulingIgnoredDuringExecution") {
			add(yamlnode.Get(weighted, "podAffinityTerm"))
		}
	}
	for _, constraint := range yamlnode.Items(spread) {
		c.add("spread constraint", yamlnode.Get(constraint, "labelSelector"), c.home())
	}
}
