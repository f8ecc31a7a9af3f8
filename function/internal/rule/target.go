package rule

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// target matches resources as the target of a kustomize patch does.
type target struct {
	written                               config.Target
	group, version, kind, name, namespace expression
	metadata                              metadataSelector
}

// metadataSelector holds a selector for each map.
type metadataSelector [len(meta.Maps)]labels.Requirements

func compileTarget(written config.Target, path yamlnode.Path, errs *fieldErrors) *target {
	return &target{
		written:   written,
		group:     compileExpression(written.Group, path.Key("group"), errs),
		version:   compileExpression(written.Version, path.Key("version"), errs),
		kind:      compileExpression(written.Kind, path.Key("kind"), errs),
		name:      compileExpression(written.Name, path.Key("name"), errs),
		namespace: compileExpression(written.Namespace, path.Key("namespace"), errs),
		metadata: metadataSelector{
			compileLabelSelector(written.LabelSelector, path.Key("labelSelector"), errs),
			compileLabelSelector(written.AnnotationSelector, path.Key("annotationSelector"), errs),
		},
	}
}

func compileLabelSelector(text string, path yamlnode.Path, errs *fieldErrors) labels.Requirements {
	if text == "" {
		return nil
	}
	requirements, err := labels.ParseToRequirements(text)
	if err != nil {
		errs.add(path, fmt.Errorf("%q is not a label selector: %w", text, err))
	}
	return requirements
}

func (s metadataSelector) isSet() bool { return s[meta.Labels] != nil || s[meta.Annotations] != nil }

func (s metadataSelector) matches(set meta.Set) bool {
	return workload.Matches(s[meta.Labels], set[meta.Labels]) && workload.Matches(s[meta.Annotations], set[meta.Annotations])
}

// matches is given the resource's labels and annotations separately, because a second run sees them as edited.
func (t *target) matches(r *workload.Resource, own meta.Set) bool {
	return t.matchesType(r.Gvk) && t.metadata.matches(own) && matchesEither(t.name, namesOf(r)) && matchesEither(t.namespace, namespacesOf(r))
}

func (t *target) matchesType(gvk resid.Gvk) bool {
	return t.kind.matches(gvk.Kind) && t.group.matches(gvk.Group) && t.version.matches(gvk.Version)
}

// namesSecrets reports whether the target has a kind, and Secrets match it.
func (t *target) namesSecrets() bool {
	return t.kind.isSet() && t.matchesType(resid.Gvk{Version: "v1", Kind: value.SecretKind.Kind})
}

func matchesEither(e expression, texts [2]string) bool {
	return e.matches(texts[0]) || texts[1] != texts[0] && e.matches(texts[1])
}

// namesOf is a resource's name now, and before kustomize changed it.
func namesOf(r *workload.Resource) [2]string {
	return [...]string{r.Name, r.FirstName()}
}

// namespacesOf is a resource's namespace now, and before kustomize changed it.
func namespacesOf(r *workload.Resource) [2]string {
	current := cmp.Or(r.Namespace, resid.DefaultNamespace)
	return [...]string{current, cmp.Or(r.Origin.Namespace, current)}
}
