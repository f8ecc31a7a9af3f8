//go:build e2e

package cluster_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"
)

// reach says which pods an example's policies change, and how.
type reach struct {
	namespace string
	// reached and neighbours are pods by name, as their controllers create them.
	reached, neighbours map[string]metadata
	gained              pairs
}

func TestTerraformJobsExample(t *testing.T) {
	t.Parallel()
	jobPod := func(job string) metadata {
		const uid = "0b5f6c1e-7d1c-4a57-9d0e-3f1b2a4c5d6e"
		return metadata{
			pairs{"job-name": job, "batch.kubernetes.io/job-name": job, "controller-uid": uid, "batch.kubernetes.io/controller-uid": uid},
			pairs{"sidecar.istio.io/inject": "false"},
		}
	}
	wantReach(t, "terraform-jobs", reach{
		namespace:  "infra",
		reached:    map[string]metadata{"bucket-apply-x7k2p": jobPod("bucket-apply"), "bucket-destroy-m4q9z": jobPod("bucket-destroy")},
		neighbours: map[string]metadata{"old-bucket-apply-c8d5w": jobPod("old-bucket-apply"), "unlabelled": {}},
		gained:     pairs{"team": "storage", "example.com/cost-center": "cc-2300", "sidecar.istio.io/inject": "false"},
	})
}

func TestKafkaAdmissionExample(t *testing.T) {
	t.Parallel()
	wantReach(t, "kafka-admission", reach{
		namespace: "kafka",
		reached: map[string]metadata{
			"envoy":          {pairs{"app": "envoyingress", "kafka_cr": "events", "eListenerName": "external"}, pairs{"envoy.yaml.hash": "5d41402a"}},
			"cruise-control": {Labels: pairs{"app": "cruisecontrol", "kafka_cr": "events"}},
		},
		neighbours: map[string]metadata{
			"broker":      {Labels: pairs{"app": "kafka", "kafka_cr": "events", "brokerId": "0"}},
			"other-envoy": {Labels: pairs{"app": "envoyingress", "kafka_cr": "audit", "eListenerName": "external"}},
		},
		gained: pairs{"team": "streaming"},
	})
}

func TestClusterRulesExample(t *testing.T) {
	t.Parallel()
	dir := filepath.Join("..", "..", "examples", "cluster-rules")
	home, _, _ := strings.Cut(readFile(t, filepath.Join(dir, "resources.yaml")), "---\n")
	server.store(t, apply, "", home)
	bind(t, podmeta(t, "policy", readFile(t, filepath.Join(dir, "podmeta.yaml"))), "airflow")
	awaitPolicies(t)

	costs := pairs{"example.com/cost-center": "cc-4100"}
	admitted(t, "airflow", pod("web", metadata{}, plainSpec)).wantMetadata(t, "metadata", metadata{Labels: costs})
	admitted(t, "airflow", pod("task", metadata{}, "{restartPolicy: Never, "+plainSpec[1:])).
		wantMetadata(t, "metadata", metadata{Labels: with(costs, pairs{injectLabel: "false"})})
}

func wantReach(t *testing.T, example string, want reach) {
	t.Helper()
	dir := filepath.Join("..", "..", "examples", example)
	r := inject(t, readFile(t, filepath.Join(dir, "podmeta.yaml")), readFile(t, filepath.Join(dir, "resources.yaml")))

	// The example names its namespace, so a repeated run would find these pods there.
	t.Cleanup(func() {
		_, err := server.send(http.MethodDelete, "/api/v1/namespaces/"+want.namespace+"/pods", "", "")
		must(t, err)
	})

	var probes []string
	for name, sent := range want.reached {
		probes = append(probes, pod(name, sent, plainSpec))
	}
	server.ensureNamespace(t, want.namespace)
	install(t, r, want.namespace, probes...)

	elsewhere := server.newNamespace(t)
	for name, sent := range want.reached {
		wantAdmitted(t, want.namespace, name, sent, metadata{with(sent.Labels, want.gained), sent.Annotations})
		wantAdmitted(t, elsewhere, name, sent, sent)
	}
	for name, sent := range want.neighbours {
		wantAdmitted(t, want.namespace, name, sent, sent)
	}
}
