package check_test

import (
	"strings"
	"testing"
)

func TestAdviceCanBeFollowed(t *testing.T) {
	config := func(spec string) string {
		return "{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: a}, spec: " + spec + "}"
	}
	enter(t, map[string]string{
		"web.yaml":   webWithAnnotations("{}"),
		"chart.yaml": "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a}, spec: {source: {chart: a}}}",
		"cache.yaml": "{apiVersion: example.com/v1, kind: Cache, metadata: {name: a}, spec: {podLabels: {}}}",

		"app.yaml":      config("{rules: [{labels: {app: a}}]}"),
		"excluded.yaml": config(`{rules: [{labels: {app: a}, exclude: [{name: web}]}], checks: {no-match: "off"}}`),
		"cluster.yaml":  config("{rules: [{labels: {team: a}, scope: cluster, onConflict: keep}]}"),
		"check.yaml":    config("{mode: check, rules: [{labels: {team: a}}]}"),
		"inject.yaml":   config("{rules: [{labels: {team: a}}]}"),
	})
	for _, c := range []struct{ args, advice, followed string }{
		{"inject --label app=a web.yaml", "or write the rule in a PodMetadata config and exclude this workload", "inject -c excluded.yaml web.yaml"},
		{"inject -c app.yaml web.yaml", "or exclude this workload", "inject -c excluded.yaml web.yaml"},
		{"inject --label team=a chart.yaml", "PodMetadata config and give the rule scope: cluster and onConflict: keep,", "inject -c cluster.yaml chart.yaml"},
		{"inject -c inject.yaml cache.yaml", "give the rule scope: cluster and onConflict: keep,", "inject -c cluster.yaml cache.yaml"},
		{"inject --annotation team=a cache.yaml", "give the rule scope: cluster,", "inject -c cluster.yaml cache.yaml"},
		{"inject -c check.yaml web.yaml", "with no mode: check in the config", "inject -c inject.yaml web.yaml"},
		{"check --label team=a web.yaml", "run podmeta inject and commit", "inject --label team=a web.yaml"},
	} {
		if output, _ := run(strings.Fields(c.args)...); !strings.Contains(output, c.advice) {
			t.Errorf("%s does not say %q:\n%s", c.args, c.advice, output)
		}
		if output, failed := run(strings.Fields(c.followed)...); failed || strings.Contains(output, "warning [") {
			t.Errorf("%s:\n%s", c.followed, output)
		}
	}
}
