package config_test

import (
	"os"
	"reflect"
	"testing"

	"podmeta.dev/podmeta/function/finding"
	"podmeta.dev/podmeta/function/rule"
	"podmeta.dev/podmeta/function/workload"
)

func frozenConfig(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/v1alpha1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheFrozenConfigIsStillUsable(t *testing.T) {
	c := parse(frozenConfig(t))
	_, ruleFaults := rule.Compile(c)
	_, workloadFaults := workload.NewCatalog(c.Spec.Workloads)
	expectFaults(t, c.Faults)
	expectFaults(t, ruleFaults)
	expectFaults(t, workloadFaults)
}

func TestTheFrozenConfigUsesEveryFieldAndCheck(t *testing.T) {
	c := parse(frozenConfig(t))
	used := map[string]bool{}
	markFields(used, reflect.ValueOf(c.PodMetadata))
	for field, isUsed := range used {
		if !isUsed {
			t.Errorf("%s is not set anywhere", field)
		}
	}
	for _, definition := range finding.Checks {
		if c.Spec.Checks[definition.Check] == "" {
			t.Errorf("spec.checks does not name %s", definition.Check)
		}
	}
}

// markFields records, for each field of each struct type below a value, whether it is set in any place.
func markFields(used map[string]bool, v reflect.Value) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			name := v.Type().Name() + "." + field.Name
			used[name] = used[name] || !value.IsZero()
			markFields(used, value)
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			markFields(used, item)
		}
	}
}
