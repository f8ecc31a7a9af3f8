package function_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// repository is a set of files.
type repository map[string]string

func (r repository) with(file, text string) repository {
	more := maps.Clone(r)
	more[file] = text
	return more
}

type repositoryCase struct {
	name, rules string
	files       repository
	added       []string
	// says has a part of each warning and error.
	says []string
}

func runRepositoryCases(t *testing.T, cases []repositoryCase) {
	t.Helper()
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			added, stderr := injectInto(t, maps.Clone(tc.files), tc.rules)
			if diff := cmp.Diff(tc.added, added); diff != "" {
				t.Errorf("added lines (-want +got):\n%s", diff)
			}
			for _, part := range tc.says {
				if !strings.Contains(stderr, part) {
					t.Errorf("want %q in:\n%s", part, stderr)
				}
			}
			if strings.Count(stderr, " [") != len(tc.says) {
				t.Errorf("want %d findings in:\n%s", len(tc.says), stderr)
			}
		})
	}
}

func TestAPatchOfTheWorkloadsOwnMetadata(t *testing.T) {
	const propagate, field = "{propagate: [{labels: [audit]}]}", "{labels: {audit: {field: metadata.labels.audit, default: none}}}"
	patch := func(own, pod string) repository {
		return overlay(strings.Replace(webPatch("metadata: {labels: {"+pod+"}}"), "{name: web}", "{name: web, labels: {"+own+"}}", 1))
	}
	inBase := `base/web.yaml: audit: "true"`
	var cases []repositoryCase
	for _, rules := range []string{propagate, field} {
		cases = append(cases,
			repositoryCase{"the patch's value wins", rules, patch("audit: strict", "audit: a"), []string{inBase, "prod/patch.yaml: metadata: {labels: {audit: strict}}"}, nil},
			repositoryCase{"without one, the workload's counts", rules, patch("", "audit: a"), []string{inBase, `prod/patch.yaml: metadata: {labels: {audit: "true"}}`}, nil},
			repositoryCase{"a patch that lacks the pods' key is reported", rules, patch("audit: strict", ""), []string{inBase}, []string{"through prod/patch.yaml; add that key"}},
			repositoryCase{"unless it changes nothing", rules, patch(`audit: "true"`, ""), []string{inBase}, nil},
		)
	}
	runRepositoryCases(t, append(cases,
		repositoryCase{"a null leaves nothing to copy", propagate, patch("audit: null", "audit: a"), []string{inBase}, nil},
		repositoryCase{"a null calls for the default", field, patch("audit: null", "audit: a"), []string{inBase, "prod/patch.yaml: metadata: {labels: {audit: none}}"}, nil},
		repositoryCase{"a key that only the patch has is reported", `{propagate: [{labels: ["*"]}]}`, patch("zone: eu", ""), []string{inBase}, []string{`label "zone"`}},
	))
}

func TestAPatchOfSeveralWorkloads(t *testing.T) {
	named := func(name string) string { return strings.ReplaceAll(webInShop, "web", name) }
	listing := func(patches string) repository {
		return repository{
			"base/a.yaml": named("a"), "base/b.yaml": named("b"), "base/kustomization.yaml": "resources: [a.yaml, b.yaml]", "other/c.yaml": named("c"),
			"prod/kustomization.yaml": "resources: [../base]\npatches: [" + patches + "]",
			"prod/patch.yaml":         strings.Replace(webPatch("metadata: {labels: {team: old}}"), "web", "any", 1),
		}
	}
	byKind := listing("{path: patch.yaml, target: {kind: Deployment}}")
	twice := listing("{path: patch.yaml, target: {name: a}}, {path: patch.yaml, target: {name: b}}")
	patched := "prod/patch.yaml: metadata: {labels: {team: new}}"
	disagree := []string{`error [unreachable]`}
	runRepositoryCases(t, []repositoryCase{
		{"one is excluded", "{exclude: [{name: a}], labels: {team: new}}", byKind, nil,
			[]string{`"new" for Deployment shop/b in base/b.yaml, but "old" for Deployment shop/a in base/a.yaml`}},
		{"one is selected", "{selectors: [{name: b}], labels: {team: new}}", byKind, nil, disagree},
		{"one loses the key", "{selectors: [{name: b}], remove: {labels: [team]}}", byKind, nil, []string{"no such key for Deployment shop/b"}},
		{"each has its own value", "{labels: {team: {field: metadata.name}}}", byKind, nil, disagree},
		{"each listing counts", "{selectors: [{name: b}], labels: {team: new}}", twice, nil, disagree},
		{"all agree, and one outside the build has no say", "{exclude: [{name: c}], labels: {team: new}}", byKind,
			[]string{"base/a.yaml: team: new", "base/b.yaml: team: new", patched}, nil},
		{"a key that the patch lacks may differ", "{selectors: [{name: b}], labels: {tier: x}}", byKind, []string{"base/b.yaml: tier: x"}, nil},
		{"a target of another kind has no say", "{selectors: [{name: b}], labels: {team: new}}",
			listing("{path: patch.yaml, target: {kind: StatefulSet}}, {path: patch.yaml, target: {name: b}}"), []string{"base/b.yaml: team: new", patched}, nil},
		{"a copy in another environment has no say", "{exclude: [{path: dev/.*}], labels: {team: new}}",
			repository(overlay(webPatch("metadata: {labels: {team: old}}"))).with("dev/web.yaml", webInShop), []string{"base/web.yaml: team: new", patched}, nil},
		{"a guess at the workloads fails no run", "{selectors: [{name: b}], labels: {team: new}}",
			byKind.with("prod/kustomization.yaml", strings.Replace(byKind["prod/kustomization.yaml"], "../base", "../elsewhere", 1)),
			[]string{"base/b.yaml: team: new"}, []string{"warning [unreachable]"}},
	})
}

