package workload_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"sigs.k8s.io/kustomize/kyaml/yaml"
	k8syaml "sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// catalogCase is an entry of testdata/catalog/GROUP.yaml: a resource, and the pods that it describes.
type catalogCase struct {
	Resource json.RawMessage `json:"resource"`
	Pods     []catalogPods   `json:"pods"`
}

// catalogPods is one template. Labels and Annotations are the paths of its fields, and are empty where it has none.
// Name and Namespace are given if they are not the resource's. An override names its component in place of a lifecycle.
type catalogPods struct {
	Component   string           `json:"component"`
	Name        string           `json:"name"`
	Namespace   string           `json:"namespace"`
	Overrides   string           `json:"overrides"`
	PartOf      string           `json:"partOf"`
	Lifecycle   config.Lifecycle `json:"lifecycle"`
	Labels      string           `json:"labels"`
	Annotations string           `json:"annotations"`
}

const (
	probeKey    = "podmeta-probe"
	probeConfig = `{apiVersion: v1, kind: ConfigMap, data: {label.` + probeKey + `: label, annotation.` + probeKey + `: annotation}}`
)

func fileOf(group string) string { return cmp.Or(group, "core") + ".yaml" }

func TestCatalog(t *testing.T) {
	for _, group := range workload.Groups() {
		t.Run(fileOf(group), func(t *testing.T) {
			entries := soundEntries(t, group)
			var reached []*workload.Template
			for i, c := range casesOf(t, group) {
				reached = append(reached, c.verify(t, i)...)
			}
			for _, entry := range entries {
				for _, component := range entry.Pods {
					verifyReached(t, entry.Kind, component, reached)
				}
			}
		})
	}
}

func TestEveryFileOfCasesHasItsGroup(t *testing.T) {
	files, err := os.ReadDir(filepath.Join("testdata", "catalog"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if !slices.ContainsFunc(workload.Groups(), func(group string) bool { return fileOf(group) == file.Name() }) {
			t.Errorf("the cases in %s never run, as the catalog has no such file", file.Name())
		}
	}
}

// soundEntries holds a group's entries to the rules for a user's declarations, and to a few more.
func soundEntries(t *testing.T, group string) []config.Workload {
	t.Helper()
	entries, err := workload.BuiltIn(group)
	if err != nil {
		t.Fatal(err)
	}
	if _, faults := workload.NewCatalog([]*config.Config{{PodMetadata: config.PodMetadata{Spec: config.Spec{Workloads: entries}}}}); len(faults) > 0 {
		t.Fatalf("the entries do not compile: %v", faults)
	}
	for _, entry := range entries {
		if entry.Group != group {
			t.Errorf("%s belongs in %s", entry.Kind, fileOf(entry.Group))
		}
		if entry.Source == "" {
			t.Errorf("%s names no source", entry.Kind)
		}
		for _, c := range entry.Pods {
			if c.PartOf != "" && !slices.ContainsFunc(entry.Pods, func(whole config.Component) bool { return whole.Component == c.PartOf }) {
				t.Errorf("%s has no component %q for %q to be part of", entry.Kind, c.PartOf, c.Component)
			}
		}
	}
	return entries
}

func casesOf(t *testing.T, group string) []catalogCase {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "catalog", fileOf(group)))
	if err != nil {
		t.Fatalf("each group needs a file of cases: %v", err)
	}
	var cases []catalogCase
	if err := k8syaml.UnmarshalStrict(text, &cases); err != nil {
		t.Fatal(err)
	}
	return cases
}

