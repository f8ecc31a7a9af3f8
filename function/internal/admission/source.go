package admission

import (
	"strings"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/workload"
)

// source identifies the resource that a policy is for. It has no API version, so that it outlasts a change of that.
type source struct {
	workload.GroupKind
	namespace, name string
}

func sourceOf(r *workload.Resource) source { return source{r.GroupKind(), r.Namespace, r.Name} }

// String is the source as an annotation holds it: Kind.group/namespace/name.
func (s source) String() string {
	return strings.TrimSuffix(s.Kind+"."+s.Group, ".") + "/" + s.namespace + "/" + s.name
}

func parseSource(text string) (s source) {
	groupKind, rest, _ := strings.Cut(text, "/")
	s.Kind, s.Group, _ = strings.Cut(groupKind, ".")
	s.namespace, s.name, _ = strings.Cut(rest, "/")
	return s
}

// in returns the source's definitions in the input, or nil if it is not there.
func (s source) in(x *index.Index) *index.Definitions {
	return x.Named(s.GroupKind, s.namespace, s.name)
}
