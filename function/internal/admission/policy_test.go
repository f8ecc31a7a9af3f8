package admission_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

var team = setup{name: "platform", rules: "{labels: {team: cloud}}"}

func TestAPolicyIsNarrowAndRecordsItsOrigin(t *testing.T) {
	s := team
	s.more = `workloads: [{group: terraform.core.oam.dev, kind: Configuration, pods: [{component: job, podSelector: "a={name},b,!c,d!=x,e in (z,w)"}]}]`
	policy, binding := s.pair(t, configuration("infra", "bucket"))
	// A release that changed the name would leave the old policy behind in users' clusters.
	const metadata = `
apiVersion: admissionregistration.k8s.io/v1
metadata:
  name: podmeta-configuration-bucket-job-ad4da41100867741
  annotations:
    podmeta.dev/config: platform
    podmeta.dev/source: Configuration.terraform.core.oam.dev/infra/bucket
    podmeta.dev/component: job
`
	if err := policy.PipeE(yaml.Lookup("spec"), yaml.Clear("mutations")); err != nil {
		t.Fatal(err)
	}
	expectResource(t, policy, metadata+`
kind: MutatingAdmissionPolicy
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: infra}}
    objectSelector:
      matchExpressions:
      - {key: a, operator: In, values: [bucket]}
      - {key: b, operator: Exists}
      - {key: c, operator: DoesNotExist}
      - {key: d, operator: NotIn, values: [x]}
      - {key: e, operator: In, values: [w, z]}
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
`)
	expectResource(t, binding, metadata+`
kind: MutatingAdmissionPolicyBinding
spec: {policyName: podmeta-configuration-bucket-job-ad4da41100867741}
`)
}

func TestTheClusterPolicyKeepsItsNameAndAnnotations(t *testing.T) {
	policy, binding := setup{name: "Platform team", rules: "{scope: cluster, annotations: {a: b}}"}.pair(t, configMap)
	// A release that changed these would leave the old policy behind in users' clusters.
	const metadata = `
apiVersion: admissionregistration.k8s.io/v1
metadata:
  name: podmeta-cluster-platform-team-ffb704454fdb7714
  annotations:
    podmeta.dev/config: Platform team
    podmeta.dev/scope: cluster
`
	if err := policy.PipeE(yaml.Clear("spec")); err != nil {
		t.Fatal(err)
	}
	expectResource(t, policy, metadata+"kind: MutatingAdmissionPolicy")
	expectResource(t, binding, metadata+`
kind: MutatingAdmissionPolicyBinding
spec: {policyName: podmeta-cluster-platform-team-ffb704454fdb7714}
`)
}

