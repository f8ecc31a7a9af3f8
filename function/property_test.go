package function_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"maps"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	yamlv2 "go.yaml.in/yaml/v2"
	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlgen"
)

var propertySeeds = flag.Uint64("seeds", 500, "how many generated inputs each property is tried on")

// tree is a map as Kubernetes' own parser gives it, which shares no code with podmeta's reader or writer.
type tree = map[any]any

// wanted is a rule, and the oracle that carries it out on plain values.
type wanted struct {
	Remove      map[string][]string `json:"remove"`
	Labels      map[string]string   `json:"labels"`
	Annotations map[string]string   `json:"annotations"`
}

func wantedFor(seed uint64) wanted {
	r := rand.New(rand.NewPCG(seed, 1)) //nolint:gosec // Seeded on purpose.
	some := func(most int) map[string]string {
		values := map[string]string{}
		for range r.IntN(most + 1) {
			values[yamlgen.Keys[r.IntN(len(yamlgen.Keys))]] = yamlgen.Texts[r.IntN(len(yamlgen.Texts))]
		}
		return values
	}
	w := wanted{Remove: map[string][]string{"labels": {"absent"}}, Labels: some(2), Annotations: some(2)}
	for _, field := range []string{"labels", "annotations"} {
		for key := range some(4) {
			w.Remove[field] = append(w.Remove[field], key)
		}
		slices.Sort(w.Remove[field])
	}
	return w
}

func (w wanted) config() string {
	rule, _ := json.Marshal(w)
	return `{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, spec: {checks: {invalid-value: "off", empty-value: "off"}, ` +
		`workloads: [{group: example.com, kind: Pipeline, pods: [{at: "spec.runners[]"}]}], rules: [` + string(rule) + `]}}`
}

func (w wanted) apply(resource tree) {
	below := func(t any, keys ...string) any {
		for _, key := range keys {
			t = t.(tree)[key]
		}
		return t
	}
	var templates []any
	switch resource["kind"] {
	case "List", "ResourceList":
		for _, item := range resource["items"].([]any) {
			w.apply(item.(tree))
		}
	case "Pod":
		templates = []any{resource}
	case "Deployment":
		templates = []any{below(resource, "spec", "template")}
	case "CronJob":
		templates = []any{below(resource, "spec", "jobTemplate", "spec", "template")}
	case "Pipeline":
		templates = below(resource, "spec", "runners").([]any)
	}
	for _, template := range templates {
		w.edit(template.(tree), "labels", w.Labels)
		w.edit(template.(tree), "annotations", w.Annotations)
	}
}

func (w wanted) edit(template tree, field string, set map[string]string) {
	metadata, _ := template["metadata"].(tree)
	before, _ := metadata[field].(tree)
	after := tree{}
	maps.Copy(after, before)
	for _, key := range w.Remove[field] {
		delete(after, key)
	}
	for key, value := range set {
		after[key] = value
	}
	if maps.Equal(before, after) {
		return
	}
	if metadata == nil {
		metadata = tree{}
		template["metadata"] = metadata
	}
	if metadata[field] = after; len(after) == 0 {
		delete(metadata, field)
	}
}

func treesOf(t *testing.T, text string) []tree {
	t.Helper()
	var trees []tree
	for decoder := yamlv2.NewDecoder(strings.NewReader(text)); ; {
		var document tree
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return trees
		} else if err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		if document != nil {
			delete(document, "results")
			trees = append(trees, document)
		}
	}
}

// textEdit is one of the ways in which podmeta turns text into text.
type textEdit func(t *testing.T, input string, w wanted) string

func editAsFunction(t *testing.T, input string, _ wanted) string {
	t.Helper()
	var out bytes.Buffer
	if err := function.Serve(strings.NewReader(input), &out, io.Discard); err != nil {
		t.Fatalf("%v:\n%s", err, &out)
	}
	return out.String()
}

func editAsStream(t *testing.T, input string, w wanted) string {
	t.Helper()
	file, fault := manifest.Read("input", strings.NewReader(input))
	if fault != nil {
		t.Fatal(fault)
	}
	result := engine.Run([]*config.Config{config.Parse(yaml.MustParse(w.config()).YNode())}, manifest.Files{file})
	var out bytes.Buffer
	if err := (manifest.Files{file}).Write(&out, result.Patch); err != nil || result.Failed() {
		t.Fatalf("%v %+v in:\n%s", err, result.Findings, input)
	}
	return out.String()
}

func holdsProperties(t *testing.T, seed uint64, input string, edit textEdit) {
	t.Helper()
	w := wantedFor(seed)
	want := treesOf(t, input)
	for _, resource := range want {
		w.apply(resource)
	}
	output := edit(t, input, w)
	if diff := cmp.Diff(want, treesOf(t, output)); diff != "" {
		t.Fatalf("seed %d: not the wanted edits (-want +got):\n%s\ninput:\n%s\noutput:\n%s", seed, diff, input, output)
	}
	// The summary is the one thing that a second run may word differently.
	if again := edit(t, output, w); again != regexp.MustCompile(`changes for \d+`).ReplaceAllString(output, "changes for 0") {
		t.Fatalf("seed %d: a second run changed\n%s\nto\n%s", seed, output, again)
	}
}

func TestStreamsGetExactlyTheWantedEdits(t *testing.T) {
	for seed := range *propertySeeds {
		holdsProperties(t, seed, yamlgen.Stream(seed), editAsStream)
	}
}

func TestResourceListsGetExactlyTheWantedEdits(t *testing.T) {
	for seed := range *propertySeeds {
		holdsProperties(t, seed, yamlgen.ResourceList(seed, wantedFor(seed).config()), editAsFunction)
	}
}

func TestTextAgreesWithTheProcessorOnAPlainParse(t *testing.T) {
	for seed := range *propertySeeds {
		// podmeta ends the last line, and so a block scalar's value, as kubectl does. kyaml does not.
		input := strings.TrimSuffix(yamlgen.ResourceList(seed, wantedFor(seed).config()), "\n") + "\n"
		root := yaml.MustParse(input)
		items, err := root.Field("items").Value.Elements()
		if err != nil {
			t.Fatal(err)
		}
		list := framework.ResourceList{Items: items, FunctionConfig: root.Field("functionConfig").Value}
		if err := (function.Processor{}).Process(&list); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}

		var got, want struct {
			Items   []any
			Results framework.Results
		}
		want.Items, want.Results = make([]any, len(list.Items)), list.Results
		for i, item := range list.Items {
			err = errors.Join(err, item.YNode().Decode(&want.Items[i]))
		}
		if err = errors.Join(err, yaml.Unmarshal([]byte(editAsFunction(t, input, wanted{})), &got)); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("seed %d (-processor +text):\n%s\ninput:\n%s", seed, diff, input)
		}
	}
}

func TestOutputDoesNotDependOnTheNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	outputs := map[int][]string{}
	for _, cores := range []int{1, 8} {
		runtime.GOMAXPROCS(cores)
		for seed := range *propertySeeds / 5 {
			outputs[cores] = append(outputs[cores], editAsFunction(t, yamlgen.ResourceList(seed, wantedFor(seed).config()), wanted{}))
		}
	}
	if diff := cmp.Diff(outputs[1], outputs[8]); diff != "" {
		t.Errorf("(-one core +eight):\n%s", diff)
	}
}
