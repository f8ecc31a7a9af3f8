package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/config"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for file, generate := range outputs {
		t.Run(file, func(t *testing.T) {
			want, err := generate()
			if err != nil {
				t.Fatal(err)
			}
			if got, err := os.ReadFile(filepath.Join("../../..", file)); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s is stale or missing; run make generate", file)
			}
		})
	}
}

func TestTheFrameworkValidatesWithTheDefinition(t *testing.T) {
	text, err := definitionFile()
	if err != nil {
		t.Fatal(err)
	}
	schema, err := framework.SchemaFromFunctionDefinition(resid.NewGvk(config.Group, config.Version, config.Kind), string(text))
	if err != nil {
		t.Fatal(err)
	}
	for document, valid := range map[string]bool{
		config.Example: true,
		strings.Replace(config.Example, "web", "3600", 1):      true,
		strings.Replace(config.Example, "labels", "lables", 1): false,
	} {
		var value map[string]any
		if err := yaml.Unmarshal([]byte(document), &value); err != nil {
			t.Fatal(err)
		}
		if err := validate.AgainstSchema(schema, value, strfmt.Default); (err == nil) != valid {
			t.Errorf("%s: got %v, want valid = %t", document, err, valid)
		}
	}
}
