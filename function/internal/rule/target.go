package rule

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// target matches resources as kustomize does.
type target struct {
	config.Target
	identity *types.SelectorRegex
	metadata metadataSelector
}

// metadataSelector holds a selector for each map.
type metadataSelector [len(meta.Maps)]labels.Requirements

func compileTarget(written config.Target, path yamlnode.Path, faults *faults) *target {
	t := &target{Target: written}
	// kustomize stops at the first bad expression, and does not say which field it is in.
	valid := func(field, expression string) string {
		if compileRegexp(expression, path.Key(field), faults) == nil {
			return ""
		}
		return expression
	}
	t.identity, _ = types.NewSelectorRegex(&types.Selector{ResId: resid.ResId{
		Gvk: resid.Gvk{
			Group:   valid("group", written.Group),
			Version: valid("version", written.Version),
			Kind:    valid("kind", written.Kind),
		},
		Name:      valid("name", written.Name),
		Namespace: valid("namespace", written.Namespace),
	}})
	t.metadata = metadataSelector{
		compileLabelSelector(written.LabelSelector, path.Key("labelSelector"), faults),
		compileLabelSelector(written.AnnotationSelector, path.Key("annotationSelector"), faults),
	}
	return t
}

// compileRegexp anchors an expression. It returns nil for an empty or a bad one.
func compileRegexp(expression string, path yamlnode.Path, faults *faults) *regexp.Regexp {
	if expression == "" {
		return nil
	}
	_, bare := regexp.Compile(expression)
	anchored, err := regexp.Compile("^(?:" + expression + ")$")
	if err = cmp.Or(bare, err); err != nil {
		faults.add(path, fmt.Errorf("%q is not a regular expression (for any text, write .*): %w", expression, err))
		return nil
	}
	return anchored
}

func compileLabelSelector(text string, path yamlnode.Path, faults *faults) labels.Requirements {
	if text == "" {
		return nil
	}
	requirements, err := labels.ParseToRequirements(text)
	if err != nil {
		faults.add(path, fmt.Errorf("%q is not a label selector: %w", text, err))
	}
	return requirements
}

func (s metadataSelector) matches(set meta.Set) bool {
	return workload.Matches(s[meta.Labels], set[meta.Labels]) && workload.Matches(s[meta.Annotations], set[meta.Annotations])
}

// matches takes the resource's own metadata apart from it, since a second run would see it changed.
func (t *target) matches(r *workload.Resource, own meta.Set) bool {
	return t.identity.MatchGvk(r.Gvk) && t.matchesName(r) && t.matchesNamespace(r) && t.metadata.matches(own)
}

func (t *target) matchesName(r *workload.Resource) bool {
	return t.identity.MatchName(r.Name) || r.OriginalName != r.Name && t.identity.MatchName(r.OriginalName)
}

func (t *target) matchesNamespace(r *workload.Resource) bool {
	return t.identity.MatchNamespace(cmp.Or(r.Namespace, resid.DefaultNamespace)) ||
		r.OriginalNamespace != r.Namespace && t.identity.MatchNamespace(r.OriginalNamespace)
}

// spellsOut reports whether an expression has a name as one of its alternatives.
func spellsOut(expression, name string) bool {
	return slices.ContainsFunc(strings.Split(expression, "|"), func(alternative string) bool {
		return strings.Trim(strings.TrimPrefix(strings.TrimLeft(alternative, "^"), "(?:"), "()$") == name
	})
}
