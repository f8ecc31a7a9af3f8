//go:build e2e

package cluster_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// runControllers runs the controllers of the built-in workloads until the test ends. They act on every namespace, so
// the test must not be parallel, though its subtests may be.
func runControllers(t *testing.T) {
	t.Helper()
	kubeconfig := fmt.Sprintf(`apiVersion: v1
kind: Config
clusters: [{name: test, cluster: {server: %q, certificate-authority: apiserver.crt}}]
users: [{name: test, user: {token: %q}}]
contexts: [{name: test, context: {cluster: test, user: test}}]
current-context: test
`, server.url, server.token)
	must(t, os.WriteFile(filepath.Join(plane.dir, "kubeconfig"), []byte(kubeconfig), 0o600))
	cmd, err := plane.run(t.Context(), "kube-controller-manager",
		"--kubeconfig=kubeconfig", "--secure-port=0", "--leader-elect=false", "--kube-api-qps=200", "--kube-api-burst=200",
		// As in real clusters, each controller has an account of its own.
		"--use-service-account-credentials",
		"--controllers=deployment,replicaset,replicationcontroller,statefulset,daemonset,job,cronjob,garbagecollector",
	)
	must(t, err)
	t.Cleanup(func() { _ = cmd.Wait() }) // It reports the kill.
}

// awaitPods waits until a namespace has just so many pods, all with a controller, and returns them.
func awaitPods(t *testing.T, namespace string, count int) []object {
	t.Helper()
	var pods []object
	must(t, eventually(func() error {
		pods = server.list(t, namespace, "v1", "Pod")
		if len(pods) > 20*count {
			t.Fatalf("the controller has run away, and made %d pods", len(pods))
		}
		controlled := 0
		for _, p := range pods {
			if p.at("metadata")["ownerReferences"] != nil {
				controlled++
			}
		}
		if len(pods) != count || controlled != count {
			return fmt.Errorf("want %d pods, got %d, of which %d have a controller", count, len(pods), controlled)
		}
		return nil
	}))
	return pods
}
