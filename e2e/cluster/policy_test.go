//go:build e2e

package cluster_test

import (
	"errors"
	"maps"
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
}

// wantAdmitted creates a pod with some metadata and checks what is stored.
func wantAdmitted(t *testing.T, namespace, name string, sent, want metadata) {
	t.Helper()
	server.store(t, create, namespace, pod(name, sent, plainSpec)).wantMetadata(t, "metadata", want)
}
