package check

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/meta"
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
	inName := meta.Placeholder(key.Name)
	placeholder := cmp.Or(inName, meta.Placeholder(value))
	switch {
	case placeholder == "", inName == "" && known.Expands(key):
		return nil
	case key.Map == meta.Labels && isSet:
		return []problem{{config.Placeholder, fmt.Sprintf("podmeta does not fill in %s, and the API server refuses it in a label; "+
			"give the value itself or, if a later step fills it in, lower placeholder under checks in a config", placeholder), config.Error}}
	}
	return []problem{{check: config.Placeholder, reason: fmt.Sprintf("%s is a placeholder, so it cannot be checked; make sure that a later step fills it in", placeholder)}}
}

// problemsOf is the one judge of a key and its value, wherever the value comes from.
func problemsOf(key meta.Key, value string, isSet bool) []problem {
	placeholder := placeholderIn(key, value, isSet)
	switch {
	case placeholder == nil:
		return append(keyProblems(key), valueProblems(key, value)...)
	case meta.Placeholder(key.Name) == "":
		return append(keyProblems(key), placeholder...)
	}
	return placeholder
}

func keyProblems(key meta.Key) []problem {
	if refusals := key.Refusals(); len(refusals) > 0 {
		return []problem{{check: config.InvalidKey, reason: "the API server refuses this key: " + brief(refusals[0])}}
	}
	return nil
}

func valueProblems(key meta.Key, value string) []problem {
	if value == "" {
		return []problem{{check: config.EmptyValue, reason: "an empty value is usually a variable that was not set; give a value, or turn empty-value off under checks in a config"}}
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
