//go:build e2e

package cluster_test

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"
)

const injectLabel = "sidecar.istio.io/inject"

// fleetRules add a label by name and one by a pattern, offer one that the pods have, and overwrite another.
var fleetRules = []string{
	`{onConflict: keep, labels: {team: shop, app: other}, propagate: [{from: {kind: Namespace}, labels: ["cost-*"]}]}`,
	`{labels: {` + injectLabel + `: "false"}, annotations: {note: x}}`,
}

// controller is a workload of one pod, with the labels app=web and injectLabel=true.
func controller(k kind, selector string) string {
	manifest := k.manifest(metadata{Labels: pairs{"app": "web", injectLabel: "true"}})
	manifest = strings.Replace(manifest, "containers:", "tolerations: [{operator: Exists}], containers:", 1)
	switch {
	case selector == "":
		return manifest
	case k == job:
		return strings.Replace(manifest, "spec: {", "spec: {manualSelector: true, selector: "+selector+", ", 1)
	}
	return strings.Replace(manifest, "{matchLabels: {app: web}}", selector, 1)
}

func TestControllersKeepTheirPods(t *testing.T) {
	runControllers(t)
	const node = "apiVersion: v1\nkind: Node\nmetadata: {name: only}\n"
	server.store(t, create, "", node)
	t.Cleanup(func() { server.delete(t, "", node) })

	// With any of the selectors but the first, the policy's labels take a pod away from its controller.
	selectors := pairs{
		"plain":        "",
		"DoesNotExist": "{matchLabels: {app: web}, matchExpressions: [{key: team, operator: DoesNotExist}]}",
		"NotIn":        "{matchLabels: {app: web}, matchExpressions: [{key: cost-center, operator: NotIn, values: [cc-1]}]}",
		"overwritten":  `{matchLabels: {` + injectLabel + `: "true"}}`,
	}
	type workload struct{ name, namespace, selector, manifest string }
	var workloads []workload
	var namespaces []string
	for _, k := range []kind{deployment, statefulSet, daemonSet, job} {
		for name, selector := range selectors {
			namespace := server.newNamespace(t)
			server.store(t, apply, "", namespaceManifest(namespace, metadata{Labels: pairs{"cost-center": "cc-1"}}))
			workloads, namespaces = append(workloads, workload{k.name + "/" + name, namespace, selector, controller(k, selector)}), append(namespaces, namespace)
		}
	}
	bind(t, clusterPolicy(t, fleetRules...), namespaces...)
	awaitPolicies(t)
	for _, w := range workloads {
		server.store(t, create, w.namespace, w.manifest)
	}

	for _, w := range workloads {
		t.Run(w.name, func(t *testing.T) {
			want := pairs{"app": "web", injectLabel: "true", "team": "", "cost-center": "", "replaced.podmeta.dev/sidecar.istio.io_inject": ""}
			if w.selector == "" {
				want = pairs{"app": "web", injectLabel: "false", "team": "shop", "cost-center": "cc-1", "replaced.podmeta.dev/sidecar.istio.io_inject": "true"}
			}
			must(t, eventually(func() error {
				got := awaitPods(t, w.namespace, 1)[0].metadataAt(t, "metadata")
				for key, value := range want {
					if got.Labels[key] != value || got.Annotations["note"] != "x" {
						return fmt.Errorf("want the labels %v and the note, got %v", want, got)
					}
				}
				return nil
			}))
		})
	}

	t.Run("and then make no more", func(t *testing.T) {
		uids := func() map[any]bool {
			all := map[any]bool{}
			for _, namespace := range namespaces {
				for _, p := range server.list(t, namespace, "v1", "Pod") {
					all[p.at("metadata")["uid"]] = true
				}
			}
			return all
		}
		must(t, eventually(func() error {
			before := uids()
			time.Sleep(2 * time.Second)
			if len(before) != len(workloads) || !maps.Equal(before, uids()) {
				return errors.New("pods come and go")
			}
			return nil
		}))
	})

	t.Run("pods that outlive their controller keep their labels", func(t *testing.T) {
		namespace := server.newNamespace(t)
		bind(t, clusterPolicy(t, fleetRules...), namespace)
		awaitPolicies(t)
		server.store(t, create, namespace, controller(replicaSet, ""))
		before := awaitPods(t, namespace, 1)[0]
		_, err := server.send(http.MethodDelete, "/apis/apps/v1/namespaces/"+namespace+"/replicasets/web?propagationPolicy=Orphan", "", "")
		must(t, err)
		must(t, eventually(func() error {
			if len(server.list(t, namespace, "apps/v1", "ReplicaSet")) > 0 {
				return errors.New("the ReplicaSet is still there")
			}
			return nil
		}))
		server.read(t, namespace, before.manifest(t)).wantMetadata(t, "metadata", before.metadataAt(t, "metadata"))
	})
}

