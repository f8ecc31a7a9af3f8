//go:build e2e

package cluster_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOwnSelectorIsWhatTheServerRefuses(t *testing.T) {
	const (
		byLabel     = "{matchLabels: {app: web}}"
		notCanary   = "{matchLabels: {app: web}, matchExpressions: [{key: track, operator: NotIn, values: [canary]}]}"
		withoutSpot = "{matchLabels: {app: web}, matchExpressions: [{key: spot, operator: DoesNotExist}]}"
		anyTier     = "{matchExpressions: [{key: tier, operator: Exists}]}"
	)
	before := pairs{"app": "web", "tier": "front"}
	cases := []struct {
		name, selector, rule string
		after                pairs
		refused              bool
	}{
		{"a selected label changes", byLabel, "labels: {app: api}", pairs{"app": "api", "tier": "front"}, true},
		{"a selected label goes", byLabel, "remove: {labels: [app]}", pairs{"tier": "front"}, true},
		{"another label changes", byLabel, "labels: {tier: back}", pairs{"app": "web", "tier": "back"}, false},
		{"an excluded value comes", notCanary, "labels: {track: canary}", pairs{"app": "web", "tier": "front", "track": "canary"}, true},
		{"another value comes", notCanary, "labels: {track: stable}", pairs{"app": "web", "tier": "front", "track": "stable"}, false},
		{"an excluded key comes", withoutSpot, "labels: {spot: x}", pairs{"app": "web", "tier": "front", "spot": "x"}, true},
		{"a required key goes", anyTier, "remove: {labels: [tier]}", pairs{"app": "web"}, true},
		{"a required key changes", anyTier, "labels: {tier: back}", pairs{"app": "web", "tier": "back"}, false},
	}
	for _, k := range []kind{deployment, statefulSet, daemonSet, replicaSet, replicationController} {
		for _, c := range cases {
			if k == replicationController && c.selector != byLabel {
				continue // Its selector is a plain map.
			}
			t.Run(k.name+"/"+c.name, func(t *testing.T) {
				manifest := func(labels pairs) string {
					return strings.Replace(k.manifest(metadata{Labels: labels}), byLabel, c.selector, 1)
				}
				namespace := server.newNamespace(t)
				server.store(t, apply, namespace, manifest(before))
				r := inject(t, config("rules: [{"+c.rule+"}]"), manifest(before))
				if !c.refused {
					server.store(t, apply, namespace, r.output(t)).wantMetadata(t, k.path, metadata{Labels: c.after})
					return
				}
				r.wantError(t, "own-selector")
				_, err := server.write(apply, namespace, manifest(c.after))
				wantInvalid(t, err, "`selector` does not match template `labels`")
			})
		}
	}
}

func TestDefaultedSelector(t *testing.T) {
	const addTeam, lowered = "rules: [{labels: {team: shop}}]", "checks: {defaulted-selector: warning}"
	selectorless := replicationController
	selectorless.body = "spec: {template: TEMPLATE}"
	running := metadata{Labels: pairs{"app": "web"}}
	original := selectorless.manifest(running)
	inject(t, config(addTeam), original).wantError(t, "defaulted-selector")

	cases := []struct {
		name, config, input string
		request             request
		want                object
	}{
		{"replacing takes a selector that the running pods do not meet", config(addTeam, lowered), original, replace, object{"app": "web", "team": "shop"}},
		{"applying keeps the stored selector", config(addTeam, lowered), original, apply, object{"app": "web"}},
		{"the selector that podmeta suggests keeps the pods", config(addTeam), replicationController.manifest(running), replace, object{"app": "web"}},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			namespace := server.newNamespace(t)
			server.store(t, apply, namespace, original)
			stored := server.store(t, c.request, namespace, inject(t, c.config, c.input).output(t))
			if diff := cmp.Diff(c.want, stored.at("spec.selector")); diff != "" {
				t.Errorf("selector (-want +got):\n%s", diff)
			}
		})
	}
	t.Run("applying another value is refused", func(t *testing.T) {
		namespace := server.newNamespace(t)
		server.store(t, apply, namespace, original)
		_, err := server.write(apply, namespace, inject(t, config("rules: [{labels: {app: api}}]", lowered), original).output(t))
		wantInvalid(t, err, "`selector` does not match template `labels`")
	})
}
