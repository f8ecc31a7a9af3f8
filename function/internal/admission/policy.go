// Package admission generates MutatingAdmissionPolicies for the pods that no manifest describes, and keeps them current.
//
// [ComponentRequests] and [ClusterRequest] say which policies a run calls for, and [Reconcile] compares those with the
// ones in the input.
package admission

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const (
	group       = "admissionregistration.k8s.io"
	policyKind  = "MutatingAdmissionPolicy"
	bindingKind = policyKind + "Binding"
)

// kinds is what is generated for each request, in order.
var kinds = []string{policyKind, bindingKind}

// The annotations that hold an origin. Users have stored them, so they never change.
const (
	configAnnotation    = config.Group + "/config"
	sourceAnnotation    = config.Group + "/source"
	componentAnnotation = config.Group + "/component"
	scopeAnnotation     = config.Group + "/scope"
)

// origin is what a generated resource records of where it came from: a config, and either the scope cluster, or a
// source resource and its component.
type origin struct{ config, source, component, scope string }

func originIn(annotations meta.Entries) origin {
	return origin{annotations.Get(configAnnotation), annotations.Get(sourceAnnotation), annotations.Get(componentAnnotation), annotations.Get(scopeAnnotation)}
}

func (o origin) annotations() []yamlnode.Field {
	return []yamlnode.Field{
		yamlnode.TextField(configAnnotation, o.config),
		yamlnode.TextField(sourceAnnotation, o.source),
		yamlnode.TextField(componentAnnotation, o.component),
		yamlnode.TextField(scopeAnnotation, o.scope),
	}
}

func (o origin) isGenerated() bool { return o.source != "" || o.scope != "" }

const namePrefix = "podmeta-"

// policyName is readable at the start and unique by its end, which is a hash of an identity. Users have stored these
// names, so they never change.
func policyName(readable, identity string) string {
	const longestStem = 46
	stem := namePrefix + strings.Join(strings.FieldsFunc(strings.ToLower(readable), func(c rune) bool {
		return (c < 'a' || c > 'z') && (c < '0' || c > '9')
	}), "-")
	sum := sha256.Sum256([]byte(identity))
	return fmt.Sprintf("%s-%x", strings.TrimSuffix(stem[:min(len(stem), longestStem)], "-"), sum[:8])
}

// Request asks for a policy and its binding.
type Request struct {
	origin
	name string
	spec *yaml.Node
	// from is the source resource. It is nil for the cluster policy.
	from *workload.Resource

	// subject is how messages name the pods, and about has the location and the rules for any finding.
	subject string
	about   finding.Finding
}

// report makes a finding about the request.
func (r *Request) report(check config.CheckID, message string) finding.Finding {
	f := r.about
	f.Check, f.Message = check, message
	return f
}

// refusal is the finding for a request that cannot be met.
func (r *Request) refusal(check config.CheckID, reason string) finding.Finding {
	f := r.report(check, fmt.Sprintf("no admission policy can be generated for %s: %s", r.subject, reason))
	f.Severity, f.FixedSeverity = config.Error, true
	return f
}

// specOf is the spec of the request's policy or of its binding.
func (r *Request) specOf(kind string) *yaml.Node {
	if kind == bindingKind {
		return yamlnode.Map(yamlnode.TextField("policyName", r.name))
	}
	return r.spec
}
