package check

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// problem is something wrong with a key or its value. The reason goes on from a sentence that names them.
type problem struct {
	check  config.CheckID
	reason string
	// severity is set if it differs from the check's default.
	severity config.Severity
}

// placeholderIn reports a key or a value that a later step has to fill in, since what it will be cannot be judged.
// isSet tells whether a rule sets it, or the template came with it.
func placeholderIn(key meta.Key, value string, isSet bool) []problem {
	placeholder := cmp.Or(meta.Placeholder(key.Name), meta.Placeholder(value))
	switch {
	case placeholder == "" || known.Expands(key):
		return nil
	case key.Map == meta.Labels && isSet:
		return []problem{{config.Placeholder, fmt.Sprintf("podmeta does not fill in %s, and the API server refuses it in a label; "+
			"give the value itself or, if a later step fills it in, lower placeholder under checks", placeholder), config.Error}}
	}
	return []problem{{check: config.Placeholder, reason: fmt.Sprintf("%s is a placeholder, so it cannot be checked; make sure that a later step fills it in", placeholder)}}
}

// problemsOf is the one judge of a key and its value, wherever the value comes from.
func problemsOf(key meta.Key, value string, isSet bool) []problem {
	if problems := placeholderIn(key, value, isSet); problems != nil {
		return problems
	}
	return append(keyProblems(key), valueProblems(key, value)...)
}

func keyProblems(key meta.Key) []problem {
	name := key.Name
	if key.Map == meta.Annotations {
		// As validation.ValidateAnnotations does.
		name = strings.ToLower(name)
	}
	if refusals := content.IsLabelKey(name); len(refusals) > 0 {
		return []problem{{check: config.InvalidKey, reason: "the API server refuses this key: " + brief(refusals[0])}}
	}
	return nil
}

func valueProblems(key meta.Key, value string) []problem {
	if value == "" {
		return []problem{{check: config.EmptyValue, reason: "an empty value is usually a variable that was not set; give a value, or turn empty-value off under checks"}}
	}
	if key.Map == meta.Labels {
		if refusals := content.IsLabelValue(value); len(refusals) > 0 {
			return []problem{{check: config.InvalidValue, reason: "the API server refuses this value: " + brief(refusals[0]) + "; free text belongs in an annotation"}}
		}
	}
	return nil
}

var examples = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` \(e\.g\. .*?regex used for validation is '.*?'\)`) })

// brief cuts the examples and the regular expression from a refusal.
func brief(refusal string) string {
	return strings.NewReplacer("valid label key", "valid key", "prefix part a ", "its prefix is a DNS name, and a ").
		Replace(examples().ReplaceAllString(refusal, ""))
}

// keysAndValues checks what a template gets from the input, and what it had. Literals checks what a rule spells out.
func keysAndValues(_ *Context, o *rule.Outcome) []finding.Finding {
	var findings []finding.Finding
	for _, c := range o.Changes {
		switch {
		case !c.Has:
		case o.Component.NonEmpty && (c.Name == "" || c.New == ""):
			f := o.AboutChange(config.EmptyValue, c, emptyStopsOperator(o))
			f.FixedSeverity = true
			findings = append(findings, f)
		case c.Source != nil && !c.Source.Unquoted:
			findings = append(findings, takenValue(o, c)...)
		}
	}
	for _, m := range meta.Maps {
		for name, value := range o.Before()[m] {
			key := meta.Key{Map: m, Name: name}
			if _, changed := o.Change(key); !changed && !meta.IsBookkeeping(name) {
				findings = append(findings, asItStands(o, key, value)...)
			}
		}
	}
	return findings
}

// takenValue checks a value that is propagated or computed.
func takenValue(o *rule.Outcome, c rule.Change) []finding.Finding {
	var findings []finding.Finding
	for _, p := range problemsOf(c.Key, c.New, true) {
		computed := c.Source.Computed
		switch {
		case computed == nil:
		case p.check == config.InvalidKey:
			// Literals reports a key that the rule spells out, once.
			continue
		case p.check == config.InvalidValue && !computed.Fit:
			p.reason += ", or add fit: true to make it valid"
		case p.check == config.EmptyValue:
			p.reason = "the value is empty; correct it there, or turn empty-value off under checks"
		}
		f := o.AboutChange(p.check, c, fmt.Sprintf(", from %s, but %s", c.Source, p.reason))
		f.Severity = p.severity
		findings = append(findings, f)
	}
	return findings
}

func emptyStopsOperator(o *rule.Outcome) string {
	return fmt.Sprintf(", but the operator stops reconciling this %s if it has an empty key or value; give both", o.Resource.Kind)
}

func asItStands(o *rule.Outcome, key meta.Key, value string) []finding.Finding {
	var findings []finding.Finding
	report := func(f finding.Finding, text string) {
		f.Preexisting, f.Location, f.Message = true, o.Locate(key), fmt.Sprintf("%s of %s is %s", key, o.Pods(), text)
		findings = append(findings, f)
	}
	switch flaw := o.Flaws[key]; {
	case o.Resource.Encrypted && strings.HasPrefix(value, "ENC["), flaw == workload.Null && o.Resource.Origin.Patch != nil:
		// The value cannot be read, or is a patch's way to take the key away.
		return nil
	case flaw == workload.Nested:
		report(finding.Finding{Check: config.InvalidValue}, fmt.Sprintf(
			"a map or a list, but %s are flat, so the API server refuses it; check its indentation", key.Map))
	case flaw == workload.Null:
		report(finding.Finding{Check: config.InvalidValue}, "null, which is no value; give it one, or take the key away")
	case flaw == workload.Unquoted:
		report(finding.Finding{Check: config.UnquotedValue}, "not a string, so the API server refuses it; put the value in quotes")
	}
	for _, p := range problemsOf(key, value, false) {
		switch {
		case o.Flaws[key] != 0 && p.check != config.InvalidKey:
		case o.Component.NonEmpty && p.check == config.EmptyValue:
			report(finding.Finding{Check: p.check, FixedSeverity: true}, "empty"+emptyStopsOperator(o))
		default:
			report(finding.Finding{Check: p.check}, phrase.Quote(value)+", but "+p.reason)
		}
	}
	return findings
}

// maxAnnotationBytes is validation.TotalAnnotationSizeLimitB, as a test proves. Importing that package would link the
// whole API machinery, which costs every run a tenth more memory.
const maxAnnotationBytes = 256 << 10

func annotationSize(_ *Context, o *rule.Outcome) []finding.Finding {
	size := 0
	for key, value := range o.After[meta.Annotations] {
		// A host takes its own annotations off again.
		if !o.Fields[meta.Annotations].IsOwn() || !meta.IsBookkeeping(key) {
			size += len(key) + len(value)
		}
	}
	if size <= maxAnnotationBytes {
		return nil
	}
	written := slices.ContainsFunc(o.ChangesTo(meta.Annotations), func(c rule.Change) bool { return c.Has })
	return []finding.Finding{{
		Check: config.InvalidValue, Location: o.LocateMap(meta.Annotations), Preexisting: !written,
		Message: fmt.Sprintf("the annotations of %s come to %d bytes, and the API server refuses more than %d; move large values to a ConfigMap",
			o.Pods(), size, maxAnnotationBytes),
	}}
}
