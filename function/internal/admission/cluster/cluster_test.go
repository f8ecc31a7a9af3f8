package cluster_test

import (
	"reflect"
	"testing"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cluster"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// A selector's field that the policy neither tests nor refuses would widen a rule to the whole cluster.
func TestEachFieldOfASelectorIsTestedOrRefused(t *testing.T) {
	withSelector := func(s config.Selector) []*rule.Rule {
		c := &config.Config{}
		c.Spec.Rules = []config.Rule{{Scope: config.Cluster, Selectors: []config.Selector{s}, Annotations: map[string]config.Value{"a": {Text: "b"}}}}
		set, _ := rule.Compile([]*config.Config{c})
		return set.Rules
	}
	everywhere, findings := cluster.Spec(withSelector(config.Selector{}))
	if findings != nil {
		t.Fatal(findings)
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[config.Selector]()) {
		if field.Anonymous {
			continue
		}
		var s config.Selector
		reflect.ValueOf(&s).Elem().FieldByIndex(field.Index).SetString(string(config.Batch))
		if spec, findings := cluster.Spec(withSelector(s)); findings == nil && yamlnode.Equal(spec, everywhere) {
			t.Errorf("%s is ignored", field.Name)
		}
	}
}
