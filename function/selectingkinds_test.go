package function_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/podselector"
)

func TestEverySelectingKindHasACaseForEachRole(t *testing.T) {
	resources := decodeCaseFile[map[string]yaml.Node](t, caseResources)
	// results holds those of all the cases in which a kind is given.
	results := map[resid.Gvk][]string{}
	for _, c := range decodeCaseFile[[]behaviourCase](t, "selecting-kinds.yaml") {
		for _, item := range c.items(t, resources) {
			gvk := resid.GvkFromNode(yaml.NewRNode(item))
			kind := resid.Gvk{Group: gvk.Group, Kind: gvk.Kind}
			results[kind] = append(results[kind], c.Results...)
		}
	}
	for _, group := range podselector.BuiltIn.Groups() {
		kinds, err := podselector.BuiltIn.Read(group)
		if err != nil {
			t.Fatal(err)
		}
		for _, kind := range kinds {
			for _, selector := range kind.Selectors {
				if !slices.ContainsFunc(results[resid.Gvk{Group: group, Kind: kind.Kind}], namesSelector(kind, selector)) {
					t.Errorf("no result in selecting-kinds.yaml names a %s of group %q with the role %q", kind.Kind, group, selector.Role)
				}
			}
		}
	}
}

func namesSelector(kind config.SelectingKind, selector config.PodSelector) func(result string) bool {
	after := `(,| would)`
	if selector.Role != "" {
		after = regexp.QuoteMeta(" (" + selector.Role + ")")
	}
	name := regexp.MustCompile(` ` + kind.Kind + ` \S+` + after)
	return func(result string) bool {
		_, message, _ := strings.Cut(result, "|")
		return name.MatchString(message)
	}
}
