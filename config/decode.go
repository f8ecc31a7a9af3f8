package config

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/suggest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// FieldError is a reason why a config cannot be used.
type FieldError struct {
	Path   yamlnode.Path
	Reason string
}

// Error names the field and the reason.
func (f *FieldError) Error() string {
	if len(f.Path) == 0 {
		return f.Reason
	}
	return f.Path.String() + ": " + f.Reason
}

// Decode fills one of this package's types from a tree, and returns every error that it meets.
//
// The libraries' decoders go through JSON or Go values, where 1.10 becomes 1.1, and they stop at the first error.
func Decode[T any](n *yaml.Node, into *T) []*FieldError {
	var d decoder
	d.decode(n, reflect.ValueOf(into).Elem(), nil)
	return d.errs
}

type decoder struct{ errs []*FieldError }

func (d *decoder) fail(path yamlnode.Path, format string, args ...any) {
	d.errs = append(d.errs, &FieldError{path, fmt.Sprintf(format, args...)})
}

func (d *decoder) expect(ok bool, what string, n *yaml.Node, path yamlnode.Path) bool {
	if !ok {
		d.fail(path, "must be %s, but is %s", what, yamlnode.Describe(n))
	}
	return ok
}

func (d *decoder) decode(n *yaml.Node, into reflect.Value, path yamlnode.Path) {
	n = yamlnode.Resolve(n)
	// A file is known to be UTF-8 by now, but a flag is not.
	if text := yamlnode.Text(n); !utf8.ValidString(text) {
		d.fail(path, "must be UTF-8, but is %s", phrase.Quote(text))
		return
	}
	if into.Type() == reflect.TypeFor[Value]() {
		into.Set(reflect.ValueOf(d.value(n, path)))
		return
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		if d.expect(!yamlnode.IsNull(n) || into.Type() == reflect.TypeFor[*Value](), "a map, such as {}", n, path) {
			d.decode(n, into.Elem(), path)
		}
	case reflect.Struct:
		d.entries(n, path, func(key string, value *yaml.Node) { d.field(key, value, into, path.Key(key)) })
	case reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		d.entries(n, path, func(key string, value *yaml.Node) { d.mapEntry(key, value, into, path.Key(key)) })
	case reflect.Slice:
		d.list(n, into, path)
	case reflect.Bool:
		if yamlnode.IsNull(n) || n.Decode(into.Addr().Interface()) != nil {
			d.fail(path, "must be true or false")
		}
	default:
		d.text(n, into, path)
	}
}

func (d *decoder) value(n *yaml.Node, path yamlnode.Path) Value {
	switch {
	case yamlnode.IsNull(n):
		return Value{Null: true}
	case yamlnode.IsScalar(n):
		return Value{Text: n.Value, Number: n.ShortTag() == yaml.NodeTagInt || n.ShortTag() == yaml.NodeTagFloat}
	}
	// {{ .Values.x }} without quotes is a map whose key is a map.
	if !d.expect(yamlnode.IsMap(n) && (len(n.Content) == 0 || yamlnode.IsScalar(n.Content[0])), "a single value (quote it if it starts with a bracket)", n, path) {
		return Value{}
	}
	if len(n.Content) == 2 && n.Content[0].Value == "name" && yamlnode.IsNull(n.Content[1]) {
		d.fail(path, "{name} is not expanded in a value; for the workload's name, write {field: metadata.name}")
		return Value{}
	}
	computed, errs := &Computed{}, len(d.errs)
	d.decode(n, reflect.ValueOf(computed).Elem(), path)
	if err := computed.validate(); err != nil && len(d.errs) == errs {
		d.fail(path, "%v", err)
	}
	return Value{Computed: computed}
}

// entries goes through a map. Null counts as an empty one.
func (d *decoder) entries(n *yaml.Node, path yamlnode.Path, each func(key string, value *yaml.Node)) {
	d.expect(yamlnode.IsMap(n) || yamlnode.IsNull(n), "a map", n, path)
	for _, repeat := range yamlnode.Repeats(n) {
		d.fail(path.Key(repeat.Key.Value), "is there twice")
	}
	for key, value := range yamlnode.Entries(n) {
		if yamlnode.IsScalar(key) {
			each(key.Value, value)
		} else {
			d.fail(path, "has a key that is %s", yamlnode.Describe(key))
		}
	}
}

func (d *decoder) field(name string, n *yaml.Node, into reflect.Value, path yamlnode.Path) {
	fields := fieldsOf(into.Type())
	if index, ok := fields[name]; ok {
		d.decode(n, into.FieldByIndex(index), path)
	} else {
		d.fail(path, "unknown field%s", suggest.Hint(name, maps.Keys(fields)))
	}
}

func (d *decoder) mapEntry(key string, n *yaml.Node, into reflect.Value, path yamlnode.Path) {
	value, errs := reflect.New(into.Type().Elem()).Elem(), len(d.errs)
	d.decode(n, value, path)
	if severity, ok := value.Interface().(Severity); ok {
		d.level(CheckID(key), severity, path)
	}
	if len(d.errs) == errs {
		into.SetMapIndex(reflect.ValueOf(key).Convert(into.Type().Key()), value)
	}
}

func (d *decoder) level(check CheckID, severity Severity, path yamlnode.Path) {
	switch definition, ok := check.Definition(); {
	case !ok:
		var ids []string
		for _, known := range Checks {
			ids = append(ids, string(known.Check))
		}
		d.fail(path, "unknown check%s", suggest.Hint(string(check), slices.Values(ids)))
	case definition.Fixed && severity != "" && severity != definition.Default:
		d.fail(path, "this check cannot be lowered, as the output would be wrong; take the entry out")
	}
}

func (d *decoder) list(n *yaml.Node, into reflect.Value, path yamlnode.Path) {
	d.expect(yamlnode.IsList(n) || yamlnode.IsNull(n), "a list", n, path)
	items := yamlnode.Items(n)
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		// An empty selector would match everything.
		if yamlnode.IsNull(item) {
			d.fail(path.Index(i), "is empty; fill it in, or take its dash away")
		} else {
			d.decode(item, into.Index(i), path.Index(i))
		}
	}
}

func (d *decoder) text(n *yaml.Node, into reflect.Value, path yamlnode.Path) {
	allowed := choices[into.Type()]
	switch {
	case !d.expect(yamlnode.IsScalar(n) && !yamlnode.IsNull(n), "a single value", n, path):
	case allowed != nil && !slices.Contains(allowed, n.Value):
		d.fail(path, "must be one of %s, but is %s", strings.Join(allowed, ", "), phrase.Quote(n.Value))
	default:
		into.SetString(n.Value)
	}
}

// fieldsOf maps the names that users write to a struct's fields.
func fieldsOf(t reflect.Type) map[string][]int {
	return fieldsByType.Get(t, func() map[string][]int {
		fields := map[string][]int{}
		for _, field := range reflect.VisibleFields(t) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				fields[name] = field.Index
			}
		}
		return fields
	})
}

var fieldsByType parallel.Cache[reflect.Type, map[string][]int]
