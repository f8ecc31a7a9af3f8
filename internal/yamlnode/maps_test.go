package yamlnode

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	k8syaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

const anchors = "x: &x {a: x1, b: x2}\nz: &z {b: z1, c: z2, <<: *x}\nm: "

func parse(t *testing.T, text string) *yaml.Node {
	t.Helper()
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	return document.Content[0]
}

func texts(t *testing.T, n *yaml.Node) map[string]string {
	t.Helper()
	values := map[string]string{}
	for key, value := range Entries(n) {
		values[key.Value] = value.Value
	}
	for key, value := range values {
		if got := Text(n, key); got != value {
			t.Errorf("%s is %q by key, but %q among the entries", key, got, value)
		}
	}
	return values
}

func TestMapsReadAsKubectlReadsThem(t *testing.T) {
	for _, m := range []string{
		"{a: own, <<: *x}", "{<<: *x, a: own}", "{a: first, a: last}", "{a: first, <<: *x, a: last}", "{<<: [*x, *z]}",
		"{<<: [*z, {a: inline, d: inline}]}", "{<<: {c: first, c: last}}", "{<<: *x, <<: {a: later}}", `{"<<": text}`, "*z",
	} {
		var want struct{ M map[string]string }
		if err := k8syaml.Unmarshal([]byte(anchors+m), &want); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want.M, texts(t, Get(parse(t, anchors+m), "m"))); diff != "" {
			t.Errorf("%s (-kubectl +got):\n%s", m, diff)
		}
	}
}

func TestMergesFirstReadsAsKustomizeDoes(t *testing.T) {
	for _, m := range []string{"{a: own, <<: *x}", "{<<: *x, a: own}", "{c: own, <<: [*z, *x], d: own}", "*z"} {
		var want struct{ M map[string]string }
		root := parse(t, anchors+m)
		if err := root.Decode(&want); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want.M, texts(t, Get(MergesFirst(root), "m"))); diff != "" {
			t.Errorf("%s (-kustomize +got):\n%s", m, diff)
		}
		if diff := cmp.Diff(parse(t, anchors+m), root); diff != "" {
			t.Errorf("%s: the tree changed:\n%s", m, diff)
		}
	}
}

func TestRepeatsTellOneValueFromTwo(t *testing.T) {
	var long strings.Builder
	for i := range shortMap {
		fmt.Fprintf(&long, "k%d: v, ", i)
	}
	for _, padding := range []string{"", long.String()} {
		var got []string
		for _, r := range Repeats(Get(parse(t, anchors+"{"+padding+`a: v, b: v, <<: *x, <<: *x, c: {d: e}, a: "v", b: w, c: {d: e}}`), "m")) {
			got = append(got, fmt.Sprint(r.Key.Value, " ", r.Differs))
		}
		if diff := cmp.Diff([]string{"a false", "b true", "c false"}, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestPositionIsThatOfTheDeepestStepThatCounts(t *testing.T) {
	root := parse(t, "a:\n  b: first\n  b:\n  - é: {c: d}\n")
	for want, path := range map[string]Path{
		"3:3": Keys("a", "b"),
		"4:9": Keys("a", "b").Index(0).Key("é", "c"),
		"4:5": Keys("a", "b").Index(0).Key("absent"),
	} {
		var lines Lines
		if line, column := lines.At(root, path); fmt.Sprintf("%d:%d", line, column) != want {
			t.Errorf("%s is at %d:%d, want %s", path, line, column, want)
		}
	}
}
