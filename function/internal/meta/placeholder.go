package meta

import (
	"regexp"
	"strings"
	"sync"
)

// placeholder is ${X} as Flux and envsubst fill it in, with an optional default, or kustomize's $(X).
var placeholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\{[A-Za-z_][\w.]*([-:=#%/^,][^}]*)?\}|\$\([A-Za-z_][\w.-]*\)`)
})

// Placeholder returns the first part of a text that a later step has to fill in, or "" if there is none.
func Placeholder(text string) string {
	if !strings.Contains(text, "$") {
		return ""
	}
	return placeholder().FindString(text)
}
