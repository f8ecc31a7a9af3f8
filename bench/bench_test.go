//go:build unix

package main

import (
	"bytes"
	"slices"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

func TestBothProgramsLabelTheSameTemplates(t *testing.T) {
	p, err := build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	// The fleets are cut to two shops, to be quick.
	tests := []struct {
		name, command, input string
		templates            int
	}{
		{"platform", "", resourceList(platform(), plainConfig), 24},
		{"fleet", "", resourceList(fleet(2), plainConfig), 24},
		{"rules", "", resourceList(fleet(2), manyRulesConfig(100)), 24},
		{"propagate", "", resourceList(append(namespaces(2), fleet(2)...), propagateConfig), 24},
		{"verbose", "", resourceList(fleet(2), verboseConfig), 24},
		{"one namespace", "", resourceList(crowd(2), relabelConfig), 24},
		{"JSON", "", jsonResourceList(fleet(2), plainConfig), 24},
		{"many keys", "", resourceList(manyKeys(100), plainConfig), 1},
		{"stream", "inject", stream(fleet(2)), 24},
		{"List", "inject", list(fleet(2)), 24},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := scenario{file: "input.yaml", command: test.command, generate: func() string { return test.input }}
			dir := t.TempDir()
			input, err := s.input(dir)
			if err != nil {
				t.Fatal(err)
			}
			var got [][]string
			for _, c := range s.contenders(p, dir, count(input)) {
				var stdout bytes.Buffer
				if _, err := c.run(p.meter, input, &stdout); err != nil {
					t.Fatalf("%v: %v", c.command, err)
				}
				if c.verify(stdout.Bytes()[:stdout.Len()/2], nil) == nil && test.templates > 1 {
					t.Errorf("%v: half of the output passes for complete", c.command)
				}
				got = append(got, labelled(t, &stdout))
			}
			if len(got[0]) != test.templates || !slices.Equal(got[0], got[1]) {
				t.Errorf("want %d templates; podmeta labelled %v, and the baseline %v", test.templates, got[0], got[1])
			}
		})
	}
}

// labelled names the resources whose spec.template has the label and the annotation.
func labelled(t *testing.T, output *bytes.Buffer) []string {
	t.Helper()
	items, err := (&kio.ByteReader{Reader: output}).Read()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, item := range items {
		template, err := item.Pipe(yaml.Lookup("spec", "template"))
		if err != nil {
			t.Fatal(err)
		}
		if template != nil && template.GetLabels()["team"] == "x" && template.GetAnnotations()["example.com/owner"] == "platform" {
			names = append(names, item.GetNamespace()+"/"+item.GetName())
		}
	}
	return names
}
