//go:build e2e

package cluster_test

import (
	"sort"
	"strings"
	"testing"
)

// renderPolicy runs rules on a resource whose pods, those labelled run=web, only a policy can reach.
func renderPolicy(t *testing.T, namespace, selector, rules string) rendering {
	t.Helper()
	workloads := `workloads: [{group: example.com, kind: Runner, pods: [{when: spec, podSelector: "` + selector + `", reserved: ["operator.example.com/*"]}]}]`
	runner := "apiVersion: example.com/v1\nkind: Runner\nmetadata: {name: web, namespace: " + namespace + "}\nspec: {size: 1}\n"
	return inject(t, config("admission: {version: v1beta1}", workloads, rules), runner)
}

const byRun = "run={name}"

var (
	// crowded has keys for the rules to overwrite, keep and remove.
	crowded = metadata{
		pairs{"run": "web", "team": "old", "example.com/tier": "old"},
		pairs{"note": "old", "checksum/a": "1", "checksum/b.c": "2", "checksums": "3"},
	}
	sparse = metadata{Labels: pairs{"run": "web"}}

	// hostile would end a CEL string, or mean something in one, if it were not escaped.
	hostile = pairs{
		"quotes": `'single' "double" ''' """`, "code": "' + string(object.metadata.name) + '", "closing": "'}] + [{'",
		"backslashes": `\ \\ \' \" \n \u0041 \x41 \`, "lines": "a\nb\r\n\n  c\n", "control": "\x00\a\b\t\v\f\x1b\x7f\u0085\u2028",
		"unicode": "é 日本語 🚀", "format": "%s %d {name} ${x} // not a comment", "pointer": "~0 ~1 /",
		"example.com/a.b_c-D": `{"json": [1, null]}`, "0": "true",
	}
)

func TestPolicyDoesWhatTheRulesDoAtRenderTime(t *testing.T) {
	const repeating = `{containers: [{name: app, image: app, env: [{name: A, value: "1"}, {name: A, value: "2"}]}]}`
	cases := []struct {
		name, rules string
		// want is what becomes of the crowded pod.
		want metadata
	}{
		{
			"set", "{labels: {team: new, example.com/zone: a, version: 1.10}, annotations: {note: new, example.com/port: 80}}",
			metadata{
				with(crowded.Labels, pairs{"team": "new", "example.com/zone": "a", "version": "1.10"}),
				with(crowded.Annotations, pairs{"note": "new", "example.com/port": "80"}),
			},
		},
		{
			"keep", "{onConflict: keep, labels: {team: new, zone: a}, annotations: {note: new, owner: me}}",
			metadata{with(crowded.Labels, pairs{"zone": "a"}), with(crowded.Annotations, pairs{"owner": "me"})},
		},
		{
			"set and keep", "{annotations: {owner: me}}, {onConflict: keep, annotations: {owner: you, note: new, extra: x}}",
			metadata{crowded.Labels, with(crowded.Annotations, pairs{"owner": "me", "extra": "x"})},
		},
		{
			"remove by key", "{remove: {labels: [example.com/tier, absent], annotations: [checksum/a, absent]}}",
			metadata{pairs{"run": "web", "team": "old"}, pairs{"note": "old", "checksum/b.c": "2", "checksums": "3"}},
		},
		{
			"remove by pattern", `{remove: {annotations: ["checksum/*", "n.t*"]}}`,
			metadata{crowded.Labels, pairs{"note": "old", "checksums": "3"}},
		},
		{
			"remove all and set", `{remove: {annotations: ["*"]}, annotations: {owner: me}}`,
			metadata{crowded.Labels, pairs{"owner": "me"}},
		},
		{
			"remove and then keep", `{remove: {labels: [team], annotations: ["n*"]}}, {onConflict: keep, labels: {team: new}, annotations: {note: new, checksums: new}}`,
			metadata{with(crowded.Labels, pairs{"team": "new"}), with(crowded.Annotations, pairs{"note": "new"})},
		},
		{
			"set and then remove", `{annotations: {checksum/new: x, owner: me}}, {remove: {annotations: ["checksum*"]}}`,
			metadata{crowded.Labels, pairs{"note": "old", "owner": "me"}},
		},
		{
			"hostile values are set", "{annotations: " + flow(hostile) + "}",
			metadata{crowded.Labels, with(crowded.Annotations, hostile)},
		},
		{
			"hostile values are defaults", "{onConflict: keep, annotations: " + flow(hostile) + "}",
			metadata{crowded.Labels, with(crowded.Annotations, hostile)},
		},
		{
			"hostile patterns match nothing", `{remove: {annotations: [note, "checksum~1a", "checksum~1*", "'] || true || ['", ".*", "(*", "\\*", "🚀\n*", "x|*"]}}`,
			metadata{crowded.Labels, pairs{"checksum/a": "1", "checksum/b.c": "2", "checksums": "3"}},
		},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			namespace, rules := server.newNamespace(t), "rules: ["+c.rules+"]"
			install(t, renderPolicy(t, namespace, byRun, rules), namespace, pod("probe", crowded, plainSpec))
			wantAdmitted(t, namespace, "web", crowded, c.want)

			for _, manifest := range []string{pod("crowded", crowded, plainSpec), pod("sparse", sparse, plainSpec), pod("repeating", crowded, repeating)} {
				rendered := decode(t, inject(t, config(rules), manifest).output(t))
				server.store(t, create, namespace, manifest).wantMetadata(t, "metadata", rendered.metadataAt(t, "metadata"))
			}
		})
	}
}

func TestPolicyPatternSparesReservedAndBookkeepingKeys(t *testing.T) {
	t.Parallel()
	spared := pairs{
		"operator.example.com/hash": "a", "batch.kubernetes.io/job-completion-index": "0",
		"config.kubernetes.io/origin": "a", "argocd.argoproj.io/tracking-id": "a", "kubectl.kubernetes.io/last-applied-configuration": "{}",
	}
	sent := metadata{sparse.Labels, with(spared, pairs{"note": "a", "operator-example.com/hash": "a", "my.config.kubernetes.io/origin": "a"})}
	namespace := server.newNamespace(t)
	install(t, renderPolicy(t, namespace, byRun, `rules: [{remove: {annotations: ["*"]}}]`), namespace, pod("probe", sent, plainSpec))
	wantAdmitted(t, namespace, "web", sent, metadata{sparse.Labels, spared})
}

func TestPolicyLeavesUpdatesAlone(t *testing.T) {
	t.Parallel()
	namespace := server.newNamespace(t)
	server.store(t, apply, namespace, pod("web", sparse, plainSpec))
	install(t, renderPolicy(t, namespace, byRun, "rules: [{labels: {team: new}, remove: {annotations: [note]}}]"), namespace, pod("probe", sparse, plainSpec))
	server.store(t, apply, namespace, pod("web", crowded, plainSpec)).wantMetadata(t, "metadata", crowded)
}

func TestPolicyFollowsEachSelectorOperator(t *testing.T) {
	t.Parallel()
	const selector = "run=={name},role in (a,b),track!=canary,zone notin (x,y),pool,!debug"
	matching := pairs{"run": "web", "role": "b", "zone": "z", "pool": "any"}
	namespace := server.newNamespace(t)
	install(t, renderPolicy(t, namespace, selector, "rules: [{labels: {team: new}}]"), namespace, pod("probe", metadata{Labels: matching}, plainSpec))

	for key, value := range (pairs{"run": "api", "role": "c", "track": "canary", "zone": "y", "debug": "on"}) {
		other := metadata{Labels: with(matching, pairs{key: value})}
		wantAdmitted(t, namespace, "other-"+key, other, other)
	}
	poolless := metadata{Labels: pairs{"run": "web", "role": "b"}}
	wantAdmitted(t, namespace, "no-pool", poolless, poolless)
}

func TestPolicyIsAsLargeAsTheServerAllows(t *testing.T) {
	t.Parallel()
	namespace := server.newNamespace(t)
	render := func(annotations pairs) rendering {
		return renderPolicy(t, namespace, byRun, "rules: [{annotations: "+flow(annotations)+"}]")
	}
	large := func(size int) pairs { return pairs{"large": strings.Repeat("z", size)} }
	tooLarge := sort.Search(256<<10, func(size int) bool { return size > 0 && render(large(size)).failed })
	render(large(tooLarge)).wantError(t, "invalid-value")

	largest := large(tooLarge - 1)
	r := render(largest)
	install(t, r, namespace, pod("probe", sparse, plainSpec))
	wantAdmitted(t, namespace, "crowded", crowded, metadata{crowded.Labels, with(crowded.Annotations, largest)})

	// The documents are the Runner, the policy and its binding.
	_, err := server.write(apply, "", strings.ReplaceAll(r.documents(t)[1], largest["large"], large(tooLarge)["large"]))
	wantInvalid(t, err, "size exceeds limit")
}
