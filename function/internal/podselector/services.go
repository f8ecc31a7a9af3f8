package podselector

import (
	"cmp"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// serviceKind is the kind of Kubernetes' Services, through which other kinds reach pods.
var serviceKind = workload.GroupKind{Kind: "Service"}

// Service is how a Service sends traffic to the pods that it selects.
type Service struct {
	Name       string
	IsHeadless bool
	Ports      []ServicePort
}

// ServicePort is one port of a Service.
type ServicePort struct {
	// Target equals Port if it is not given.
	Port, Target string
	// TargetsName is set if Target is the name of a container's port, not a number.
	TargetsName bool
}

// ServiceOf returns the Service that holds a selector, or nil for any other kind. If the selector is from a patch, the
// Service has that patch applied.
func (x *Index) ServiceOf(s *Selector) *Service {
	if s.Resource.GroupKind() != serviceKind {
		return nil
	}
	return x.readServices.Get(s, func() *Service {
		spec := x.serviceSpec(s.definition)
		if s.Resource != s.definition {
			spec = merged(spec, x.serviceSpec(s.Resource))
		}
		service := &Service{Name: s.definition.Name, IsHeadless: yamlnode.Text(spec, "clusterIP") == "None"}
		for _, port := range yamlnode.Entries(yamlnode.Get(spec, "ports")) {
			if yamlnode.IsMap(port) {
				number, target := yamlnode.Text(port, "port"), yamlnode.Get(port, "targetPort")
				service.Ports = append(service.Ports, ServicePort{number, cmp.Or(yamlnode.Text(target), number), yamlnode.IsString(target)})
			}
		}
		return service
	})
}

// serviceSpec returns a Service's clusterIP and ports. The ports come as a map, since a patch merges them by number and protocol.
func (x *Index) serviceSpec(r *workload.Resource) *yaml.Node {
	fields := x.input.Fields(r, fieldpath.Keys("spec", "clusterIP"), fieldpath.Keys("spec", "ports"))
	var ports []yamlnode.Field
	for _, port := range yamlnode.Items(fields.Node(1)) {
		if number := yamlnode.Text(port, "port"); number != "" {
			ports = append(ports, yamlnode.Field{Key: number + "/" + cmp.Or(yamlnode.Text(port, "protocol"), "TCP"), Value: port})
		} else {
			ports = append(ports, yamlnode.Field{Key: workload.DirectiveKey, Value: yamlnode.Get(port, workload.DirectiveKey)})
		}
	}
	return yamlnode.Map(yamlnode.Field{Key: "clusterIP", Value: fields.Node(0)}, yamlnode.MapField("ports", ports...))
}

// ServicesOf returns the Services that select a template's pods after the rules. The first call reads all the Services.
func (x *Index) ServicesOf(o *rule.Outcome) []*Service {
	var services []*Service
	for _, p := range x.podsOf(o, subjects(0).with(namespaceName)) {
		for s := range x.selectorsOf(p.after, x.services(), &query{from: p.after, labels: p.after.labels()}) {
			services = append(services, x.ServiceOf(s))
		}
	}
	return services
}

// fileServices reads all the Services, since those that select a pod need not mention a label that changes.
func (x *Index) fileServices() *matcher {
	m := &matcher{}
	for _, s := range sorted(x.inResources(nil, func(id workload.GroupKind) bool { return id == serviceKind })) {
		for _, t := range s.terms {
			if len(t.own()) > 0 {
				m.file(s, m.matches(t), nil)
			}
		}
	}
	return m
}
