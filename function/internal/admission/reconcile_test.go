package admission_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"podmeta.dev/podmeta/function/cli"
)

const (
	bucket = "apiVersion: terraform.core.oam.dev/v1beta2\nkind: Configuration\nmetadata: {namespace: infra, name: bucket, labels: {team: a}}\nspec: {}\n"
	runner = "apiVersion: example.com/v1\nkind: Runner\nmetadata: {namespace: ci, name: ci}\nspec: {}\n"

	copyTeam = "{admission: {}, rules: [{propagate: [{labels: [team]}]}]}"
	// everywhere gives the bucket's pods no policy of their own.
	everywhere = "{rules: [{scope: cluster, selectors: [{namespace: shop}], annotations: {a: b}}]}"
)

// outcome is what came of a command.
type outcome struct {
	failed         bool
	stdout, stderr string
}

// podmeta runs a command on stdin, or on the paths among the arguments. Each spec is that of a config, named by its position.
func podmeta(t *testing.T, specs []string, stdin string, args ...string) outcome {
	t.Helper()
	for i, spec := range specs {
		file := filepath.Join(t.TempDir(), "podmeta.yaml")
		write(t, file, fmt.Sprintf("{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: config%d}, spec: %s}", i, spec))
		args = append(args, "-c", file)
	}
	var stdout, stderr strings.Builder
	code := cli.Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{code != 0, stdout.String(), stderr.String()}
}

func inject(t *testing.T, input string, specs ...string) string {
	t.Helper()
	o := podmeta(t, specs, input, "inject")
	o.want(t, "")
	return o.stdout
}

// want takes a part of the error's message, or "" for success.
func (o outcome) want(t *testing.T, failure string) {
	t.Helper()
	if o.failed != (failure != "") || !strings.Contains(o.stderr+o.stdout, failure) {
		t.Errorf("want the failure %q, got failed=%t and:\n%s", failure, o.failed, o.stderr)
	}
}

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

var policyNames = regexp.MustCompile(`(?m)^  name: podmeta-.*`)

func TestAfterAnyChangeOfConfigTheOutputIsAsIfFreshAndPassesCheck(t *testing.T) {
	const declared = `workloads: [{group: example.com, kind: Runner, pods: [{podSelector: "runner={name}"}]}]`
	specs := []string{
		copyTeam,
		everywhere,
		"{admission: {}, " + declared + ", rules: [{labels: {env: a}}]}",
		"{admission: {}, rules: [{labels: {env: a}}]}",
		"{admission: {version: v1beta1}, " + declared + ", rules: [{selectors: [{kind: Runner}], labels: {env: b}}, {scope: cluster, annotations: {a: c}}]}",
		"{" + declared + ", rules: [{labels: {env: a}}]}",
		"{rules: [{selectors: [{kind: Deployment}], labels: {env: a}}]}",
	}
	const input = bucket + "---\n" + runner
	names := func(output string) []string {
		return slices.Sorted(slices.Values(policyNames.FindAllString(output, -1)))
	}
	for _, before := range specs {
		for _, after := range specs {
			output := inject(t, inject(t, input, before), after)
			if got, want := names(output), names(inject(t, input, after)); !slices.Equal(got, want) {
				t.Errorf("from %s\nto %s\ngot %v, want %v", before, after, got, want)
			}
			podmeta(t, []string{after}, output, "check").want(t, "")
		}
	}
}

// The end-to-end tests have kustomize make these changes.
func TestWhatAnOverlayDoesToPolicies(t *testing.T) {
	prefix := strings.NewReplacer(" name: ", " name: p-")
	prefixAndReferences := strings.NewReplacer(" name: ", " name: p-", "policyName: ", "policyName: p-")
	namespace := strings.NewReplacer("namespace: infra", "namespace: prod", "  name: podmeta-", "  namespace: prod\n  name: podmeta-")
	for _, tc := range []struct {
		name, spec string
		overlay    *strings.Replacer
		failure    string
	}{
		{"nothing", copyTeam, strings.NewReplacer(), ""},
		{"a prefix", copyTeam, prefix, "has been renamed to p-podmeta-configuration-bucket"},
		{"a prefix that the binding follows", copyTeam, prefixAndReferences, "has become Configuration.terraform.core.oam.dev/infra/p-bucket"},
		{"a namespace", copyTeam, namespace, "has become Configuration.terraform.core.oam.dev/prod/bucket"},
		{"a namespace for the source alone", copyTeam, strings.NewReplacer("namespace: infra", "namespace: prod"), "/prod/bucket"},
		{"another source in its place", copyTeam, strings.NewReplacer("name: bucket", "name: old-bucket"), ""},
		{"a prefix on the cluster policy", everywhere, prefix, "has been renamed to p-podmeta-cluster"},
		{"a prefix that its binding follows", everywhere, prefixAndReferences, ""},
		{"a namespace on the cluster policy", everywhere, namespace, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			built := tc.overlay.Replace(inject(t, bucket, tc.spec))
			podmeta(t, nil, built, "check").want(t, tc.failure)

			mended := inject(t, built, tc.spec)
			podmeta(t, nil, mended, "check").want(t, "")
			podmeta(t, []string{tc.spec}, mended, "check").want(t, "")
			if strings.Contains(mended, "p-podmeta") || tc.spec == copyTeam && strings.Contains(mended, "  namespace: prod\n") {
				t.Errorf("a dead policy is left in:\n%s", mended)
			}
		})
	}
}

