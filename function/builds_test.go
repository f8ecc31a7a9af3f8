package function_test

import (
	"strings"
	"testing"
)

const (
	versionFromTag = "{labels: {version: {image: tag}}}"
	versionInBase  = `base/web.yaml: version: "1"`
	isLeft         = "podmeta leaves the key as this patch has it"
)

func podLabels(labels string) string { return "metadata: {labels: {" + labels + "}}" }

func containers(list string) string { return "spec: {containers: [" + list + "]}" }

func image(reference string) string { return containers(`{name: web, image: "` + reference + `"}`) }

// patched is an overlay whose patch has the given lines in its template.
func patched(lines ...string) repository { return overlay(webPatch(strings.Join(lines, "\n    "))) }

// setting adds a line to the kustomization of a folder.
func (r repository) setting(folder, line string) repository {
	return r.with(folder+"/kustomization.yaml", r[folder+"/kustomization.yaml"]+"\n"+line)
}

// under adds the overlay eu, which patches prod.
func (r repository) under(lines ...string) repository {
	return r.with("eu/kustomization.yaml", strings.Replace(listsPatch, "base", "prod", 1)).with("eu/patch.yaml", webPatch(strings.Join(lines, "\n    ")))
}

// beside adds a second patch to prod.
func (r repository) beside(patch string) repository {
	return r.with("prod/other.yaml", patch).with("prod/kustomization.yaml", strings.Replace(r["prod/kustomization.yaml"], "[{path", "[{path: other.yaml}, {path", 1))
}

func TestAPatchsKeyWhereABuildChangesTheValue(t *testing.T) {
	const newTag = `images: [{name: web, newTag: "2"}]`
	inBase, left := []string{versionInBase}, []string{isLeft}
	holds2, holds7 := patched(podLabels(`version: "2"`)), patched(podLabels(`version: "7"`))
	both := patched(podLabels(`version: "2"`), image("web:2"))
	runRepositoryCases(t, []repositoryCase{
		{"a wrong value is left, with one warning", versionFromTag, holds7.setting("prod", newTag), inBase, left},
		{"an earlier removal is undone", "{remove: {labels: [version]}, labels: {version: {image: tag}}}", holds2.setting("prod", newTag), inBase, nil},
		{"an earlier value is undone", "{labels: {version: x}}, " + versionFromTag, holds2.setting("prod", newTag), inBase, nil},
		{"the topmost images count", versionFromTag, holds2.setting("prod", newTag).setting("base", `images: [{name: web, newTag: "3"}]`),
			inBase, []string{"through base/kustomization.yaml; run"}},
		{"images give the tag that the patch lacks", versionFromTag,
			patched(podLabels(`version: "2"`), image("web")).setting("prod", newTag), inBase, nil},
		{"a patch beside it has the image", versionFromTag, holds2.beside(webPatch(image("web:2"))), inBase, nil},
		{"both have an image", versionFromTag, patched(podLabels(`version: "2"`), image("web:3")).beside(webPatch(image("web:2"))), inBase, left},
		{"a patch below has the image", versionFromTag, both.under(podLabels(`version: "2"`)), inBase, nil},
		{"a patch above goes back to the base's image", versionFromTag, both.under(image("web:1")), inBase, []string{"through eu/patch.yaml"}},
		{"a patch above answers for itself", versionFromTag, both.under(podLabels("version: a"), image("web:3")),
			[]string{versionInBase, `eu/patch.yaml: metadata: {labels: {version: "3"}}`}, nil},
		{"images above it", versionFromTag, both.with("eu/kustomization.yaml", "resources: [../prod]\n"+`images: [{name: web, newTag: "9"}]`),
			inBase, []string{"through eu/kustomization.yaml"}},
		{"a Component that only one overlay changes", versionFromTag,
			holds2.with("prod/kustomization.yaml", "kind: Component\npatches: [{path: patch.yaml}]").
				with("a/kustomization.yaml", "resources: [../base]\ncomponents: [../prod]").
				with("b/kustomization.yaml", "resources: [../base]\ncomponents: [../prod]\n"+newTag), inBase, left},
		{"a sidecar becomes the first container", versionFromTag, patched(containers(`{name: proxy, image: "proxy:7"}`)), inBase, []string{"through prod/patch.yaml"}},
		{"unless the rule names one", "{labels: {version: {image: tag, container: web}}}", patched(containers(`{name: proxy, image: "proxy:7"}`)), inBase, nil},
		{"the container is deleted", versionFromTag,
			patched(podLabels(`version: "7"`), containers(`{name: web, $patch: delete}, {name: new, image: "new:7"}`)), inBase, nil},
		{"the workload is not in the input", versionFromTag, holds7.with("prod/patch.yaml", strings.Replace(holds7["prod/patch.yaml"], "web", "api", 1)),
			inBase, []string{"which is not in the input; " + isLeft}},
		{"a base renames the workload", versionFromTag,
			holds7.with("prod/patch.yaml", strings.Replace(holds7["prod/patch.yaml"], "web", "x-web", 1)).setting("base", "namePrefix: x-"),
			[]string{versionInBase, `prod/patch.yaml: metadata: {labels: {version: "1"}}`}, nil},
		{"a value that a later rule replaces", versionFromTag + ", {labels: {version: x}}", patched(image("web:2")), []string{"base/web.yaml: version: x"}, nil},
		{"a value that keep does not write", "{labels: {app: {image: tag}}, onConflict: keep}", patched(image("web:2")), nil, nil},
	})
}

