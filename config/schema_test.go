package config_test

import (
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/config"
)

func TestTheSchemaAgreesWithTheDecoder(t *testing.T) {
	schema, err := config.Schema()
	if err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct {
		name, old, edited string
		valid             bool
	}{
		{name: "the frozen config", valid: true},
		{name: "a misspelt field", old: "defaultNamespace:", edited: "defaultNamespaces:"},
		{name: "a misspelt field of a selector", old: "podLabelSelector:", edited: "podlabelSelector:"},
		{name: "an unknown choice", old: "onConflict: keep", edited: "onConflict: skip"},
		{name: "an unknown check", old: "no-match:", edited: "no-matches:"},
		{name: "an unknown severity", old: "no-match: warning", edited: "no-match: fatal"},
		{name: "a fixed check lowered", old: "own-selector: error", edited: "own-selector: warning"},
		{name: "a list as a value", old: "env: prod", edited: "env: [prod]"},
		{name: "another version", old: "apiVersion: podmeta.dev/v1alpha1", edited: "apiVersion: podmeta.dev/v1"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			text := strings.Replace(frozenConfigs(t)[filepath.Join("testdata", "v1alpha1.yaml")], tc.old, tc.edited, 1)
			var value any
			if err := yaml.Unmarshal([]byte(text), &value); err != nil {
				t.Fatal(err)
			}
			if err := resolved.Validate(value); (err == nil) != tc.valid {
				t.Errorf("the schema says %v, want valid = %t", err, tc.valid)
			}
			if faults := parse(text).Errors; (len(faults) == 0) != tc.valid {
				t.Errorf("the decoder says %v, want valid = %t", faults, tc.valid)
			}
		})
	}
}