func TestEnvironmentsThatDefineTheSameSource(t *testing.T) {
	other := strings.Replace(bucket, "team: a", "team: b", 1)
	withPolicy := func(source string) string { return inject(t, source, copyTeam) }
	outdated := inject(t, bucket, "{admission: {}, rules: [{labels: {team: old}}]}")
	for _, tc := range []struct {
		name, dev, prod string
		// policies is how many inject prints, if it does not fail.
		policies                    int
		injectFailure, checkFailure string
	}{
		{"alike, they share a policy", bucket, bucket, 1, "", "is missing"},
		{"each has its own", withPolicy(bucket), withPolicy(other), 2, "", ""},
		{"each has a copy", withPolicy(bucket), withPolicy(bucket), 2, "", ""},
		{"a copy without its source stays", withPolicy(bucket), strings.TrimPrefix(withPolicy(other), other), 2, "", ""},
		{"they differ", bucket, other, 0, "dev/all.yaml, prod/all.yaml define this resource", "dev/all.yaml, prod/all.yaml define this resource"},
		{"one has only the other's", withPolicy(bucket), other, 0, "one environment at a time", "one environment at a time"},
		{"one copy is stale", withPolicy(bucket), outdated, 0, "one environment at a time", "one environment at a time"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			write(t, "dev/all.yaml", tc.dev)
			write(t, "prod/all.yaml", tc.prod)
			for _, paths := range [][]string{{"dev", "prod"}, {"prod", "dev"}} {
				podmeta(t, []string{copyTeam}, "", "check", paths[0], paths[1]).want(t, tc.checkFailure)
				injected := podmeta(t, []string{copyTeam}, "", "inject", paths[0], paths[1])
				injected.want(t, tc.injectFailure)
				if got := strings.Count(injected.stdout, "kind: MutatingAdmissionPolicy\n"); got != tc.policies {
					t.Errorf("got %d policies, want %d", got, tc.policies)
				}
			}
		})
	}
}

func TestSeveralConfigsShareOneClusterPolicy(t *testing.T) {
	const plain = "{rules: [{selectors: [{kind: Deployment}], labels: {a: b}}]}"
	both := inject(t, bucket, everywhere, "{rules: [{scope: cluster, annotations: {a: later}}]}")
	names := policyNames.FindAllString(both, -1)
	if len(names) != 2 || !strings.Contains(names[0], "cluster-config0") || strings.Index(both, "'a': 'b'") > strings.Index(both, "'a': 'later'") {
		t.Errorf("want one policy, named after the first config and with the rules in order, got:\n%s", both)
	}

	second := inject(t, both, plain, everywhere)
	if names := policyNames.FindAllString(second, -1); len(names) != 2 || !strings.Contains(names[0], "cluster-config1") {
		t.Errorf("want only a policy named after the second config, got %v", names)
	}
}

func TestFlagsLeaveTheNamelessConfigsPolicyAlone(t *testing.T) {
	file := filepath.Join(t.TempDir(), "podmeta.yaml")
	run := func(spec, input string) string {
		write(t, file, "{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, spec: "+spec+"}")
		o := podmeta(t, nil, input, "inject", "-c", file)
		o.want(t, "")
		return o.stdout
	}
	first := run(everywhere, bucket)
	if got := podmeta(t, nil, first, "inject", "--label", "a=b").stdout; got != first {
		t.Errorf("the flags changed it:\n%s", got)
	}
	if got := run("{rules: [{labels: {a: b}}]}", first); policyNames.MatchString(got) {
		t.Errorf("the config did not know its own policy:\n%s", got)
	}
}
