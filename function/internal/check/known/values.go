package known

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Values describes the values that a reader can use. The zero Values accepts any.
type Values struct {
	// Numeric is set if the value is or may be a number. An unquoted number is then not reported under kustomize.
	Numeric bool

	// Either words lists the values, or valid tests for them and text describes them.
	words []string
	valid func(pod Pod, value string) bool
	text  string
	// orEmpty is for readers that take an empty value as no value.
	orEmpty bool
}

// String describes the values, as in `"enabled" or "disabled"`.
func (v Values) String() string {
	if !v.restricted() {
		return "any value"
	}
	if v.words == nil {
		return v.text
	}
	quoted := make([]string, len(v.words))
	for i, word := range v.words {
		quoted[i] = strconv.Quote(word)
	}
	return alternatives(quoted)
}

func (v Values) restricted() bool { return v.words != nil || v.valid != nil }

func (v Values) accept(pod Pod, value string) bool {
	switch {
	case !v.restricted(), v.orEmpty && value == "":
		return true
	case v.valid != nil:
		return v.valid(pod, value)
	default:
		return slices.Contains(v.words, value)
	}
}

// Values that several readers share.
var (
	trueOrFalse   = oneOf("true", "false")
	goBool        = Values{text: `"true" or "false"`, valid: isGoBool}
	wholeNumber   = Values{Numeric: true, text: "a whole number", valid: between(math.MinInt64, math.MaxInt64)}
	port          = Values{Numeric: true, text: "one port number", valid: between(1, math.MaxUint16)}
	quantity      = Values{Numeric: true, text: `a quantity such as "100m" or "128Mi"`, valid: isQuantity}
	containerName = Values{text: "the name of one of the pod's containers", valid: Pod.mayRun, orEmpty: true}
	jsonList      = Values{text: "a JSON list", valid: jsonStartingWith("[")}
	jsonObject    = Values{text: "a JSON object", valid: jsonStartingWith("{")}
)

func oneOf(words ...string) Values { return Values{words: words} }

func optional(v Values) Values {
	v.orEmpty = true
	return v
}

func between(low, high int64) func(Pod, string) bool {
	return func(_ Pod, value string) bool {
		n, err := strconv.ParseInt(value, 10, 64)
		return err == nil && low <= n && n <= high
	}
}

// listOf accepts a list whose items are all valid.
func listOf(separator string, valid func(Pod, string) bool) func(Pod, string) bool {
	return func(pod Pod, list string) bool {
		for item := range strings.SplitSeq(list, separator) {
			if !valid(pod, item) {
				return false
			}
		}
		return true
	}
}

func jsonStartingWith(bracket string) func(Pod, string) bool {
	return func(_ Pod, value string) bool {
		value = strings.TrimSpace(value)
		return value == "null" || strings.HasPrefix(value, bracket) && json.Valid([]byte(value))
	}
}

func isGoBool(_ Pod, value string) bool { return isTrue(value) || isFalse(value) }

// isTrue and isFalse follow strconv.ParseBool, without the error that it allocates for each absent key.
func isTrue(value string) bool {
	return slices.Contains([]string{"1", "t", "T", "true", "True", "TRUE"}, value)
}

func isFalse(value string) bool {
	return slices.Contains([]string{"0", "f", "F", "false", "False", "FALSE"}, value)
}

// readsAsOn and readsAsOff report how a person would read a value, whatever a program makes of it.
func readsAsOn(value string) bool {
	return amongFolded(value, "true", "yes", "on", "1", "enabled")
}

func readsAsOff(value string) bool {
	return amongFolded(value, "false", "no", "off", "0", "disabled")
}

func amongFolded(value string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(value, word) })
}

func isQuantity(_ Pod, value string) bool {
	_, err := resource.ParseQuantity(value)
	return err == nil
}

func isDNSLabel(name string) bool { return len(validation.IsDNS1123Label(name)) == 0 }

func isObjectName(name string) bool { return len(validation.IsDNS1123Subdomain(name)) == 0 }

// isListedContainer accepts an empty item, since a stray separator does no harm.
func isListedContainer(pod Pod, name string) bool { return name == "" || pod.mayRun(name) }