// Users have stored policies with this expression, and another would make them all stale.
func TestAComponentsPolicyKeepsItsExpression(t *testing.T) {
	policy, _ := team.pair(t, configuration("infra", "bucket"))
	const want = "has(object.metadata.labels) ? {'team': 'cloud'}.transformList(k, v, " +
		"JSONPatch{op: 'add', path: '/metadata/labels/' + jsonpatch.escapeKey(k), value: v}) : " +
		"[JSONPatch{op: 'add', path: '/metadata/labels', value: {'team': 'cloud'}}]"
	if got := yamlnode.Text(yamlnode.Items(policy.YNode(), "spec", "mutations")[0], "jsonPatch", "expression"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func expectResource(t *testing.T, got *yaml.RNode, want string) {
	t.Helper()
	var values [2]any
	for i, text := range []string{want, got.MustString()} {
		if err := yaml.Unmarshal([]byte(text), &values[i]); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(values[0], values[1]); diff != "" {
		t.Errorf("%s (-want +got):\n%s", got.GetKind(), diff)
	}
}

func TestNamesAreValidAndDistinct(t *testing.T) {
	long := strings.Repeat("a.", 24)
	sources := []*yaml.RNode{
		configuration("a", "b-c"), configuration("a", "b.c"), configuration("a-b", "c"), configuration("other", "b-c"),
		configuration("a", long+"x"), configuration("a", long+"z"),
	}
	names := map[string]bool{}
	for _, config := range []string{"platform", "Ünusual name"} {
		for _, policy := range (setup{name: config, rules: team.rules}).policies(t, sources...) {
			names[policy.GetName()] = true
			if refusals := validation.IsDNS1123Label(policy.GetName()); len(refusals) > 0 {
				t.Errorf("%s: %v", policy.GetName(), refusals)
			}
		}
	}
	if want := 2 * len(sources); len(names) != want {
		t.Errorf("got %d names, want %d: %v", len(names), want, names)
	}
}

// The end-to-end tests have an API server run the expressions. These pin down what goes into them.
func TestRulesAreNettedIntoMutations(t *testing.T) {
	const onlyIfAbsent = `.*!\(k in object`
	for _, tc := range []struct {
		name, rules string
		// want is a regular expression for each mutation.
		want []string
	}{
		{"a later rule wins", "{labels: {a: x}}, {labels: {a: z}}", []string{`\{'a': 'z'\}.transformList\(k, v, JSONPatch`}},
		{"keep", "{labels: {a: x}, onConflict: keep}", []string{`\{'a': 'x'\}` + onlyIfAbsent}},
		{"the first keep wins", "{labels: {a: x}, onConflict: keep}, {labels: {a: z}, onConflict: keep}", []string{`\{'a': 'x'\}` + onlyIfAbsent}},
		{"keep yields to an earlier rule", "{labels: {a: x}}, {labels: {a: z}, onConflict: keep}", []string{`\{'a': 'x'\}.transformList\(k, v, JSONPatch`}},
		{"a later removal wins", "{labels: {a: x}}, {remove: {labels: [a]}}", []string{`\['a'\].filter.*'remove'`}},
		{"a removal cancels an earlier default", "{labels: {a: x}, onConflict: keep}, {remove: {labels: [a]}}", []string{`\['a'\].filter.*'remove'`}},
		{"removal leaves nothing to fail on", "{remove: {labels: [a]}, labels: {a: x}, onConflict: fail}", []string{`'remove'`, `\{'a': 'x'\}`}},
		{"a pattern spares what others own", `{remove: {annotations: ["*.io/*"]}}`, []string{`k.matches.* \? .*k in .*istio.*tracking-id`}},
		{"a pattern names only what it could cover", "{remove: {annotations: [a.io/*]}}", []string{regexp.QuoteMeta(`!(k.startsWith('a.io/')), v)`)}},
		{"a value stays text", `{annotations: {a: "'} + \\ \"\n"}}`, []string{regexp.QuoteMeta(`{'a': '\'} + \\ \"\n'}`)}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			policy, _ := setup{name: "platform", rules: tc.rules}.pair(t, configuration("infra", "bucket"))
			mutations := yamlnode.Items(policy.YNode(), "spec", "mutations")
			if len(mutations) != len(tc.want) {
				t.Fatalf("want %d mutations in:\n%s", len(tc.want), policy.MustString())
			}
			for i, mutation := range mutations {
				if got := yamlnode.Text(mutation, "jsonPatch", "expression"); !regexp.MustCompile(tc.want[i]).MatchString(got) {
					t.Errorf("%s does not match %s", got, tc.want[i])
				}
			}
		})
	}
}

func TestAPatternSparesTheComponentsReservedKeys(t *testing.T) {
	s := setup{name: "platform", rules: "{remove: {annotations: [a.io/*]}}"}
	s.more = `workloads: [{group: terraform.core.oam.dev, kind: Configuration, pods: [{component: job, podSelector: "a={name}", reserved: [a.io/run]}]}]`
	policy, _ := s.pair(t, configuration("infra", "bucket"))
	expression := yamlnode.Text(yamlnode.Items(policy.YNode(), "spec", "mutations")[0], "jsonPatch", "expression")
	if _, spared, _ := strings.Cut(expression, ") ? "); !strings.Contains(spared, "a.io/run") {
		t.Errorf("%s does not spare a.io/run", expression)
	}
}
