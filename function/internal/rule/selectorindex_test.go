package rule

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
)

type dice struct{ *rand.Rand }

func (d dice) one(options ...string) string { return options[d.IntN(len(options))] }

func (d dice) name() string { return d.one("a", "ab", "b", "c") }

func (d dice) entries() string {
	return d.one("{}", "{k: a}", "{k: ab}", `{k: "", l: b}`, `{l: "7"}`, "{k: b, l: a}")
}

func (d dice) selector() string {
	fields := map[string]string{}
	for range 1 + d.IntN(3) {
		if d.IntN(3) == 0 {
			fields[d.one("name", "namespace", "serviceAccount")] = d.one("a", "ab", "a.*", "b|c", ".*b", ".+b", "(?i).*B", ".*a|b", "(a|b)")
			continue
		}
		field := d.one("labelSelector", "annotationSelector", "podLabelSelector", "podAnnotationSelector", "namespaceSelector", "serviceAccountAnnotationSelector")
		fields[field] = d.one("k=a", "k=", "k", "!k", "k!=a", "k in (ab,b)", "k notin (a)", "k,l=b", "l>3", workload.NamespaceNameLabel+"=a")
	}
	var text strings.Builder
	for field, value := range fields {
		fmt.Fprintf(&text, "%s: %q, ", field, value)
	}
	return "{" + text.String() + "}"
}

// stream leaves some Namespaces and ServiceAccounts out, and defines others twice.
func (d dice) stream() string {
	var text strings.Builder
	for range 4 {
		fmt.Fprintf(&text, "---\n{apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: %s}}\n", d.name(), d.entries())
	}
	for range 12 {
		fmt.Fprintf(&text, "---\n{apiVersion: v1, kind: ServiceAccount, metadata: {name: %s, namespace: %s, annotations: %s}}\n", d.name(), d.name(), d.entries())
		fmt.Fprintf(&text, "---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, namespace: %s, labels: %s, annotations: %s}, ",
			d.name(), d.name(), d.entries(), d.entries())
		fmt.Fprintf(&text, "spec: {template: {metadata: {labels: %s, annotations: %s}, spec: {serviceAccountName: %s}}}}\n",
			d.one(d.entries(), d.entries(), "[broken]"), d.entries(), d.name())
	}
	return text.String()
}

func TestTheIndexLeavesOutOnlySelectorsThatDoNotMatch(t *testing.T) {
	verdicts, leftOut := map[verdict]bool{}, 0
	for seed := range uint64(100) {
		d := dice{rand.New(rand.NewPCG(seed, 0))} //nolint:gosec // Seeded on purpose.
		rules := make([]string, 20)
		for i := range rules {
			rules[i] = "{labels: {x: y}, selectors: [" + d.selector() + "]}"
		}
		c := config.Parse(yaml.MustParse("{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, spec: {rules: [" + strings.Join(rules, ", ") + "]}}").YNode())
		set, findings := Compile([]*config.Config{c})
		file, err := manifest.Read("stream.yaml", strings.NewReader(d.stream()))
		if err != nil || len(findings)+len(c.Errors) > 0 {
			t.Fatal(seed, err, findings, c.Errors)
		}
		objects, _ := manifest.Objects(manifest.Files{file})
		catalog, _ := workload.NewCatalog(nil)
		input := index.New(objects, workload.Reader{Catalog: catalog, Host: &host.Host{}})
		selectors := newSelectorIndex(set.Rules, input)
		for _, r := range index.Workloads(input, func(r *workload.Resource, _ *manifest.Tree) *workload.Resource { return r }) {
			pods := subject{Template: r.Templates[0], own: r.Set, pod: r.Templates[0].Metadata}
			candidates := selectors.candidates(pods)
			for _, each := range set.Rules {
				got := each.selectors[0].judge(input, pods)
				verdicts[got] = true
				if slices.Contains(candidates, each.selectors[0]) {
					continue
				}
				if leftOut++; got != unmatched {
					t.Fatalf("seed %d: %s is no candidate for %s, but its verdict is %d", seed, each, r, got)
				}
			}
		}
	}
	if len(verdicts) < 4 || leftOut == 0 {
		t.Errorf("the inputs gave only the verdicts %v, and %d selectors were left out", verdicts, leftOut)
	}
}
