package admission_test

import (
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/kio/kioutil"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

const packagePath = "internal.config.kubernetes.io/package-path"

func inFile(t *testing.T, path string, resource *yaml.RNode) *yaml.RNode {
	t.Helper()
	//nolint:staticcheck // Hosts set both.
	return annotated(t, map[string]string{kioutil.PathAnnotation: path, kioutil.LegacyPathAnnotation: path}, resource)
}

func fileOf(resource *yaml.RNode) string { return resource.GetAnnotations()[kioutil.PathAnnotation] }

func TestAPolicyGetsAFileOfItsOwnAndStaysWhereItIsMoved(t *testing.T) {
	source := inFile(t, "infra/bucket.yaml", configuration("infra", "bucket"))
	policy, binding := team.pair(t, source)
	if want := policy.GetName() + ".yaml"; fileOf(policy) != want || fileOf(binding) != want {
		t.Errorf("got the files %q and %q, want %q", fileOf(policy), fileOf(binding), want)
	}

	const moved = "cluster/policies.yaml"
	for _, replaced := range (setup{name: team.name, rules: "{labels: {team: other}}"}).policies(t, source, inFile(t, moved, policy), inFile(t, moved, binding)) {
		if fileOf(replaced) != moved {
			t.Errorf("the %s went to %q", replaced.GetKind(), fileOf(replaced))
		}
	}
}

func TestASubpackagesPolicyIsLeftToItsOwnConfigOfTheSameName(t *testing.T) {
	kptfile := yaml.MustParse("{apiVersion: kpt.dev/v1, kind: Kptfile, metadata: {name: sub}}")
	source := inFile(t, "bucket.yaml", configuration("infra", "bucket"))
	policy, binding := team.pair(t, source)

	for name, asSeenFromAbove := range map[string]func(*yaml.RNode) *yaml.RNode{
		"kpt fn render": func(r *yaml.RNode) *yaml.RNode { return annotated(t, map[string]string{packagePath: "/top/sub"}, r) },
		"kpt fn eval":   func(r *yaml.RNode) *yaml.RNode { return inFile(t, "sub/"+fileOf(r), r) },
	} {
		items := []*yaml.RNode{asSeenFromAbove(policy), asSeenFromAbove(binding), asSeenFromAbove(source), asSeenFromAbove(inFile(t, "Kptfile", kptfile))}
		for _, tc := range []struct {
			name, rules string
			want        int
		}{
			{"the parent wants no policy", "{selectors: [{kind: Job}], labels: {env: prod}}", 2},
			{"the parent wants its own", "{labels: {env: prod}}", 4},
		} {
			t.Run(name+"/"+tc.name, func(t *testing.T) {
				parent := setup{name: team.name, rules: tc.rules, annotations: map[string]string{packagePath: "/top"}}
				got := parent.policies(t, items...)
				if len(got) != tc.want {
					t.Fatalf("got %d policies and bindings, want %d", len(got), tc.want)
				}
				expectResource(t, got[0], items[0].MustString())
				if len(got) > 2 && got[2].GetName() == policy.GetName() {
					t.Errorf("both policies are named %s", policy.GetName())
				}
			})
		}
	}
}

func TestAnOverlayDoesNotOverwriteItsBasesPolicy(t *testing.T) {
	source := annotated(t, map[string]string{"kustomize.config.k8s.io/id": "any"}, configuration("infra", "bucket"))
	policy, binding := team.pair(t, source)
	_, err := setup{name: team.name, rules: "{labels: {env: prod}}"}.try(t, source, policy, binding)
	if err == nil || !strings.Contains(err.Error(), "rename one of the configs") {
		t.Errorf("got %v, want a refusal that says to rename", err)
	}
}

func TestAResourceBelongsToTheDeepestSubpackageAroundIt(t *testing.T) {
	kptfile := yaml.MustParse("{apiVersion: kpt.dev/v1, kind: Kptfile, metadata: {name: sub}}")
	source, inner := inFile(t, "a/b/bucket.yaml", configuration("infra", "bucket")), inFile(t, "a/b/Kptfile", kptfile)
	want, _ := team.pair(t, source, inner)
	if got, _ := team.pair(t, source, inner, inFile(t, "a/Kptfile", kptfile)); got.GetName() != want.GetName() {
		t.Errorf("a package around the subpackage renamed its policy from %s to %s", want.GetName(), got.GetName())
	}
}
