package function_test

import (
	"bytes"
	"encoding/json"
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
	"github.com/google/go-cmp/cmp/cmpopts"
	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/internal/yamlgen"
	"podmeta.dev/podmeta/internal/yamlnode"
)

var propertySeeds = flag.Uint64("seeds", 500, "how many generated inputs each property is tried on")

// tree is a map as kubectl's decoder gives it.
type tree = map[string]any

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
	return `{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, spec: {checks: {invalid-value: "off", empty-value: "off", ` +
		`duplicate-key: "off"}, ` +
		`workloads: [{group: example.com, kind: Pipeline, pods: [{at: "spec.runners[]"}]}], rules: [` + string(rule) + `]}}`
}

func below(t any, keys ...string) any {
	for _, key := range keys {
		t = t.(tree)[key]
	}
	return t
}

// apply returns the resource's name once for each template that it changes.
func (w wanted) apply(resource tree) (changed []string) {
	var templates []any
	switch resource["kind"] {
	case "List", "ResourceList":
		for _, item := range resource["items"].([]any) {
			changed = append(changed, w.apply(item.(tree))...)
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
		labelled, annotated := w.edit(template.(tree), "labels", w.Labels), w.edit(template.(tree), "annotations", w.Annotations)
		if labelled || annotated {
			changed = append(changed, below(resource, "metadata", "name").(string))
		}
	}
	return changed
}

func (w wanted) edit(template tree, field string, set map[string]string) (changed bool) {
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
		return false
	}
	if metadata == nil {
		metadata = tree{}
		template["metadata"] = metadata
	}
	metadata[field] = after
	if len(after) == 0 {
		delete(metadata, field)
	}
	return true
}

func treesOf(t *testing.T, text string) []tree {
	t.Helper()
	documents, err := yamlgen.Decode(text)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	var trees []tree
	for _, document := range documents {
		delete(document.(tree), "results")
		trees = append(trees, document.(tree))
	}
	return trees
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

// run reads a stream, and runs the wanted rule on it in a mode.
func (w wanted) run(t *testing.T, input string, mode config.Mode) (manifest.Files, *engine.Result) {
	t.Helper()
	file, fault := manifest.Read("input", strings.NewReader(input))
	if fault != nil {
		t.Fatal(fault)
	}
	c := config.Parse(yaml.MustParse(w.config()).YNode())
	c.Spec.Mode = mode
	return manifest.Files{file}, engine.Run([]*config.Config{c}, manifest.Files{file})
}

func editAsStream(t *testing.T, input string, w wanted) string {
	t.Helper()
	files, result := w.run(t, input, config.Inject)
	var out bytes.Buffer
	if err := files.Write(&out, result.Patch); err != nil || result.Failed() {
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

func TestCheckFindsExactlyTheEditsThatAreDue(t *testing.T) {
	for seed := range *propertySeeds {
		input, w := yamlgen.Stream(seed), wantedFor(seed)
		var want, got []string
		for _, resource := range treesOf(t, input) {
			want = append(want, w.apply(resource)...)
		}
		_, result := w.run(t, input, config.Check)
		for _, f := range result.Findings {
			if f.Check == config.PendingChange {
				got = append(got, f.Resource.Name)
			}
		}
		if diff := cmp.Diff(want, got, cmpopts.SortSlices(strings.Compare)); diff != "" {
			t.Fatalf("seed %d (-due +pending-change):\n%s\ninput:\n%s", seed, diff, input)
		}
	}
}

func TestWhatInjectWritesPassesCheck(t *testing.T) {
	for seed := range *propertySeeds {
		w := wantedFor(seed)
		output := editAsStream(t, yamlgen.Stream(seed), w)
		if _, result := w.run(t, output, config.Check); result.Failed() {
			t.Fatalf("seed %d: %+v in:\n%s", seed, result.Findings, output)
		}
	}
}

func TestASelectorIsLostExactlyWhenItsPodsLeave(t *testing.T) {
	losses := 0
	for seed := range *propertySeeds {
		input, w := yamlgen.ServedDeployment(seed), wantedFor(seed)
		items := treesOf(t, input)[0]["items"].([]any)
		matches := func() bool {
			selector, _ := below(items[1], "spec", "selector").(tree)
			labels, _ := below(items[0], "spec", "template", "metadata", "labels").(tree)
			for key, value := range selector {
				if labels[key] != value {
					return false
				}
			}
			return len(selector) > 0
		}
		before := matches()
		w.apply(items[0].(tree))
		want := before && !matches()
		if want {
			losses++
		}
		_, result := w.run(t, input, config.Inject)
		if got := slices.ContainsFunc(result.Findings, func(f finding.Finding) bool { return f.Check == config.SelectorLost }); got != want {
			t.Fatalf("seed %d: selector-lost is %t for %+v in:\n%s", seed, got, w, input)
		}
	}
	if losses == 0 {
		t.Error("no seed lost a selector")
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

		output := editAsFunction(t, input, wanted{})
		var reply struct{ Results framework.Results }
		if err := yaml.Unmarshal([]byte(output), &reply); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		var processed []any
		for _, item := range list.Items {
			// Copying writes out the aliases of other items' anchors.
			text := yamledit.Document(yamlnode.Copy(item.YNode(), func(string) bool { return false }), "\n")
			processed = append(processed, treesOf(t, text)[0])
		}
		if diff := cmp.Diff(list.Results, reply.Results) + cmp.Diff(processed, treesOf(t, output)[0]["items"]); diff != "" {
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