// verifyReached demands a case with the component's pods and, if it has fields, with those.
func verifyReached(t *testing.T, kind string, c config.Component, reached []*workload.Template) {
	t.Helper()
	name := cmp.Or(c.Component, workload.MainComponent)
	if !slices.ContainsFunc(reached, func(found *workload.Template) bool {
		if c.Resources != "" {
			return found.Resource.Kind == kind && strings.HasPrefix(found.Component.Name, name+"-")
		}
		hasField := found.Fields[meta.Labels].Path != nil || found.Fields[meta.Annotations].Path != nil
		return found.Resource.Kind == kind && found.Component.Name == name &&
			slices.Equal(found.Component.Versions, c.Versions) && hasField == (c.At != "")
	}) {
		t.Errorf("no case reaches the component %q of %s", name, kind)
	}
}

// verify sets a label and an annotation on all pods, and returns the templates that the run found.
func (c catalogCase) verify(t *testing.T, index int) []*workload.Template {
	t.Helper()
	input, err := k8syaml.JSONToYAML(c.Resource)
	if err != nil {
		t.Fatal(err)
	}
	name := fmt.Sprintf("case %d (%s)", index+1, yaml.MustParse(string(input)).GetKind())
	result, output := runProbe(t, input)

	var templates []*workload.Template
	var found []catalogPods
	for _, o := range result.Outcomes {
		templates = append(templates, o.Template)
		found = append(found, podsOf(o.Template))
	}
	inAnyOrder := cmpopts.SortSlices(func(a, b catalogPods) bool { return fmt.Sprint(a) < fmt.Sprint(b) })
	if diff := gocmp.Diff(c.Pods, found, inAnyOrder, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s: pods (-want +got):\n%s", name, diff)
	}

	want := scalarsOf(input)
	for _, pods := range c.Pods {
		for value, field := range map[string]string{"label": pods.Labels, "annotation": pods.Annotations} {
			// An override gains no key.
			if field != "" && (pods.Overrides == "" || want[field+"."+probeKey] != "") {
				want[field+"."+probeKey] = value
			}
		}
	}
	if diff := gocmp.Diff(want, scalarsOf(output)); diff != "" {
		t.Errorf("%s: output (-want +got):\n%s", name, diff)
	}
	return templates
}

func podsOf(t *workload.Template) catalogPods {
	pods := catalogPods{
		Component: t.Component.Name, Name: t.Name, PartOf: t.Component.PartOf, Lifecycle: t.Lifecycle,
		Labels: t.Fields[meta.Labels].Path.String(), Annotations: t.Fields[meta.Annotations].Path.String(),
	}
	if t.Namespace != t.Resource.Namespace {
		pods.Namespace = cmp.Or(t.Namespace, "unknown")
	}
	if t.Overridden != nil {
		pods.Overrides, pods.Lifecycle = t.Overridden.ID(), ""
	}
	return pods
}

func runProbe(t *testing.T, input []byte) (*engine.Result, []byte) {
	t.Helper()
	file, fault := manifest.Read("case.yaml", bytes.NewReader(input))
	if fault != nil {
		t.Fatal(fault)
	}
	files := manifest.Files{file}
	result := engine.Run([]*config.Config{config.Parse(yaml.MustParse(probeConfig).YNode())}, files)
	for _, f := range result.Findings {
		if f.IsError() {
			t.Errorf("%s: %s, in:\n%s", f.Check, f.Message, strings.TrimSpace(string(input)))
		}
	}
	var output bytes.Buffer
	if err := files.Write(&output, result.Patch); err != nil {
		t.Fatal(err)
	}
	return result, output.Bytes()
}

// scalarsOf maps the path of each scalar in a document to its text.
func scalarsOf(document []byte) map[string]string {
	scalars := map[string]string{}
	var walk func(*yaml.Node, yamlnode.Path)
	walk = func(n *yaml.Node, path yamlnode.Path) {
		if yamlnode.IsScalar(n) {
			scalars[path.String()] = n.Value
		}
		for key, value := range yamlnode.Entries(n) {
			walk(value, path.Key(key.Value))
		}
		for i, item := range yamlnode.Items(n) {
			walk(item, path.Index(i))
		}
	}
	walk(yaml.MustParse(string(document)).YNode(), nil)
	return scalars
}
