//go:build e2e

package cluster_test

import "testing"

func TestKubeVelaTerraformExample(t *testing.T) {
	t.Parallel()
	jobPod := func(job string) metadata {
		return metadata{Labels: pairs{"job-name": job, "batch.kubernetes.io/job-name": job}}
	}
	wantReach(t, "kubevela-terraform", reach{
		namespace: "storefront",
		reached: map[string]metadata{
			"assets-apply-x7k2p": jobPod("assets-apply"), "assets-destroy-m4q9z": jobPod("assets-destroy"),
			"orders-apply-b3n6r": jobPod("orders-apply"), "orders-destroy-t5w8c": jobPod("orders-destroy"),
		},
		neighbours: map[string]metadata{"shop-apply-c8d5w": jobPod("shop-apply"), "web-apply-h2j4f": jobPod("web-apply")},
		gained:     pairs{"team": "storage", "example.com/cost-center": "cc-2300", "sidecar.istio.io/inject": "false"},
	})
}