func TestClusterPolicyLeavesSomePodsAlone(t *testing.T) {
	t.Parallel()
	namespace := server.newNamespace(t)
	running := metadata{Labels: pairs{injectLabel: "true"}}
	server.store(t, apply, namespace, pod("running", running, plainSpec))
	bind(t, clusterPolicy(t, fleetRules...), namespace)
	awaitPolicies(t)
	wantAdmitted(t, namespace, "new", running, metadata{pairs{injectLabel: "false", "team": "shop", "app": "other"}, pairs{"note": "x"}})

	t.Run("one that is updated", func(t *testing.T) {
		updated := metadata{Labels: with(running.Labels, pairs{"more": "x"})}
		server.store(t, apply, namespace, pod("running", updated, plainSpec)).wantMetadata(t, "metadata", updated)
	})
	t.Run("a mirror pod", func(t *testing.T) {
		mirror := metadata{Annotations: pairs{"kubernetes.io/config.mirror": "abc"}}
		admitted(t, namespace, pod("static", mirror, "{nodeName: a, "+plainSpec[1:])).wantMetadata(t, "metadata", mirror)
	})
}

func TestSystemNamespacesAreLeftOutUnlessSpeltOut(t *testing.T) {
	t.Parallel()
	ordinary := server.newNamespace(t)
	bind(t, clusterPolicy(t,
		"{annotations: {all: x}}",
		`{selectors: [{namespace: "kube-.*"}, {namespace: ".*"}], annotations: {regexp: x}}`,
		`{selectors: [{namespace: "kube-system|kube-p.*"}], annotations: {name: x}}`,
		`{selectors: [{namespaceSelector: "kubernetes.io/metadata.name=kube-public"}], annotations: {label: x}}`,
	), ordinary, "kube-system", "kube-public", "kube-node-lease")
	awaitPolicies(t)
	for namespace, want := range map[string]pairs{
		ordinary: {"all": "x", "regexp": "x"}, "kube-system": {"name": "x"}, "kube-public": {"label": "x"}, "kube-node-lease": nil,
	} {
		admitted(t, namespace, pod(namespace, metadata{}, plainSpec)).wantMetadata(t, "metadata", metadata{Annotations: want})
	}
}

func TestNoNamespaceGetsAPodRefused(t *testing.T) {
	t.Parallel()
	namespace := server.newNamespace(t)
	server.store(t, apply, "", namespaceManifest(namespace, metadata{
		pairs{"team": "shop", "pod-template-hash": "a", "job-name": "a"},
		pairs{
			"good": "ok", "spaced": "Data Platform", "long": strings.Repeat("a", 64), "kubernetes.io/config.mirror": "a",
			"container.apparmor.security.beta.kubernetes.io/absent": "unconfined", "controller.kubernetes.io/pod-deletion-cost": "high",
		},
	}))
	from := func(key string) string {
		return `{field: "metadata.annotations[` + key + `]", from: {kind: Namespace}}`
	}
	bind(t, clusterPolicy(t, `{onConflict: keep, propagate: [{from: {kind: Namespace}, labels: ["*"], annotations: ["*/*"]}], `+
		"labels: {good: "+from("good")+", spaced: "+from("spaced")+", long: "+from("long")+", absent: "+from("absent")+"}}"), namespace)
	awaitPolicies(t)
	wantAdmitted(t, namespace, "web", metadata{}, metadata{Labels: pairs{"team": "shop", "good": "ok"}})
}

func TestAnnotationsAreAddedOnlyIfTheyFit(t *testing.T) {
	t.Parallel()
	const limit = 256 << 10
	namespace := server.newNamespace(t)
	bind(t, clusterPolicy(t, `{remove: {annotations: [gone, "old-*"]}, annotations: {new: "é", over: abc}}`, "{onConflict: keep, labels: {team: shop}}"), namespace)
	awaitPolicies(t)

	// The quotes are a size that only an exact sum gets right.
	added := pairs{"new": "é", "over": "abc"}
	filler := func(spare int) pairs {
		return pairs{"big": strings.Repeat(`"`, limit-len("big"+"newé"+"overabc")-spare)}
	}
	labels, replaced := pairs{"team": "shop"}, pairs{"gone": "", "over": ""}
	wantAdmitted(t, namespace, "fits", metadata{Annotations: with(filler(0), replaced)}, metadata{labels, with(filler(0), added)})
	wantAdmitted(t, namespace, "fits-too", metadata{Annotations: with(filler(0), pairs{"old-a": "1234"})}, metadata{labels, with(filler(0), added)})
	wantAdmitted(t, namespace, "one-more", metadata{Annotations: with(filler(-1), replaced)}, metadata{labels, with(filler(-1), pairs{"over": ""})})
}
