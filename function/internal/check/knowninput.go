package check

import (
	"cmp"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/podselector"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// keyContext holds the objects that known keys are compared with. Each sort is read when the first pod needs it.
type keyContext struct {
	index         *index.Index
	patched       func() map[*workload.Resource]bool
	replaced      func() map[host.ReplacedKey]bool
	azureAccounts func() map[*workload.Resource]bool
	selectors     func() *podselector.Index
	injectables   func() map[injectable]string
	specs         parallel.Cache[*workload.Resource, map[*workload.Template]known.Spec]
}

func newKeyContext(c *Context) *keyContext {
	return &keyContext{
		index:         c.Index,
		patched:       sync.OnceValue(func() map[*workload.Resource]bool { return findPatched(c) }),
		replaced:      sync.OnceValue(c.Index.Host.ReplacedKeys),
		azureAccounts: sync.OnceValue(func() map[*workload.Resource]bool { return findAzureAccounts(c.Index) }),
		selectors:     c.selectors.index,
		injectables:   sync.OnceValue(func() map[injectable]string { return findInjectables(c.Index) }),
	}
}

// podInput is the known.Input of one template.
type podInput struct {
	*keyContext
	outcome *rule.Outcome
	spec    *known.Spec
}

func (p *podInput) Namespace() string { return p.outcome.Namespace }

func (p *podInput) Spec() known.Spec {
	if p.outcome.Spec == nil {
		return known.Spec{}
	}
	if p.spec == nil {
		p.spec = new(p.specOf(p.outcome.Template))
		p.spec.Complete = !workload.IsCustom(p.outcome.Resource.Gvk) && !p.patched()[p.outcome.Resource]
	}
	return *p.spec
}

// AzureServiceAccount says nothing about a workload with a patch, since the patch may add the label that is missing.
func (p *podInput) AzureServiceAccount() (string, bool) {
	if len(p.azureAccounts()) == 0 || !hasField(p.outcome, meta.Labels) || p.patched()[p.outcome.Resource] {
		return "", false
	}
	accounts := p.index.Distinct(p.index.ServiceAccountOf(p.outcome.Template))
	if len(accounts) == 0 || slices.ContainsFunc(accounts, func(r *workload.Resource) bool { return !p.azureAccounts()[r] }) {
		return "", false
	}
	return accounts[0].Name, true
}

func (p *podInput) ServicePorts() []known.ServicePort {
	var ports []known.ServicePort
	for _, service := range p.selectors().ServicesOf(p.outcome) {
		for _, port := range service.Ports {
			ports = append(ports, known.ServicePort{Service: service.Name, Port: port.Port, Target: port.Target})
		}
	}
	slices.SortFunc(ports, func(a, b known.ServicePort) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.Port, b.Port), cmp.Compare(a.Target, b.Target))
	})
	return ports
}

func (p *podInput) OnlyElsewhere(kind string, wanted types.NamespacedName) (string, bool) {
	in := func(namespace string) string { return p.injectables()[injectable{kind, namespace, wanted.Name}] }
	// A later step may put a resource without a namespace into any.
	if wanted.Namespace == "" || in(wanted.Namespace) != "" || in("") != "" {
		return "", false
	}
	return in(anyNamespace), in(anyNamespace) != ""
}

// isReplaced reports whether a kustomization will give one of a workload's keys another value.
func (k *keyContext) isReplaced(r *workload.Resource, key meta.Key) bool {
	return slices.ContainsFunc([]string{r.Name, ""}, func(name string) bool {
		return k.replaced()[host.ReplacedKey{Resource: name, Field: key.Map.String(), Name: key.Name}]
	})
}

// findPatched returns the workloads to which a patch of the input applies.
func findPatched(c *Context) map[*workload.Resource]bool {
	patched := map[*workload.Resource]bool{}
	for _, r := range c.Workloads {
		for _, target := range c.Index.PatchedBy(r) {
			patched[target] = true
		}
	}
	return patched
}

// findAzureAccounts parses only the ServiceAccounts whose text holds the annotation.
func findAzureAccounts(x *index.Index) map[*workload.Resource]bool {
	query := index.Query{Words: map[string]bool{known.AzureClientID: true}, Patterns: func(gvk resid.Gvk) []fieldpath.Pattern {
		if workload.GroupKindOf(gvk) != workload.ServiceAccountKind {
			return nil
		}
		return []fieldpath.Pattern{fieldpath.Keys("metadata", "annotations")}
	}}
	accounts := map[*workload.Resource]bool{}
	for _, r := range index.Collect(x, query, func(r *workload.Resource, _ index.Fields) *workload.Resource { return r }) {
		if r.Set[meta.Annotations].Get(known.AzureClientID) != "" {
			accounts[r] = true
		}
	}
	return accounts
}

// injectable is what an annotation asks the OpenTelemetry operator for. An empty name stands for any.
type injectable struct{ kind, namespace, name string }

const anyNamespace = "*"

// findInjectables maps each request that the input can meet to the first resource that meets it, as namespace/name.
func findInjectables(x *index.Index) map[injectable]string {
	found := map[injectable]string{}
	add := func(r *workload.Resource) {
		name := r.Namespace + "/" + r.Name
		for _, namespace := range []string{r.Namespace, anyNamespace} {
			for _, request := range []injectable{{r.Kind, namespace, r.Name}, {r.Kind, namespace, ""}} {
				found[request] = min(cmp.Or(found[request], name), name)
			}
		}
	}
	const group = "opentelemetry.io"
	for _, r := range x.OfKind(workload.GroupKind{Group: group, Kind: known.Instrumentation}) {
		add(r)
	}
	for _, r := range x.OfKind(workload.GroupKind{Group: group, Kind: known.Collector}) {
		if yamlnode.Text(x.Fields(r, fieldpath.Keys("spec", "mode")).Node(0)) == "sidecar" {
			add(r)
		}
	}
	return found
}
