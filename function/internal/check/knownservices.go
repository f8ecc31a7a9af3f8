package check

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// services finds the ports of the Services that select a pod.
type services struct {
	byResource map[*workload.Resource]service
	// byLabel holds each Service under the rarest label of its selector, so that a pod meets few that do not select it.
	byLabel map[namespacedLabel]map[*index.Definitions]bool
}

type service struct {
	resource *workload.Resource
	selector labels.Set
	ports    []known.ServicePort
}

type namespacedLabel struct{ namespace, key, value string }

func findServices(x *index.Index) *services {
	query := queryFor(workload.GroupKind{Kind: "Service"}, fieldpath.Keys("spec", "selector"), fieldpath.Keys("spec", "ports"))
	all := slices.DeleteFunc(index.Collect(x, query, readService), func(s service) bool {
		return len(s.selector) == 0 || s.resource.Origin.Patch != nil
	})
	uses := map[namespacedLabel]int{}
	for _, s := range all {
		for _, label := range s.labels() {
			uses[label]++
		}
	}
	found := &services{map[*workload.Resource]service{}, map[namespacedLabel]map[*index.Definitions]bool{}}
	for _, s := range all {
		rarest := slices.MinFunc(s.labels(), func(a, b namespacedLabel) int { return uses[a] - uses[b] })
		if found.byLabel[rarest] == nil {
			found.byLabel[rarest] = map[*index.Definitions]bool{}
		}
		found.byResource[s.resource], found.byLabel[rarest][x.DefinitionsOf(s.resource)] = s, true
	}
	return found
}

func readService(r *workload.Resource, fields index.Fields) service {
	s := service{resource: r, selector: labels.Set{}}
	for key, value := range yamlnode.Entries(fields.Node(0)) {
		s.selector[key.Value] = yamlnode.Text(value)
	}
	for _, port := range yamlnode.Items(fields.Node(1)) {
		number := yamlnode.Text(port, "port")
		s.ports = append(s.ports, known.ServicePort{Service: r.Name, Port: number, Target: cmp.Or(yamlnode.Text(port, "targetPort"), number)})
	}
	return s
}

func (s service) labels() []namespacedLabel {
	var all []namespacedLabel
	for _, key := range slices.Sorted(maps.Keys(s.selector)) {
		all = append(all, namespacedLabel{s.resource.Namespace, key, s.selector[key]})
	}
	return all
}

// portsFor also counts the Services that name no namespace, since a later step may put them into the pods'.
func (all *services) portsFor(o *rule.Outcome) []known.ServicePort {
	pod := o.AfterIn(meta.Labels)
	var ports []known.ServicePort
	for _, namespace := range slices.Compact([]string{o.Namespace, ""}) {
		for key, value := range pod.All() {
			for definitions := range all.byLabel[namespacedLabel{namespace, key, value}] {
				for _, r := range definitions.Nearest(o.Resource) {
					if s := all.byResource[r]; labels.ValidatedSetSelector(s.selector).Matches(pod) {
						ports = append(ports, s.ports...)
					}
				}
			}
		}
	}
	slices.SortFunc(ports, func(a, b known.ServicePort) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.Port, b.Port), cmp.Compare(a.Target, b.Target))
	})
	return ports
}
