package admission

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ryanuber/go-glob"

	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// maxExpression is the length of the longest expression that the API server compiles.
const maxExpression = 100_000

// expressions returns the CEL that carries out what is deferred for one map. Each is a list of JSON patches, and sees
// the pod as the one before left it.
//
// An apply configuration would be shorter, but it cannot remove a key, and it fails on a pod that repeats an
// environment variable or a port.
func expressions(m meta.Map, d rule.Deferred, reserved []string) []string {
	field, pointer := "object.metadata."+m.String(), "/metadata/"+m.String()
	keys := fmt.Sprintf("(has(%s) ? %s : {})", field, field)
	patch := func(op, key, value string) string {
		return fmt.Sprintf("JSONPatch{op: '%s', path: '%s/' + jsonpatch.escapeKey(%s)%s}", op, pointer, key, value)
	}
	// The map must exist before a key can be added, and an empty one does not last from one expression to the next.
	add := func(values map[string]string, filter string) string {
		literal := mapLiteral(values)
		return fmt.Sprintf("has(%s) ? %s.transformList(k, v, %s%s) : [JSONPatch{op: 'add', path: '%s', value: %s}]",
			field, literal, filter, patch("add", "k", ", value: v"), pointer, literal)
	}

	var all []string
	if len(d.Remove) > 0 {
		all = append(all, fmt.Sprintf("%s.filter(k, %s).map(k, %s)", keys, removable(m, d.Remove, reserved), patch("remove", "k", "")))
	}
	if len(d.Set) > 0 {
		all = append(all, add(d.Set, ""))
	}
	if len(d.Default) > 0 {
		all = append(all, add(d.Default, "!(k in "+field+"), "))
	}
	return all
}

// removable is the condition that a key k is to be removed. A pattern never covers a reserved or a bookkeeping key.
func removable(m meta.Map, remove meta.KeyList, reserved []string) string {
	var exact, patterns, conditions []string
	for _, entry := range remove {
		if meta.IsPattern(entry) {
			patterns = append(patterns, entry)
		} else {
			exact = append(exact, text(entry))
		}
	}
	if exact != nil {
		conditions = append(conditions, "k in ["+strings.Join(exact, ", ")+"]")
	}
	if patterns != nil {
		spared := slices.Concat(reserved, known.ReservedNames(m), meta.Bookkeeping)
		conditions = append(conditions, fmt.Sprintf("k.matches(%s) && !k.matches(%s)", text(anyOf(patterns)), text(anyOf(spared))))
	}
	return strings.Join(conditions, " || ")
}

// anyOf is the regular expression for a key list.
func anyOf(entries []string) string {
	alternatives := make([]string, len(entries))
	for i, entry := range entries {
		alternatives[i] = strings.ReplaceAll(regexp.QuoteMeta(entry), regexp.QuoteMeta(glob.GLOB), ".*")
	}
	return "^(" + strings.Join(alternatives, "|") + ")$"
}

func mapLiteral(values map[string]string) string {
	var entries []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, text(key)+": "+text(values[key]))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// text is a CEL string literal. CEL has all of Go's escapes; single quotes spare the YAML around it some more.
func text(s string) string {
	quoted := strconv.QuoteToASCII(s)
	return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], "'", `\'`) + "'"
}
