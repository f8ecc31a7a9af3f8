//go:build e2e

package cluster_test

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

func TestUnusableValueIsWhatTheServerRefuses(t *testing.T) {
	seccomp := []string{
		"runtime/default", "docker/default", "unconfined", "localhost/a.json", "localhost/a/b..c", "localhost/",
		"", "Unconfined", "RuntimeDefault", "localhost", "localhost//etc/a", "localhost/../a", "localhost/a/..",
	}
	cases := []struct {
		key    string
		values []string
	}{
		{"controller.kubernetes.io/pod-deletion-cost", []string{
			"0", "7", "-7", "-0", "-07", "2147483647", "-2147483648",
			"", "+7", "07", "00", "2147483648", "-2147483649", "1.0", "1e3", " 7", "high",
		}},
		{"container.apparmor.security.beta.kubernetes.io/app", []string{
			"", "runtime/default", "unconfined", "localhost/nginx", "localhost/", "localhost/ padded",
			"docker/default", "Unconfined", "localhost", "nginx",
		}},
		{"container.apparmor.security.beta.kubernetes.io/absent", []string{"runtime/default", ""}},
		{"seccomp.security.alpha.kubernetes.io/pod", seccomp},
		{"container.seccomp.security.alpha.kubernetes.io/app", seccomp},
		{"container.seccomp.security.alpha.kubernetes.io/absent", []string{"runtime/default", "strict"}},
		{"scheduler.alpha.kubernetes.io/tolerations", []string{
			"", "[]", "null", `[{"key":"spot","operator":"Exists"}]`, `[{"key":"a","value":"b","effect":"NoSchedule"}]`,
			"spot", "[", `{"key":"spot"}`, "[1]", `["spot"]`, `[{"key":1}]`, "[{}]",
			`[{"key":"a","operator":"Sometimes"}]`, `[{"key":"a","operator":"Exists","value":"b"}]`,
			`[{"key":"a","effect":"Never"}]`, `[{"key":"a b"}]`, `[{"key":"a","effect":"NoSchedule","tolerationSeconds":5}]`,
		}},
	}
	namespace := server.newNamespace(t)
	for _, c := range cases {
		for _, value := range c.values {
			t.Run(c.key+"="+value, func(t *testing.T) {
				// The server validates a template and a pod in different ways.
				wantSameVerdict(t, namespace, deployment, pairs{c.key: value})
				wantSameVerdict(t, namespace, barePod, pairs{c.key: value})
			})
		}
	}
}

func wantSameVerdict(t *testing.T, namespace string, k kind, annotations pairs) {
	t.Helper()
	labels := pairs{"app": "web"}
	r := inject(t, config(`checks: {empty-value: "off"}`, "rules: [{annotations: "+flow(annotations)+"}]"), k.manifest(metadata{Labels: labels}))
	_, err := server.write(dryRun, namespace, k.manifest(metadata{labels, annotations}))
	if err != nil && !apierrors.IsInvalid(err) {
		t.Fatal(err)
	}
	if refused := err != nil; r.failed != refused || r.reports("error", "unusable-value") != refused {
		t.Errorf("they disagree about a %s\nserver:  %v\npodmeta: %s", k.name, err, r.stderr)
	}
}
