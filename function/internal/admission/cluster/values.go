package cluster

import (
	"fmt"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// namespaceKeyBytes is what the keys of a Namespace's labels, or of its annotations, are taken to come to at most. That
// is room for some 250 of each. Nothing bounds labels but the size of a request, and no policy could copy that many.
const namespaceKeyBytes = 8 << 10

// values is a map that a rule wants on the pods.
type values struct {
	cel.Expression
	extent
}

// extent bounds the size of a map, for the cost of loops over it.
type extent struct {
	// namedBytes is the size of the keys that rules spell out. If open is set, any key of the Namespace may join them.
	namedBytes int
	open       bool
	// longValues counts the values that are the Namespace's annotations, which may have any length.
	longValues int
}

func (e extent) plus(other extent) extent {
	return extent{e.namedBytes + other.namedBytes, e.open || other.open, e.longValues + other.longValues}
}

func (e extent) keyBytes() int {
	if e.open {
		return e.namedBytes + namespaceKeyBytes
	}
	return e.namedBytes
}

// wanted returns the maps that a rule copies and sets, in order.
func wanted(r *rule.Rule, m meta.Map) []values {
	var all []values
	for _, p := range r.Propagate {
		exact, patterns := cel.Split(rule.KeyLists(p.Keys)[m], cel.True)
		if exact != nil {
			var entries mapLiteral
			for _, name := range slices.Compact(slices.Sorted(slices.Values(exact))) {
				entries.addOptional(name, entries.read(meta.Key{Map: m, Name: name}))
			}
			all = append(all, entries.done())
		}
		if patterns != nil {
			all = append(all, values{cel.Filter(namespaceMap(m), namespaceKeyBytes, copied(patterns, m)), extent{open: true}})
		}
	}
	var entries mapLiteral
	for _, value := range r.Values {
		if value.Map == m {
			entries.add(value.Key, value.Value)
		}
	}
	if entries.entries != nil {
		all = append(all, entries.done())
	}
	return all
}

// copied tests whether patterns copy a key of the Namespace. They leave the keys whose value could get a pod refused,
// and the label with the Namespace's name, which the server adds and so no manifest passes on.
func copied(patterns []cel.Pattern, m meta.Map) cel.KeyTest {
	return cel.Matching(patterns, slices.Concat(cel.Spared(m), known.RefusableNames(m), []string{workload.NamespaceNameLabel}))
}

// longestScan is the cost of going through a value of any length.
var longestScan = cel.ScanCost(meta.MaxAnnotationBytes)

// mapLiteral collects the entries of a CEL map.
type mapLiteral struct {
	values
	entries []string
}

func (l *mapLiteral) done() values {
	l.Text = "{" + strings.Join(l.entries, ", ") + "}"
	return l.values
}

// addOptional adds a key that is there only if its value, a CEL optional, is.
func (l *mapLiteral) addOptional(name, value string) {
	l.entries, l.namedBytes = append(l.entries, "?"+cel.String(name)+": "+value), l.namedBytes+len(name)
}

// read is one of the Namespace's values, as an optional.
func (l *mapLiteral) read(key meta.Key) string {
	if key.Map == meta.Annotations {
		l.longValues++
	}
	return fmt.Sprintf("namespaceObject.metadata.?%s[?%s]", key.Map, cel.String(key.Name))
}

func (l *mapLiteral) add(key meta.Key, value config.Value) {
	c := value.Computed
	if c == nil {
		l.entries, l.namedBytes = append(l.entries, cel.String(key.Name)+": "+cel.String(value.Text)), l.namedBytes+len(key.Name)
		return
	}
	source, _ := namespaceField(c.Field)
	optional := l.read(source)
	if c.Default != nil {
		optional += ".or(optional.of(" + cel.String(c.Default.Text) + "))"
	}
	switch {
	case c.Fit:
		optional += ".optMap(v, " + fit + ")"
		l.LoopCost += longestScan + 63*cel.CollectCost
	case key.Map == meta.Labels && source.Map == meta.Annotations:
		// The server would refuse the pod, so the label is left off.
		optional += ".optFlatMap(v, size(v) > 63 || format.labelValue().validate(v).hasValue() ? optional.none() : optional.of(v))"
	}
	l.addOptional(key.Name, optional)
}

// fit makes a label value of v, as `fit: true` does in a manifest.
const fit = "v.substring(0, size(v) < 63 ? size(v) : 63).split('').map(c, c.matches('[-._A-Za-z0-9]') ? c : '_').join()" +
	".find('[A-Za-z0-9](.*[A-Za-z0-9])?')"

// namespaceField finds the label or annotation of a Namespace that holds a field. Its name is also a label.
func namespaceField(path string) (key meta.Key, ok bool) {
	keys, _ := fieldpath.ParseKeys(path) // A path that does not parse leads to none of these.
	if slices.Equal(keys, []string{"metadata", "name"}) {
		return meta.Key{Map: meta.Labels, Name: workload.NamespaceNameLabel}, true
	}
	for _, m := range meta.Maps {
		if len(keys) == 3 && keys[0] == "metadata" && keys[1] == m.String() {
			return meta.Key{Map: m, Name: keys[2]}, true
		}
	}
	return key, false
}

func namespaceMap(m meta.Map) string {
	return "namespaceObject.metadata.?" + m.String() + ".orValue({})"
}
