package config

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/suggest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const onConflictKey = "onConflict"

// SelectorFields lists the fields of a selector, which the shorthand takes as keys, with what each means.
func SelectorFields() map[string]string {
	t, descriptions := reflect.TypeFor[Selector](), map[string]string{}
	for name, index := range fieldsOf(t) {
		descriptions[name] = t.FieldByIndex(index).Tag.Get("jsonschema")
	}
	return descriptions
}

// shorthand reads one rule from a flat map: label.KEY, annotation.KEY, onConflict and a selector's fields.
func shorthand(data *yaml.Node, path yamlnode.Path) (Rule, []*FieldError) {
	var d decoder
	rule := Rule{Labels: map[string]Value{}, Annotations: map[string]Value{}}
	var selector Selector
	fields := fieldsOf(reflect.TypeFor[Selector]())

	d.entries(data, path, func(key string, value *yaml.Node) {
		for prefix, values := range map[string]map[string]Value{"label.": rule.Labels, "annotation.": rule.Annotations} {
			if name, ok := strings.CutPrefix(key, prefix); ok {
				d.mapEntry(name, value, reflect.ValueOf(values), path.Key(key))
				return
			}
		}
		switch {
		case key == onConflictKey:
			d.decode(value, reflect.ValueOf(&rule.OnConflict).Elem(), path.Key(key))
		case fields[key] == nil:
			d.fail(path.Key(key), "unknown key (use label.KEY, annotation.KEY, onConflict or a selector's field); did you mean %q?",
				meant(key, append(slices.Collect(maps.Keys(fields)), onConflictKey)))
		case yamlnode.IsScalar(value) && value.Value == "":
			// Hosts turn an unset value into "", which would select everything.
			d.fail(path.Key(key), "is empty, so it would select everything; give it a value, or leave it out")
		default:
			d.field(key, value, reflect.ValueOf(&selector).Elem(), path.Key(key))
		}
	})
	if selector != (Selector{}) {
		rule.Selectors = []Selector{selector}
	}
	// A ConfigMap's keys arrive in no fixed order.
	slices.SortFunc(d.errs, func(a, b *FieldError) int { return strings.Compare(a.Error(), b.Error()) })
	return rule, d.errs
}

// meant guesses at a key: a misspelt field, a misspelt prefix, or else a label that lacks its prefix.
func meant(key string, fields []string) string {
	if _, name, dotted := strings.Cut(key, "."); dotted {
		fields = append(fields, "label."+name, "annotation."+name)
	}
	if nearest, near := suggest.Nearest(key, slices.Values(fields)); near {
		return nearest
	}
	return "label." + key
}