func TestWhatAKustomizationSets(t *testing.T) {
	from := func(field string) string { return "{labels: {is: {field: " + field + ", default: none}}}" }
	inBase, changes := []string{`base/web.yaml: audit: "true"`}, []string{"through prod/kustomization.yaml"}
	runRepositoryCases(t, []repositoryCase{
		{"the namespace", from("metadata.namespace"), patched(podLabels("is: prod")).setting("prod", "namespace: prod"), []string{"base/web.yaml: is: shop"}, nil},
		{"the name", from("metadata.name"), patched(podLabels("is: a-web-b")).setting("prod", "namePrefix: a-\nnameSuffix: -b"), []string{"base/web.yaml: is: web"}, nil},
		{"the replicas", from("spec.replicas"), patched("metadata: {}").setting("prod", "replicas: [{name: web, count: 3}]"), []string{"base/web.yaml: is: none"}, changes},
		{"another's replicas", from("spec.replicas"), patched("metadata: {}").setting("prod", "replicas: [{name: api, count: 3}]"), []string{"base/web.yaml: is: none"}, nil},
		{"a label to propagate", "{propagate: [{labels: [audit]}]}", patched("metadata: {}").setting("prod", "labels: [{pairs: {audit: strict}}]"), inBase, changes},
		{"a label that the pods get too", "{propagate: [{labels: [audit]}]}", patched("metadata: {}").setting("prod", "commonLabels: {audit: strict}"), inBase, nil},
	})
}

