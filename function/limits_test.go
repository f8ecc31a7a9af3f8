package function_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/internal/yamlgen"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const labelConfig = "{apiVersion: v1, kind: ConfigMap, data: {label.env: prod}}"

func listHolding(kind, data string) string {
	return fmt.Sprintf("apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nfunctionConfig: %s\nitems:\n- apiVersion: v1\n  kind: %s\n  data: %s\n",
		labelConfig, kind, data)
}

func aliasBomb(levels int) string {
	lines := []string{"", "a0: &a0 [x, x, x, x, x, x, x, x, x]"}
	for i := 1; i < levels; i++ {
		lines = append(lines, fmt.Sprintf("a%d: &a%[1]d [%s]", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9)))
	}
	return strings.Join(lines, "\n    ")
}

func nested(opening, closing string, depth int) string {
	return strings.Repeat(opening, depth) + "x" + strings.Repeat(closing, depth)
}

func TestInputPastALimitIsRefusedAndGoesBackUnchanged(t *testing.T) {
	for name, c := range map[string]struct{ data, says string }{
		"an alias bomb":           {aliasBomb(30), "aliases expand"},
		"a bomb of long scalars":  {"[&a " + strings.Repeat("x", 1<<20) + strings.Repeat(", *a", 500) + "]", "aliases expand"},
		"an alias in its anchor":  {"&a {<<: *a}", "inside its own anchor"},
		"deep flow lists":         {nested("[", "]", yamlnode.MaxDepth), "nest deeper"},
		"deep block lists":        {"\n  " + nested("- ", "", yamlnode.MaxDepth), "nest deeper"},
		"depth through an anchor": {"[&a " + nested("[", "]", 300) + ", " + strings.Replace(nested("[", "]", 300), "x", "*a", 1) + "]", "nest deeper"},
	} {
		// A ConfigMap is otherwise not even parsed.
		for _, kind := range []string{"Pod", "ConfigMap"} {
			t.Run(name+" in a "+kind, func(t *testing.T) {
				input := listHolding(kind, c.data)
				var out bytes.Buffer
				err := function.Serve(strings.NewReader(input), &out, io.Discard)
				_, items, _ := strings.Cut(input, "items:")
				if err == nil || !strings.Contains(out.String(), c.says) || !strings.HasSuffix(out.String(), items) {
					t.Errorf("Serve gave %v and:\n%.600s", err, &out)
				}

				list := framework.ResourceList{Items: []*yaml.RNode{yaml.MustParse(input).Field("items").Value}}
				if err := (function.Processor{}).Process(&list); err == nil || !strings.Contains(err.Error(), c.says) {
					t.Errorf("Process gave %v", err)
				}
			})
		}
	}
}

func TestInputWithinTheLimitsIsAccepted(t *testing.T) {
	for name, data := range map[string]string{"aliases": aliasBomb(4), "nesting": nested("[", "]", yamlnode.MaxDepth-10)} {
		if out := editAsFunction(t, listHolding("Pod", data), wanted{}); !strings.Contains(out, "env: prod") {
			t.Errorf("%s: the pod has no label:\n%.600s", name, out)
		}
	}
}

func TestInputThatIsCutOffNeverSucceeds(t *testing.T) {
	refused := 0
	for seed := range uint64(12) {
		whole := yamlgen.ResourceList(seed, labelConfig)
		for length := range len(whole) {
			input := whole[:length]
			if _, err := yaml.Parse(input); err == nil {
				continue
			}
			refused++
			if err := function.Serve(strings.NewReader(input), io.Discard, io.Discard); err == nil {
				t.Fatalf("seed %d: no error for %q", seed, input)
			}
		}
	}
	if refused == 0 {
		t.Error("no cut broke the YAML")
	}
}

func TestUnreadableInputGetsAResultAndAnError(t *testing.T) {
	for input, says := range map[string]string{
		"":                                       "the input is empty",
		"apiVersion: v1\nkind: Pod\n":            "podmeta inject",
		"kind: ResourceList\nitems: {a: b}\n":    "not a list",
		listHolding("Pod", "'open"):              "line 7 of the ResourceList",
		listHolding("ConfigMap", "a\n    b: c"):  "line 8 of the ResourceList",
		listHolding("ConfigMap", "caf\xe9 noir"): "not UTF-8",
	} {
		var out, stderr bytes.Buffer
		err := function.Serve(strings.NewReader(input), &out, &stderr)
		var reply struct{ Results framework.Results }
		if err == nil || yaml.Unmarshal(out.Bytes(), &reply) != nil || len(reply.Results) != 1 ||
			reply.Results[0].Tags["check"] != "invalid-input" || !strings.Contains(stderr.String(), says) {
			t.Errorf("%q gave %v, want %q in:\n%s%s", input, err, says, &out, &stderr)
		}
	}
}
