// Package cel writes the CEL of admission policies, and bounds what it costs the API server to run.
//
// A policy that passes a cost limit fails, and since podmeta's policies ignore their failures it would do nothing
// without a word. The bounds follow interpreter/runtimecost.go in cel-go and pkg/cel/library/cost.go in
// k8s.io/apiserver, neither of which is small enough to link.
package cel

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The API server's limits.
const (
	// maxLength is the length of the longest expression that it compiles.
	maxLength = 100_000
	// maxCost is what one expression may cost, and Budget what a mutation may cost together with its variables.
	maxCost = 1_000_000
	Budget  = 10_000_000
)

// Expression is CEL text with a bound on what its loops cost.
type Expression struct {
	Text     string
	LoopCost int
}

// Cost bounds the whole expression's cost. Outside loops nothing that podmeta writes costs more per character than a
// regular expression on the longest name of a service account.
func (e Expression) Cost() int {
	const perCharacter = 7
	return perCharacter*len(e.Text) + e.LoopCost
}

// Excess says which of the server's limits the expression may pass, as a predicate. It is "" if there is none.
func (e Expression) Excess() string {
	switch {
	case len(e.Text) > maxLength:
		return fmt.Sprintf("needs an expression of %d characters, and the API server takes %d at most; move large values to a ConfigMap",
			len(e.Text), maxLength)
	case e.Cost() > maxCost:
		return TooCostly
	}
	return ""
}

// TooCostly is what Excess says of a cost.
const TooCostly = "could pass the API server's cost limit, where a policy does nothing; use fewer keys and patterns"

// String is a string literal. CEL has all of Go's escapes; single quotes spare the YAML around it some more.
func String(s string) string {
	quoted := strconv.QuoteToASCII(s)
	return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], "'", `\'`) + "'"
}

// List is a literal list of strings.
func List(texts []string) string {
	literals := make([]string, len(texts))
	for i, text := range texts {
		literals[i] = String(text)
	}
	return "[" + strings.Join(literals, ", ") + "]"
}

// Map is a literal map of strings.
func Map(values map[string]string) string {
	var entries []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, String(key)+": "+String(values[key]))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// True is the condition that always holds. All leaves it out.
const True = "true"

// All is the condition that all the given ones hold.
func All(conditions ...string) string {
	conditions = slices.DeleteFunc(slices.Clone(conditions), func(c string) bool { return c == True })
	if len(conditions) == 0 {
		return True
	}
	return strings.Join(conditions, " && ")
}

// Any is the condition that one of the given ones holds. There must be at least one.
func Any(conditions ...string) string {
	switch {
	case slices.Contains(conditions, True):
		return True
	case len(conditions) == 1:
		return conditions[0]
	}
	return "(" + strings.Join(conditions, " || ") + ")"
}

// Not is the opposite of a condition.
func Not(condition string) string { return "!(" + condition + ")" }

// If is one of two values, by a condition.
func If(condition, then, otherwise string) string {
	if condition == True {
		return then
	}
	return condition + " ? " + then + " : " + otherwise
}
