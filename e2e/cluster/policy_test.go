//go:build e2e

package cluster_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync/atomic"
	"testing"
)

// install applies the policies and bindings that podmeta printed, and waits until they change each probe, a pod
// in that namespace. A policy ignores its own failures, so nothing but its effect shows that it works.
func install(t *testing.T, r rendering, namespace string, probes ...string) {
	t.Helper()
	for _, document := range r.documents(t) {
		if decode(t, document)["apiVersion"] == "admissionregistration.k8s.io/v1beta1" {
			server.store(t, apply, "", document)
		}
	}
	for _, probe := range probes {
		awaitChange(t, namespace, probe)
	}
}

func awaitChange(t *testing.T, namespace, probe string) {
	t.Helper()
	sent := decode(t, probe).metadataAt(t, "metadata")
	must(t, eventually(func() error {
		answer, err := server.write(dryRun, namespace, probe)
		if err != nil {
			return err
		}
		if got := answer.metadataAt(t, "metadata"); maps.Equal(got.Labels, sent.Labels) && maps.Equal(got.Annotations, sent.Annotations) {
			return errors.New("no policy changes this pod:\n" + probe)
		}
		return nil
	}))
}

// clusterPolicy runs `podmeta policy` on rules, each a flow map that lacks only its scope.
func clusterPolicy(t *testing.T, rules ...string) rendering {
	t.Helper()
	return podmeta(t, "policy", clusterConfig(rules...))
}

var configs atomic.Int32

// clusterConfig has a name of its own, and so has its policy.
func clusterConfig(rules ...string) string {
	scoped := make([]string, len(rules))
	for i, rule := range rules {
		scoped[i] = "{scope: cluster, " + strings.TrimPrefix(rule, "{")
	}
	text := config("admission: {version: v1beta1}", `checks: {empty-value: "off"}`, "rules: ["+strings.Join(scoped, ", ")+"]")
	return strings.Replace(text, "name: test", fmt.Sprint("name: test-", configs.Add(1)), 1)
}

// bind applies a cluster policy until the test ends. It narrows the binding to some namespaces, so that the policy
// leaves the other tests' pods alone. The policy is in force once awaitPolicies returns.
func bind(t *testing.T, r rendering, namespaces ...string) {
	t.Helper()
	documents := r.documents(t)
	binding := decode(t, documents[1])
	binding.at("spec")["matchResources"] = decode(t,
		"namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: ["+strings.Join(namespaces, ", ")+"]}]}")
	for _, manifest := range []string{documents[0], binding.manifest(t)} {
		server.store(t, create, "", manifest)
		t.Cleanup(func() { server.delete(t, "", manifest) })
	}
}

// awaitPolicies returns when the server acts on all the policies and Namespaces that it has been sent. It learns of
// each kind in order, so it is enough to see the effect of one more.
func awaitPolicies(t *testing.T) {
	t.Helper()
	namespace := server.newNamespace(t)
	bind(t, clusterPolicy(t, "{annotations: {seen: x}}"), namespace)
	awaitChange(t, namespace, pod("probe", metadata{}, plainSpec))
}

// admitted returns what the server would store of a pod, which it must accept.
func admitted(t *testing.T, namespace, manifest string) object {
	t.Helper()
	answer, err := server.write(dryRun, namespace, manifest)
	if err != nil {
		t.Fatalf("the server refuses: %.2000v\n%.2000s", err, manifest)
	}
	return answer
}

// wantAdmitted creates a pod with some metadata and checks what is stored.
func wantAdmitted(t *testing.T, namespace, name string, sent, want metadata) {
	t.Helper()
	server.store(t, create, namespace, pod(name, sent, plainSpec)).wantMetadata(t, "metadata", want)
}
