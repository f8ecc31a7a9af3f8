//go:build e2e

package cluster_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// layout is a way to write a template's metadata, which podmeta's output follows.
type layout struct {
	// text has FIELD for the name of the map, and KEY for the sample's key.
	text string
	// others is what the map holds besides the sample.
	others pairs
}

var layouts = []layout{
	{"  metadata:\n    name: web\n", nil},
	{"  metadata:\n    FIELD:\n      other: x # stays\n", pairs{"other": "x"}},
	{"  metadata: {FIELD: {other: x}}\n", pairs{"other": "x"}},
	{"  metadata:\n    FIELD:\n      KEY: 'old'\n      other: x\n", pairs{"other": "x"}},
	{"  metadata:\n    FIELD:\n      KEY: >-\n        old\n", nil},
}

func (l layout) manifest(name string, s sample) string {
	return template(name, strings.NewReplacer("FIELD", s.field, "KEY", quote(s.key)).Replace(l.text))
}

func template(name, metadata string) string {
	return "apiVersion: v1\nkind: PodTemplate\nmetadata: {name: " + name + "}\ntemplate:\n" + metadata + "  spec: " + plainSpec + "\n"
}

// metadata is what a template in this layout should have once the sample is set.
func (l layout) metadata(s sample) metadata {
	values := with(l.others, pairs{s.key: s.value})
	if s.field == "labels" {
		return metadata{Labels: values}
	}
	return metadata{Annotations: values}
}

var word = regexp.MustCompile(`^[\w.+][\w.+-]*$`)

// typed writes text as a user would: without quotes where it can do without, though YAML may see no string there.
func typed(text string) string {
	if word.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return quote(text)
}

// judge fails unless podmeta and the server agree about a sample, and reports whether they accept it.
func judge(t *testing.T, namespace, name string, l layout, s sample) bool {
	t.Helper()
	rules := fmt.Sprintf("rules: [{%s: {%s: %s}}]", s.field, typed(s.key), typed(s.value))
	r := inject(t, config(`checks: {empty-value: "off"}`, rules), l.manifest(name, s))
	switch {
	case r.reports("warning", "placeholder") && strings.Contains(s.key, "$"):
		// What such a key becomes is up to a later step.
		return false
	case !r.failed:
		server.store(t, create, namespace, r.stdout).wantMetadata(t, podTemplate.path, l.metadata(s))
	case r.reports("error", "invalid-key"), r.reports("error", "invalid-value"), r.reports("error", "placeholder"):
		_, err := server.write(dryRun, namespace, template(name, "  metadata:\n"+l.metadata(s).fields("    ")))
		wantInvalid(t, err, "template."+s.field)
	default:
		t.Errorf("podmeta failed for another reason:\n%s", r.stderr)
	}
	return !r.failed
}

func TestKeysAndValuesAgreeWithTheServer(t *testing.T) {
	t.Parallel()
	namespace, all := server.newNamespace(t), samples()
	type verdict struct {
		field    string
		accepted bool
	}
	counts, judged := map[verdict]int{}, 0
	for i, s := range all {
		t.Run(s.String(), func(t *testing.T) {
			judged++
			var accepted bool
			for j, l := range layouts {
				// A refusal does not depend on the layout.
				if accepted = judge(t, namespace, fmt.Sprintf("sample-%d-%d", i, j), l, s); !accepted {
					break
				}
			}
			counts[verdict{s.field, accepted}]++
		})
	}
	if judged < len(all) {
		return // -run has picked some.
	}
	t.Logf("%d samples: %+v", len(all), counts)
	for _, v := range []verdict{{"labels", true}, {"labels", false}, {"annotations", true}, {"annotations", false}} {
		if counts[v] < len(all)/10 {
			t.Errorf("only %d of %d samples are %+v", counts[v], len(all), v)
		}
	}
}

func TestAnnotationTotalAgreesWithTheServer(t *testing.T) {
	// The limit is in bytes, and counts keys and the annotations that were there.
	const room = 256<<10 - len("other") - len("x") - len("big")
	cases := []struct {
		name, value string
		accepted    bool
	}{
		{"at the limit", strings.Repeat("a", room), true},
		{"a byte over", strings.Repeat("a", room+1), false},
		{"at the limit in two-byte letters", strings.Repeat("é", room/2) + "a", true},
		{"a byte over in two-byte letters", strings.Repeat("é", room/2+1), false},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if accepted := judge(t, server.newNamespace(t), "web", layouts[1], sample{"annotations", "big", c.value}); accepted != c.accepted {
				t.Errorf("accepted is %t, want %t", accepted, c.accepted)
			}
		})
	}
}
