package index

import (
	"cmp"
	"slices"
	"strings"

	"podmeta.dev/podmeta/function/internal/workload"
)

// Referenced returns the nearest definitions of an object that pods refer to by name, such as a ConfigMap. One that names
// no namespace counts too, since a later step may put it into theirs.
func (x *Index) Referenced(t *workload.Template, kind workload.GroupKind, objectName string) []*workload.Resource {
	if definitions := cmp.Or(x.Named(kind, t.Namespace, objectName), x.Named(kind, "", objectName)); definitions != nil {
		return definitions.Nearest(t.Resource)
	}
	// kustomize renames objects at once, but the references to them only at the very end.
	k := x.byKind[kind]
	if k == nil {
		return nil
	}
	renamed := k.byPreviousName()[name{t.Namespace, objectName}].Nearest(t.Resource)
	alike := slices.DeleteFunc(slices.Clone(renamed), func(r *workload.Resource) bool { return affixes(r) != affixes(t.Resource) })
	if len(alike) > 0 {
		return alike
	}
	return renamed
}

// affixes is a resource's name with a * for the part that kustomize started from.
func affixes(r *workload.Resource) string {
	return strings.Replace(r.Name, r.FirstName(), "*", 1)
}
