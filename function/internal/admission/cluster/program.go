package cluster

import (
	"fmt"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// maxPolicyLength keeps the policy within the 256 KiB annotation in which `kubectl apply` stores a copy of it.
const maxPolicyLength = 150_000

// program is the policy's CEL while it is written.
type program struct {
	variables []cel.Named
	mutation  string
	// leftOut are the system namespaces that no selector spells out.
	leftOut []string
	// handsBack is set if the policy also acts on pods that their controller releases.
	handsBack bool

	// rule is the one at hand, which an error blames.
	rule         *rule.Rule
	names        map[string]int
	length, cost int
	findings     []finding.Finding
}

// define adds a variable, and returns the CEL that refers to it.
func (p *program) define(name string, e cel.Expression) string {
	p.account(e)
	p.variables = append(p.variables, cel.Named{Name: name, Expression: e.Text})
	return "variables." + name
}

// defineNext adds a variable whose name is a stem and a serial number.
func (p *program) defineNext(stem string, e cel.Expression) string {
	p.names[stem]++
	return p.define(fmt.Sprint(stem, p.names[stem]), e)
}

// account holds an expression against the server's limits.
func (p *program) account(e cel.Expression) {
	p.length, p.cost = p.length+len(e.Text), p.cost+e.Cost()
	switch excess := e.Excess(); {
	case excess != "":
		p.fail(excess)
	case p.cost > cel.Budget:
		p.fail(cel.TooCostly)
	case p.length > maxPolicyLength:
		p.fail(fmt.Sprintf("takes the policy past %d characters, which is all that kubectl can apply; "+
			"move large values to a ConfigMap, or some rules to a config that is run by itself", maxPolicyLength))
	}
}

// fail keeps the first error only, since the limits stay passed.
func (p *program) fail(reason string) {
	if p.findings == nil {
		p.findings = finding.OfConfigErrors(p.rule.Config, &config.FieldError{Path: p.rule.Path, Reason: "this rule " + reason})
	}
}

func title(m meta.Map) string { return strings.ToUpper(m.String()[:1]) + m.String()[1:] }
