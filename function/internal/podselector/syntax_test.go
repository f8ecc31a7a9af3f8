package podselector

import (
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/validation"
)

func TestKeysInAnExpression(t *testing.T) {
	for expression, want := range map[string][]string{
		"":                                  nil,
		"tier == 'front'":                   {"tier"},
		`tier=="zone"&&!has(example.com/a)`: {"example.com/a", "has", "tier"},
		`a in {"it's", 'b "c'} || d != ''`:  {"a", "d", "in"},
		"tier == 'never closed && zone":     {"tier"},
	} {
		if got := keysIn(expression); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", expression, got, want)
		}
	}
}

func FuzzKeysIn(f *testing.F) {
	f.Add("example.com/tier", "front", " && has(zone)")
	f.Add("a", `"a`, "'")
	f.Fuzz(func(t *testing.T, key, value, rest string) {
		keysIn(rest)
		if validation.IsQualifiedName(key) != nil || strings.Contains(value, "'") {
			return
		}
		comparison := key + " == '" + value + "'"
		if got := keysIn(comparison); !slices.Equal(got, []string{key}) {
			t.Errorf("%s: got %q", comparison, got)
		}
		if got := keysIn(comparison + rest); !slices.Contains(got, key) {
			t.Errorf("%s: got %q", comparison+rest, got)
		}
	})
}

func FuzzCiliumKeys(f *testing.F) {
	for _, key := range []string{"tier", "reserved:host", ciliumNamespace, ciliumNamespaceLabels + "team", ciliumAccount, ":", ""} {
		f.Add(key)
	}
	f.Fuzz(func(t *testing.T, key string) {
		translate := func(key string) string {
			translated, _ := fromCilium([]requirement{newRequirement(podLabels, key, selection.Equals, []string{"a"})})
			return term{requirements: translated}.id()
		}
		if plain := translate(key); !strings.Contains(key, ":") && (translate("k8s:"+key) != plain || translate("any:"+key) != plain) {
			t.Errorf("a prefix changes what %q means", key)
		}
	})
}

func TestWhatCountsAsATypo(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"web-app", "Web_App"}:   true,
		{"frontend", "fronted"}:  true,
		{"frontend", "frotnend"}: true,
		{"frontend", "frantend"}: true,
		{"frontend", "backend"}:  false,
		{"shard-1", "shard-2"}:   false,
		{"redis", "redis2"}:      false,
		{"v1.10", "v11.0"}:       false,
		{"zone-a", "zone-b"}:     false,
		{"a-side", "b-side"}:     false,
		{"worker", "worker-b"}:   false,
		{"api", "app"}:           false,
	} {
		if isTypo(pair[0], pair[1]) != want || isTypo(pair[1], pair[0]) != want {
			t.Errorf("%q: want %t", pair, want)
		}
	}
}

func FuzzIsTypo(f *testing.F) {
	f.Add("frontend", "frotnend")
	f.Add("größe-a", "GRÖSSE.b")
	f.Fuzz(func(t *testing.T, a, b string) {
		if isTypo(a, b) != isTypo(b, a) {
			t.Errorf("the order of %q and %q matters", a, b)
		}
	})
}
