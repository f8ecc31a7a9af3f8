package function_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/api/validation"
	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// podFromFile is a Pod with the label env: test, marked with its place as kpt marks it.
func podFromFile(name, file string, index int) *yaml.Node {
	return yaml.MustParse(fmt.Sprintf(`
apiVersion: v1
kind: Pod
metadata:
  name: %s
  namespace: shop
  labels: {env: test}
  annotations:
    internal.config.kubernetes.io/path: %s
    internal.config.kubernetes.io/index: "%d"
`, name, file, index)).YNode()
}

// forEachEntrance sends a spec and items through both entrances, and hands over the results other than summaries.
func forEachEntrance(t *testing.T, spec string, items []*yaml.Node, verify func(*testing.T, framework.Results)) {
	t.Helper()
	for _, via := range []caseEntrance{viaServe, viaProcessor} {
		t.Run(via.name, func(t *testing.T) {
			verify(t, withoutSummaries(via.send(t, caseConfigWith(yaml.MustParse(spec).YNode()), items).results))
		})
	}
}

func TestAResultLocatesItsFinding(t *testing.T) {
	want := framework.Results{{
		Severity: framework.Info,
		ResourceRef: &yaml.ResourceIdentifier{
			TypeMeta: yaml.TypeMeta{APIVersion: "v1", Kind: "Pod"},
			NameMeta: yaml.NameMeta{Name: "probe", Namespace: "shop"},
		},
		Field: &framework.Field{Path: "metadata.labels.env", CurrentValue: "test", ProposedValue: "1.10"},
		File:  &framework.File{Path: "apps/pods.yaml", Index: 2},
		Tags:  map[string]string{"check": "change", "rule": "stage"},
	}}
	items := []*yaml.Node{podFromFile("probe", "apps/pods.yaml", 2)}
	forEachEntrance(t, "{verbose: true, rules: [{name: stage, labels: {env: 1.10}}]}", items, func(t *testing.T, got framework.Results) {
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(framework.Result{}, "Message")); diff != "" {
			t.Errorf("results (-want +got):\n%s", diff)
		}
	})
}

func TestResultsAreSortedByPlaceAndHoldNoAbsolutePath(t *testing.T) {
	items := []*yaml.Node{podFromFile("a", "z.yaml", 0), podFromFile("b", "m.yaml", 10), podFromFile("c", "m.yaml", 9), podFromFile("d", "/srv/a.yaml", 0)}
	forEachEntrance(t, "{mode: check, rules: [{labels: {env: prod}}]}", items, func(t *testing.T, results framework.Results) {
		var got []string
		for _, r := range results {
			got = append(got, fmt.Sprintf("%s#%d", r.File.Path, r.File.Index))
		}
		if diff := cmp.Diff([]string{"a.yaml#0", "m.yaml#9", "m.yaml#10", "z.yaml#0"}, got); diff != "" {
			t.Errorf("files (-want +got):\n%s", diff)
		}
	})
}

func TestACheckGivesFiftyResultsAndATotal(t *testing.T) {
	for _, tc := range []struct {
		name        string
		verbose     bool
		pods, count int
		last        string
	}{
		{"at the cap", false, 50, 50, "requires"},
		{"past the cap", false, 60, 51, "60 findings"},
		{"verbose", true, 60, 60, "requires"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			items := make([]*yaml.Node, tc.pods)
			for i := range items {
				items[i] = podFromFile(fmt.Sprint("pod-", i), "pods.yaml", i)
			}
			spec := fmt.Sprintf("{verbose: %t, rules: [{require: {labels: [team]}}]}", tc.verbose)
			forEachEntrance(t, spec, items, func(t *testing.T, results framework.Results) {
				if len(results) != tc.count {
					t.Fatalf("got %d results, want %d", len(results), tc.count)
				}
				if last := results[tc.count-1]; !strings.Contains(last.Message, tc.last) || last.Severity != framework.Error {
					t.Errorf("the last result is %v, want an error with %q", last, tc.last)
				}
			})
		})
	}
}

func TestAnnotationsMayTotal256KiB(t *testing.T) {
	const limit = validation.TotalAnnotationSizeLimitB
	for _, tc := range []struct {
		name string
		size int
		want []string
	}{
		{"at the limit", limit, nil},
		{"past the limit", limit + 1, []string{"error invalid-value PodTemplate/probe template.metadata.annotations | 262144"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			pod := yaml.MustParse("{apiVersion: v1, kind: PodTemplate, metadata: {name: probe}, template: {metadata: {annotations: {a: x}}}}").YNode()
			spec := fmt.Sprintf("{rules: [{annotations: {b: %s}}]}", strings.Repeat("x", tc.size-len("a"+"x"+"b")))
			forEachEntrance(t, spec, []*yaml.Node{pod}, func(t *testing.T, results framework.Results) {
				expectCaseLines(t, "result", tc.want, describeResults(results))
			})
		})
	}
}

func TestASelectorIsFoundWhenItsKeyIsWrittenWithAnEscape(t *testing.T) {
	const input = `apiVersion: config.kubernetes.io/v1
kind: ResourceList
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {label.tier: back}}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: probe, labels: {tier: front}}
- apiVersion: v1
  kind: Service
  metadata: {name: front}
  spec:
    selector: {"ti\x65r": front}
`
	var out strings.Builder
	if failed, err := viaServe.run(strings.NewReader(input), &out, io.Discard); err != nil || !failed || !strings.Contains(out.String(), "selector-lost") {
		t.Errorf("failed is %t, with the error %v and:\n%s", failed, err, &out)
	}
}
