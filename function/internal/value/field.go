package value

import (
	"fmt"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// SecretKind is the kind whose data must not get to pods.
var SecretKind = workload.GroupKind{Kind: string(config.Secret)}

// Scalar is a field's value.
type Scalar struct {
	Text string
	// Fraction is set for an unquoted number with a point or an exponent, whose spelling kustomize does not keep.
	Fraction bool
}

// RevealsData reports whether the field would give away a Secret's data, if it were taken from one.
func (e *Expression) RevealsData() bool {
	if len(e.Path) == 0 {
		return false
	}
	// kubectl and kapp keep a copy of the whole object in an annotation.
	last := e.Path[len(e.Path)-1]
	return e.Path[0].Key != "metadata" && e.Path[0].Key != "type" || last.Kind != fieldpath.OneKey || meta.IsBookkeeping(last.Key)
}

// Field returns the one scalar that an expression's path leads to in a resource.
func (c *Cache) Field(e *Expression, source *workload.Resource) (Scalar, error) {
	if source.GroupKind() == SecretKind && e.RevealsData() {
		return Scalar{}, fmt.Errorf("%s is a Secret, whose data must not be copied to pods", source)
	}
	if text, known := fromMetadata(e.Path, source); known {
		if text == nil {
			return Scalar{}, c.reader.absentField(e, source)
		}
		return Scalar{Text: *text}, nil
	}
	parse := func() (found scalarOrError) {
		found.scalar, found.err = c.reader.parseField(e, source)
		return found
	}
	id := fieldOf{e.Field, source.Object}
	if e.From != nil {
		found := c.reader.fields.Get(id, parse)
		return found.scalar, found.err
	}
	found, isRead := c.fields[id]
	if !isRead {
		found = parse()
		c.fields[id] = found
	}
	return found.scalar, found.err
}

type fieldOf struct {
	field  string
	source *manifest.Object
}

type scalarOrError struct {
	scalar Scalar
	err    error
}

// fromMetadata answers for the fields that every resource has at hand. The text is nil if the field is absent.
func fromMetadata(path fieldpath.Pattern, r *workload.Resource) (text *string, known bool) {
	if !path.IsSingle() || len(path) < 2 || path[0].Key != "metadata" {
		return nil, false
	}
	given := func(text string, present bool) (*string, bool) {
		if !present {
			return nil, true
		}
		return &text, true
	}
	switch name := path[1].Key; {
	case len(path) == 2 && name == "name":
		return given(r.Name, r.Name != "")
	case len(path) == 2 && name == "namespace":
		return given(r.Namespace, r.Namespace != "")
	}
	for _, m := range meta.Maps {
		if key := (meta.Key{Map: m, Name: path[len(path)-1].Key}); len(path) == 3 && path[1].Key == m.String() && r.Flaws[key] == 0 {
			return given(r.Get(key))
		}
	}
	return nil, false
}

func (r *Reader) parseField(e *Expression, source *workload.Resource) (Scalar, error) {
	var nodes []*yaml.Node
	for _, site := range r.index.Fields(source, e.Path)[0] {
		switch {
		case site.Err != nil && site.Err.Repeated:
			return Scalar{}, fmt.Errorf("in %s, %w", source, site.Err)
		case site.Node != nil:
			nodes = append(nodes, yamlnode.Resolve(site.Node))
		}
	}
	switch {
	case len(nodes) == 0:
		return Scalar{}, r.absentField(e, source)
	case len(nodes) > 1:
		return Scalar{}, fmt.Errorf("%s leads to %d values in %s; pick one with [0] or [name=NAME]", e.Field, len(nodes), source)
	case !yamlnode.IsScalar(nodes[0]):
		return Scalar{}, fmt.Errorf("%s is %s in %s, not a single value; name a field below it", e.Field, yamlnode.Describe(nodes[0]), source)
	case source.IsCiphertext(nodes[0].Value):
		return Scalar{}, fmt.Errorf("%s is encrypted in %s; decrypt it first", e.Field, source)
	}
	return Scalar{Text: nodes[0].Value, Fraction: nodes[0].ShortTag() == yaml.NodeTagFloat}, nil
}

func (r *Reader) absentField(e *Expression, source *workload.Resource) error {
	return &AbsentError{fmt.Sprintf("%s has no %s", source, e.Field), source.Origin.Patch != nil && r.deletes(source, e.Path)}
}

// deletes reports whether a patch that lacks a field takes it away, with a null or a directive on the way to it.
func (r *Reader) deletes(patch *workload.Resource, path fieldpath.Pattern) bool {
	root := r.index.Fields(patch, fieldpath.Pattern{}).Node(0)
	for i, step := range path {
		for _, parent := range path[:i].Nodes(root) {
			if step.Kind == fieldpath.OneKey && workload.Discards(yamlnode.Get(parent, step.Key)) {
				return true
			}
		}
	}
	return false
}

// IsIdentity reports whether the field is one by which a patch finds its resource, and which it does not change.
func (e *Expression) IsIdentity() bool {
	return slices.Contains([]string{"apiVersion", "kind", "metadata.name", "metadata.namespace"}, e.Field)
}
