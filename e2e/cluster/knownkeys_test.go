//go:build e2e

package cluster_test

import (
	"fmt"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const (
	appArmorKey         = "container.apparmor.security.beta.kubernetes.io/"
	containerSeccompKey = "container.seccomp.security.alpha.kubernetes.io/"
	podSeccompKey       = "seccomp.security.alpha.kubernetes.io/pod"
)

func TestProfileAnnotationsAgainstTheSecurityContext(t *testing.T) {
	specs := map[string]string{
		"the pod's":       "{securityContext: {FIELD: PROFILE}, containers: [{name: app, image: app}]}",
		"the container's": "{containers: [{name: app, image: app, securityContext: {FIELD: PROFILE}}]}",
		"an init container's": "{initContainers: [{name: app, image: app, securityContext: {FIELD: PROFILE}}], " +
			"containers: [{name: main, image: app}]}",
		"both": "{securityContext: {FIELD: {type: Unconfined}}, containers: [{name: app, image: app, securityContext: {FIELD: PROFILE}}]}",
	}
	fields := pairs{appArmorKey + "app": "appArmorProfile", containerSeccompKey + "app": "seccompProfile", podSeccompKey: "seccompProfile"}
	namespace := server.newNamespace(t)
	for key, field := range fields {
		for whose, spec := range specs {
			for _, profile := range []string{"{type: RuntimeDefault}", "{type: Localhost, localhostProfile: a}"} {
				spec := strings.NewReplacer("FIELD", field, "PROFILE", profile).Replace(spec)
				for _, value := range []string{"runtime/default", "docker/default", "unconfined", "localhost/a", "localhost/b", ""} {
					t.Run(fmt.Sprintf("%s=%s against %s %s", key, value, whose, profile), func(t *testing.T) {
						for _, k := range []kind{deployment, barePod} {
							manifest := func(m metadata) string { return strings.Replace(k.manifest(m), plainSpec, spec, 1) }
							wantErrorIfRefused(t, namespace, "unusable-value", manifest, metadata{Annotations: pairs{key: value}})
						}
					})
				}
			}
		}
	}
}

func TestProfileAnnotationsForAnInjectedContainer(t *testing.T) {
	namespace := server.newNamespace(t)
	for _, key := range []string{appArmorKey, containerSeccompKey} {
		for _, k := range []kind{deployment, cronJob, podTemplate} {
			t.Run(key+k.name, func(t *testing.T) {
				wantErrorIfRefused(t, namespace, "unusable-value", k.manifest, metadata{Annotations: pairs{key + "istio-proxy": "runtime/default"}})
			})
		}
	}
}

func TestProfileSetByAPolicyGetsAPodRefused(t *testing.T) {
	namespace, annotations := server.newNamespace(t), flow(pairs{appArmorKey + "app": "runtime/default"})
	renderPolicy(t, namespace, byRun, "rules: [{annotations: "+annotations+"}]").wantError(t, "unusable-value")

	lowered := renderPolicy(t, namespace, byRun, "rules: [{annotations: "+annotations+", checks: {unusable-value: warning}}]")
	install(t, lowered, namespace, pod("probe", sparse, plainSpec))
	_, err := server.write(dryRun, namespace, pod("other", sparse, "{containers: [{name: other, image: app}]}"))
	wantInvalid(t, err, "container not found")
}

func TestJobLabelsAreReservedWhereTheServerRefusesThem(t *testing.T) {
	manualJob := job
	manualJob.body = "spec: {manualSelector: true, selector: {matchLabels: {app: web}}, template: TEMPLATE}"
	kinds := map[string]kind{"Job": job, "Job with manualSelector": manualJob, "Deployment": deployment, "Pod": barePod}
	namespace := server.newNamespace(t)
	for name, k := range kinds {
		for _, key := range []string{"job-name", "batch.kubernetes.io/job-name", "controller-uid", "batch.kubernetes.io/controller-uid"} {
			// The first value is the resource's own name.
			for _, value := range []string{"web", "other"} {
				t.Run(name+" "+key+"="+value, func(t *testing.T) {
					wantErrorIfRefused(t, namespace, "reserved-key", k.manifest, metadata{Labels: pairs{key: value}})
				})
			}
		}
	}
}

// wantErrorIfRefused has podmeta add keys to a workload, and wants it to fail a check exactly if the server refuses the result.
func wantErrorIfRefused(t *testing.T, namespace, check string, manifest func(metadata) string, added metadata) {
	t.Helper()
	own := pairs{"app": "web"}
	rules := fmt.Sprintf("rules: [{labels: %s, annotations: %s}]", flow(added.Labels), flow(added.Annotations))
	r := inject(t, config(`checks: {empty-value: "off"}`, rules), manifest(metadata{Labels: own}))

	edited := manifest(metadata{with(own, added.Labels), added.Annotations})
	_, err := server.write(dryRun, namespace, edited)
	if err != nil && !apierrors.IsInvalid(err) {
		t.Fatal(err)
	}
	if refused := err != nil; r.failed != refused || r.reports("error", check) != refused {
		t.Errorf("they disagree about\n%sserver:  %v\npodmeta: %s", edited, err, r.stderr)
	}
}
