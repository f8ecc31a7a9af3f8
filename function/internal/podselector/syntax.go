package podselector

import (
	"slices"
	"strings"
	"unicode"
)

// Cilium gives each pod labels that stand for its namespace and account.
const (
	ciliumNamespace       = "io.kubernetes.pod.namespace"
	ciliumPrefix          = "io.cilium.k8s."
	ciliumNamespaceLabels = ciliumPrefix + "namespace.labels."
	ciliumAccount         = ciliumPrefix + "policy.serviceaccount"
)

// fromCilium translates the keys of a Cilium selector. It returns false for one that selects something other than
// pods, as reserved:host does.
func fromCilium(requirements []requirement) (translated []requirement, selectsPods bool) {
	for _, r := range requirements {
		source, key, prefixed := strings.Cut(r.Key(), ":")
		if !prefixed {
			source, key = "any", source
		}
		namespaceKey, isOfNamespace := strings.CutPrefix(key, ciliumNamespaceLabels)
		switch {
		case source != "any" && source != "k8s":
			if r.needs() != nil {
				return nil, false
			}
		case key == ciliumNamespace:
			translated = append(translated, r.moved(namespaceName, nameKey))
		case isOfNamespace:
			translated = append(translated, r.moved(namespaceLabels, namespaceKey).byName())
		case key == ciliumAccount:
			translated = append(translated, r.moved(accountName, nameKey))
		case strings.HasPrefix(key, ciliumPrefix):
			// The input does not tell the others, such as the cluster's name, so they may hold.
		default:
			translated = append(translated, r.moved(podLabels, key))
		}
	}
	return translated, true
}

// keysIn lists the words outside quotes in an expression, such as Calico's `tier == 'front' && has(zone)`. Any of them
// may be a label key.
func keysIn(expression string) []string {
	var unquoted strings.Builder
	for rest := expression; rest != ""; {
		open := strings.IndexAny(rest, `'"`)
		if open < 0 {
			unquoted.WriteString(rest)
			break
		}
		unquoted.WriteString(rest[:open] + " ")
		_, rest, _ = strings.Cut(rest[open+1:], rest[open:open+1])
	}
	keys := strings.FieldsFunc(unquoted.String(), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./", r)
	})
	slices.Sort(keys)
	return slices.Compact(keys)
}
