package config_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/cli"
)

// frozenConfigs holds the text of each file in testdata, by path. Users have configs like these, so a released file
// never changes. New fields get a new file.
func frozenConfigs(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no frozen configs (error: %v)", err)
	}
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

func TestTheFrozenConfigsAreStillUsable(t *testing.T) {
	for path := range frozenConfigs(t) {
		var output bytes.Buffer
		noPods := strings.NewReader("{apiVersion: v1, kind: ConfigMap, metadata: {name: empty}}")
		if cli.Run([]string{"list", "-c", path}, noPods, &output, &output) != 0 {
			t.Errorf("podmeta refuses %s:\n%s", path, &output)
		}
	}
}

func TestTheFrozenConfigsUseEveryFieldAndCheck(t *testing.T) {
	used := map[string]bool{}
	for _, text := range frozenConfigs(t) {
		c := parse(text)
		markFields(used, reflect.ValueOf(c.PodMetadata))
		for _, definition := range config.Checks {
			name := "the check " + string(definition.Check)
			used[name] = used[name] || c.Spec.Checks[definition.Check] != ""
		}
	}
	for name, isUsed := range used {
		if !isUsed {
			t.Errorf("no frozen config sets %s", name)
		}
	}
}

// markFields records, for each field that users write in each struct type below a value, whether it is set in any place.
func markFields(used map[string]bool, v reflect.Value) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("json") != "" {
				name := v.Type().Name() + "." + field.Name
				used[name] = used[name] || !value.IsZero()
			}
			markFields(used, value)
		}
	case reflect.Slice, reflect.Map:
		for _, item := range v.Seq2() {
			markFields(used, item)
		}
	}
}

func TestTheTypesRoundTripThroughJSONAndYAML(t *testing.T) {
	// A value that is written out is always quoted.
	same := cmp.Options{cmpopts.EquateEmpty(), cmpopts.IgnoreFields(config.Value{}, "Number")}
	for path, text := range frozenConfigs(t) {
		want := parse(text).PodMetadata
		want.Metadata.Labels = map[string]config.Value{"version": {Text: "1.10", Number: true}, "switch": {Text: "on"}, "unset": {Null: true}}
		asJSON, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		asYAML, err := yaml.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}

		var fromJSON, fromYAML, fromFile config.PodMetadata
		for _, err := range []error{
			json.Unmarshal(asJSON, &fromJSON), yaml.UnmarshalStrict(asYAML, &fromYAML), yaml.UnmarshalStrict([]byte(text), &fromFile),
		} {
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
		}
		fromFile.Metadata.Labels = want.Metadata.Labels
		for way, got := range map[string]config.PodMetadata{
			"JSON": fromJSON, "YAML": fromYAML, "the file": fromFile, "YAML and Parse": parse(string(asYAML)).PodMetadata,
		} {
			if diff := cmp.Diff(want, got, same); diff != "" {
				t.Errorf("%s through %s (-want +got):\n%s", path, way, diff)
			}
		}
	}
}