func TestAPatchOfWhatPodsReferTo(t *testing.T) {
	object := func(kind, name string) string {
		return "---\n{apiVersion: v1, kind: " + kind + ", metadata: {name: " + name + ", labels: {role: " + name + "}}, data: {a: b, c: d}}\n"
	}
	having := func(r repository, objects string) repository {
		return r.with("base/more.yaml", objects).with("base/kustomization.yaml", "resources: [web.yaml, more.yaml]")
	}
	changes := []string{"through prod/patch.yaml"}
	inTwoBases := having(patched(podLabels("env: old")), shopNamespace("a")).with("other/ns.yaml", shopNamespace("b")).with("other/kustomization.yaml", "resources: [ns.yaml]")
	runRepositoryCases(t, []repositoryCase{
		{"another ServiceAccount", "{propagate: [{from: {kind: ServiceAccount}, labels: [role]}]}",
			having(patched("spec: {serviceAccountName: admin}"), object("ServiceAccount", "default")+object("ServiceAccount", "admin")), []string{"base/web.yaml: role: default"}, changes},
		{"another ConfigMap", "{annotations: {sum: {checksum: [ConfigMap]}}}",
			having(patched(containers("{name: web, envFrom: [{configMapRef: {name: more}}]}")), object("ConfigMap", "more")), nil, changes},
		{"data that is replaced", "{labels: {a: {field: data.a, from: {kind: ConfigMap}}}}",
			having(overlay("{apiVersion: v1, kind: ConfigMap, metadata: {name: more}, data: {$patch: replace, c: d}}"), object("ConfigMap", "more")), []string{"base/web.yaml: a: b"}, changes},
		{"a source of its own build is the nearest", fromNamespace, inTwoBases, []string{"base/web.yaml: env: a", "prod/patch.yaml: " + podLabels("env: a")}, nil},
	})
}

func TestANullInAPatch(t *testing.T) {
	runRepositoryCases(t, []repositoryCase{
		{"takes a required key", "{require: {labels: [app]}}", patched(podLabels("app: null")), nil, []string{"error [missing-key]"}},
		{"takes the map of a required key", "{require: {labels: [app]}}", patched("metadata: {labels: null}"), nil, []string{"error [missing-key]"}},
		{"takes the map of a rule's key", "{labels: {a: b}}", patched("metadata: {labels: null}"), []string{"base/web.yaml: a: b"}, []string{"this patch deletes all their labels"}},
		{"takes the other map", "{labels: {a: b}}", patched("metadata: {annotations: null}"), []string{"base/web.yaml: a: b"}, nil},
	})
}

func TestTheWholeTargetOfAPatchCounts(t *testing.T) {
	const onlyA = "{selectors: [{path: a/.*}], labels: {team: new}}"
	web := strings.Replace(webInShop, "  namespace: shop\n", "", 1)
	targeting := func(target string) repository {
		return repository{
			"a/web.yaml": web, "a/kustomization.yaml": "resources: [web.yaml]\nnamespace: a",
			"b/web.yaml": web, "b/kustomization.yaml": "resources: [web.yaml]\nnamespace: b\nlabels: [{pairs: {skip: it}}]",
			"prod/kustomization.yaml": "resources: [../a, ../b]\npatches: [{path: patch.yaml, target: " + target + "}]",
			"prod/patch.yaml":         strings.Replace(webPatch(podLabels("team: old")), "name: web", "name: web, namespace: a", 1),
		}
	}
	inA, inBoth := []string{"a/web.yaml: team: new"}, []string{"a/web.yaml: team: new", "prod/patch.yaml: " + podLabels("team: new")}
	byKind := targeting("{kind: Deployment}").with("b/web.yaml", strings.ReplaceAll(web, "web", "api"))
	const deletion = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, $patch: delete}"
	runRepositoryCases(t, []repositoryCase{
		{"a namespace that a base sets", onlyA, targeting("{kind: Deployment, namespace: a}"), inBoth, nil},
		{"a name, and a label that a base sets", onlyA, targeting("{name: web, labelSelector: '!skip'}"), inBoth, nil},
		{"without a target, the patch's namespace", onlyA, targeting("null"), inBoth, nil},
		{"with one, not the patch's namespace", onlyA, targeting("{name: web}"), nil, []string{"error [unreachable]"}},
		{"another kind", onlyA, targeting("{kind: StatefulSet}").with("a/web.yaml", strings.Replace(web, "Deployment", "StatefulSet", 1)), inBoth, nil},
		{"a deleted workload has no say", onlyA, byKind.beside("apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: api}\n$patch: delete\n"), inBoth, nil},
		{"one that may be deleted fails no run", onlyA, byKind.setting("b", "patches: [{patch: '"+deletion+"'}]"), inA, []string{"warning [unreachable]"}},
	})
}
