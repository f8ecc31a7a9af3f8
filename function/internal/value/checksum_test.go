package value_test

import (
	"regexp"
	"strings"
	"testing"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
)

const objects = `apiVersion: v1
kind: ConfigMap
metadata: {name: settings, labels: {chart: one}}
data: {LEVEL: info, MOTD: "two\nlines"}
binaryData: {logo: AAE=}
---
apiVersion: v1
kind: Secret
metadata: {name: login}
data: {token: Zmlyc3Q=, spare: eA==}
`

// usesBoth takes all of the ConfigMap and one key of the Secret.
const usesBoth = `containers: [{name: c, envFrom: [{configMapRef: {name: settings}}],
  env: [{name: T, valueFrom: {secretKeyRef: {name: login, key: token}}}]}]`

// checksum returns the checksum that a Pod with the given spec gets, and the messages about it.
func checksum(t *testing.T, spec, others string) (sum, messages string) {
	t.Helper()
	file, err := manifest.Read("input", strings.NewReader("apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec: {"+spec+"}\n---\n"+others))
	if err != nil {
		t.Fatal(err)
	}
	c := &config.Config{}
	c.Spec.Rules = []config.Rule{{Annotations: map[string]config.Value{
		"sum": {Computed: &config.Computed{Checksum: []config.ChecksumKind{config.ConfigMap, config.Secret}}},
	}}}
	result := engine.Run([]*config.Config{c}, manifest.Files{file})
	for _, f := range result.Findings {
		if f.Severity != config.Info {
			messages += string(f.Severity) + " " + f.Message + "\n"
		}
	}
	return result.Outcomes[0].AfterIn(meta.Annotations).Get("sum"), messages
}

// Users' pods carry such values, and would restart if they changed. This one was worked out with sha256sum from the
// manual's definition.
func TestTheChecksumIsFrozen(t *testing.T) {
	if sum, messages := checksum(t, usesBoth, objects); sum != "d8df489b85167e356003749793b13cbe" || messages != "" {
		t.Errorf("got %q, with the findings %q", sum, messages)
	}
}

func TestOnlyTheDataThatPodsUseEntersTheChecksum(t *testing.T) {
	original, _ := checksum(t, usesBoth, objects)
	for _, tc := range []struct {
		name, old, edited string
		differs           bool
	}{
		{"a value", "LEVEL: info", "LEVEL: debug", true},
		{"a key", "LEVEL: info", "level: info", true},
		{"a new key", "LEVEL: info", "LEVEL: info, A: ''", true},
		{"binary data", "AAE=", "AAI=", true},
		{"a Secret's value", "Zmlyc3Q=", "c2Vjb25k", true},
		{"stringData over data", "spare: eA==}", "spare: eA==}\nstringData: {token: second}", true},
		{"text moved between key and value", "LEVEL: info", "LEVELi: nfo", true},

		{"metadata", "chart: one", "chart: two", false},
		{"the names", "settings", "settings-5f7d", false},
		{"order and style", `{LEVEL: info, MOTD: "two\nlines"}`, "\n  MOTD: |-\n    two\n    lines\n  'LEVEL': \"info\"", false},
		{"stringData for data", "data: {token: Zmlyc3Q=, spare: eA==}", "stringData: {token: first}", false},
		{"binaryData for data", "data: {LEVEL: info, MOTD: \"two\\nlines\"}\nbinaryData: {", "data: {MOTD: \"two\\nlines\"}\nbinaryData: {LEVEL: aW5mbw==, ", false},
		{"a key that is not used", "spare: eA==", "spare: eQ==", false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if !strings.Contains(objects, tc.old) {
				t.Fatalf("there is no %q to change", tc.old)
			}
			sum, messages := checksum(t, strings.ReplaceAll(usesBoth, tc.old, tc.edited), strings.ReplaceAll(objects, tc.old, tc.edited))
			if (sum != original) != tc.differs || messages != "" {
				t.Errorf("got %q for %q, with the findings %q", sum, original, messages)
			}
		})
	}
}

func TestEveryWayToUseTheSameDataGivesTheSameChecksum(t *testing.T) {
	want, _ := checksum(t, usesBoth, objects)
	const oneItem = "items: [{key: token, path: t}]"
	for _, spec := range []string{
		"volumes: [{name: a, secret: {secretName: login, " + oneItem + "}}, {name: b, configMap: {name: settings}}]",
		"volumes: [{name: a, projected: {sources: [{configMap: {name: settings}}, {secret: {name: login, " + oneItem + "}}]}}]",
		strings.Replace(usesBoth, "containers", "initContainers", 1),
		usesBoth + ", initContainers: [{name: i, env: [{name: L, valueFrom: {configMapKeyRef: {name: settings, key: LEVEL}}}]}]",
		usesBoth + ", volumes: [{name: a, configMap: {name: absent, optional: true}}, {name: b, secret: {secretName: login, optional: true, items: [{key: absent}]}}]",
	} {
		if sum, messages := checksum(t, spec, objects); sum != want || messages != "" {
			t.Errorf("got %q and the findings %q, want %q, for: %s", sum, messages, want, spec)
		}
	}
}

func TestAChecksumSaysWhatItLeavesOutAndPrintsNoData(t *testing.T) {
	for _, tc := range []struct {
		name, spec, others string
		hasSum             bool
		says               string
	}{
		{"nothing is used", "containers: [{name: c}]", objects, false, "^$"},
		{"all is absent", usesBoth, "", false, `^warning .*ConfigMap "settings", Secret "login"`},
		{"one object is absent", usesBoth, strings.Replace(objects, "name: login", "name: other", 1), true, `^warning .*leaves out Secret "login"`},
		{"one key is absent", usesBoth, strings.Replace(objects, "token:", "other:", 1), true, `^warning .*the key "token" of Secret "login"`},
		{"two definitions agree", usesBoth, objects + "---\n" + strings.Replace(objects, "eA==", "eQ==", 1), true, "^$"},
		{"two definitions differ", usesBoth, objects + "---\n" + strings.Replace(objects, "Zmlyc3Q=", "eQ==", 1), false, "^error .*Secret login.*2 times"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			sum, messages := checksum(t, tc.spec, tc.others)
			if (sum != "") != tc.hasSum || !regexp.MustCompile(tc.says).MatchString(messages) || regexp.MustCompile("first|Zmlyc3Q").MatchString(messages) {
				t.Errorf("got %q, with the findings %q", sum, messages)
			}
		})
	}
}

func TestAReferenceFindsTheObjectThatKustomizeRenamed(t *testing.T) {
	want, _ := checksum(t, usesBoth, objects)
	renamed := strings.Replace(objects, "{name: settings,", "{name: prod-settings, annotations: {internal.config.kubernetes.io/previousNames: settings},", 1)
	if sum, messages := checksum(t, usesBoth, renamed); sum != want || messages != "" {
		t.Errorf("got %q and the findings %q, want %q", sum, messages, want)
	}
}
