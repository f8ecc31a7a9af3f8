package cel_test

import (
	"strings"
	"testing"

	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/meta"
)

// words lists every text of up to a number of characters.
func words(alphabet string, longest int) []string {
	all := []string{""}
	for i := 0; len(all[i]) < longest; i++ {
		for _, c := range alphabet {
			all = append(all, all[i]+string(c))
		}
	}
	return all
}

func TestOverlapMissesNoCommonKey(t *testing.T) {
	entries, covered := words("ab/*", 4), map[string]map[string]bool{}
	for _, entry := range entries {
		covered[entry] = map[string]bool{}
		for _, key := range words("ab/", 5) {
			if strings.Count(key, "/") <= 1 && meta.Match(entry, key) {
				covered[entry][key] = true
			}
		}
	}
	for _, a := range entries {
		for _, b := range entries {
			if cel.Overlap(a, b) {
				continue
			}
			for key := range covered[a] {
				if covered[b][key] {
					t.Fatalf("%q and %q both cover %q", a, b, key)
				}
			}
		}
	}
}

func TestOverlapTellsUnrelatedPatternsApart(t *testing.T) {
	for _, pair := range [][2]string{
		{"checksum/*", "config.k8s.io/*"}, {"*.example.com/*", "container.apparmor.security.beta.kubernetes.io/*"}, {"*-a", "*-b"}, {"a*", "b"},
	} {
		if cel.Overlap(pair[0], pair[1]) || cel.Overlap(pair[1], pair[0]) {
			t.Errorf("%q overlap", pair)
		}
	}
}

// The end-to-end tests hold the bounds against a real server. These keep them from growing too tight for everyday rules.
func TestEverydayPatternsNeedOnePass(t *testing.T) {
	for _, entries := range [][]string{
		{"*"},
		{"*/*"},
		{"*.kubernetes.io/*"},
		{"*a*b*"},
		{"checksum/*", "prometheus.io/*", "sidecar.istio.io/*", "config.linkerd.io/*", "ad.datadoghq.com/*.logs", "kubectl.kubernetes.io/*"},
	} {
		_, patterns := cel.Split(entries, "variables.rule1")
		passes := cel.RemovalPasses(patterns, cel.Spared(meta.Annotations))
		if first := cel.Filter("variables.annotations", meta.MaxAnnotationBytes, passes[0]); len(passes) != 1 || first.Excess() != "" {
			t.Errorf("%q need %d passes, the first of which may cost %d", entries, len(passes), first.Cost())
		}
	}
}

func TestManyPatternsAreSpreadOverPasses(t *testing.T) {
	var entries []string
	for _, word := range words("abc", 3)[1:] {
		entries = append(entries, word+"-*")
	}
	_, patterns := cel.Split(entries, cel.True)
	var text strings.Builder
	for _, pass := range cel.RemovalPasses(patterns, nil) {
		loop := cel.Filter("variables.annotations", meta.MaxAnnotationBytes, pass)
		if excess := loop.Excess(); excess != "" {
			t.Errorf("%s %s", loop.Text, excess)
		}
		text.WriteString(loop.Text)
	}
	for _, entry := range entries {
		if strings.Count(text.String(), cel.String(strings.TrimSuffix(entry, "*"))) != 1 {
			t.Errorf("%s is not in exactly one pass", entry)
		}
	}
}