func TestAKustomizationThatChangesTheImage(t *testing.T) {
	const tag = "{labels: {version: {image: tag}}}"
	images := func(entry string) repository {
		return repository(overlay(webPatch("metadata: {}"))).with("prod/kustomization.yaml", listsPatch+"images: ["+entry+"]")
	}
	inBase, changes := []string{`base/web.yaml: version: "1"`}, []string{"the image tag, which a build may change through prod/kustomization.yaml"}
	newTag := `images: [{name: web, newTag: "2"}]`
	runRepositoryCases(t, []repositoryCase{
		{"a new tag", tag, images(`{name: web, newTag: "2"}`), inBase, changes},
		{"a digest in its place", tag, images(`{name: web, digest: "sha256:ab"}`), inBase, changes},
		{"the same tag", tag, images(`{name: web, newTag: "1"}`), inBase, nil},
		{"only the name", tag, images("{name: web, newName: example.com/other}"), inBase, nil},
		{"another image", tag, images(`{name: we, newTag: "2"}`), inBase, nil},
		{"another build", tag, images("").with("dev/kustomization.yaml", newTag), inBase, nil},
		{"by the name that the base gives it", tag,
			images(`{name: mirror/web, newTag: "2"}`).with("base/kustomization.yaml", "resources: [web.yaml]\nimages: [{name: web, newName: mirror/web}]"), inBase, changes},
		{"in a Component", tag, images("").with("prod/kustomization.yaml", listsPatch+"components: [../next]").with("next/kustomization.yaml", "kind: Component\n"+newTag),
			inBase, []string{"through next/kustomization.yaml"}},
		{"a patch that nothing lists", tag,
			repository(overlay(webPatch(`spec: {containers: [{name: web, image: "web:2"}]}`))).with("prod/kustomization.yaml", "resources: [../base]"), inBase, nil},
		{"in a cycle", "{labels: {name: {image: name}}}",
			images("{name: web, tagSuffix: x}").with("base/kustomization.yaml", "resources: [web.yaml, ../prod]"), []string{"base/web.yaml: name: web"}, nil},
		{"a patch keeps the value that it has for that build", tag,
			images(`{name: web, newTag: "2"}`).with("prod/patch.yaml", webPatch(`metadata: {labels: {version: "2"}}`)), inBase, nil},
	})
}

func TestAPatchOfASource(t *testing.T) {
	const field, checksum = "{labels: {env: {field: data.ENV, from: {kind: ConfigMap}}}}", "{annotations: {sum: {checksum: [ConfigMap]}}}"
	settings := func(fields string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, " + fields + "}"
	}
	web := strings.Replace(webInShop, `"web:1"`, `"web:1", env: [{name: E, valueFrom: {configMapKeyRef: {name: settings, key: ENV}}}]`, 1)
	patch := func(fields string) repository {
		return repository(overlay(settings(fields))).with("base/web.yaml", web).with("base/settings.yaml", settings("data: {ENV: base, OTHER: a}")).
			with("base/kustomization.yaml", "resources: [web.yaml, settings.yaml]")
	}
	changes, env := []string{"which a build may change through prod/patch.yaml"}, []string{"base/web.yaml: env: base"}
	sum := []string{"base/web.yaml: annotations:", `base/web.yaml: sum: "6ad367ad9cccf78083408b87c703444d"`}
	runRepositoryCases(t, []repositoryCase{
		{"a field changes", field, patch("data: {ENV: prod}"), env, changes},
		{"a field goes", field, patch("data: {ENV: null}"), env, changes},
		{"another field changes", field, patch("data: {ENV: base, OTHER: b}"), env, nil},
		{"the data of a checksum changes", checksum, patch("data: {ENV: prod}"), sum, changes},
		{"data that the pods do not use changes", checksum, patch("data: {ENV: base, OTHER: b}"), sum, nil},
		{"in a build without the workload", field, patch("data: {ENV: prod}").with("base/kustomization.yaml", "resources: [settings.yaml]").
			with("dev/kustomization.yaml", "resources: [../base, ../base/web.yaml]"), env, nil},
		{"a propagated key changes, in a build of its own", fromNamespace, repository{
			"web.yaml": webInShop, "base/ns.yaml": shopNamespace("base"), "base/kustomization.yaml": "resources: [ns.yaml]",
			"prod/kustomization.yaml": listsPatch, "prod/patch.yaml": shopNamespace("prod"),
		}, []string{"web.yaml: env: base"}, changes},
	})
}
