package yamlscan

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlgen"
	"podmeta.dev/podmeta/internal/yamlnode"
)

var mutants = flag.Uint64("mutants", 20_000, "how many mutated texts are tried")

func segmentOf(text string) *Segment {
	source := NewSource(text)
	return &Segment{source, FormOf(source)}
}

// A survey that called nothing sound would pass every other test, and send all text to the parser.
func TestCommonYAMLIsSound(t *testing.T) {
	for _, text := range []string{
		"a:\n- b: c # d\n  e:\n    - f\n\n# g\n", "a: b\r\nc:\r\n  d: é\r\n", "a: long\n  text\n\n  - more\nb: c", "a: 'it''s\n  long'\n",
		`a: "\"b\"\n\u00e9\` + "\n  c\"", "a: |-\n  b\n  \tc: {{ d }}\n\n  # e\nf: >2\n    g\n", `a: [b, "c", {d: e, "f":[]},]`, "a: {\n  b: c, # d\n }\n",
		`{"a": [1, {"b": null}]}`,
	} {
		if !segmentOf(text).Survey(nil).Sound {
			t.Errorf("%q is left to the parser", text)
		}
	}
}

func TestWhatKubectlRefusesIsNotSound(t *testing.T) {
	for _, value := range []string{
		"a\x1b[0m", "a\x7f", "a\u0080", "\uFFFE", `"\q"`, `"\ud800"`, "[a", "[a}", "[a,,b]", `["a" "b"]`, "{{ a }}", "a: b", "- a", "*a", "@a", ".inf",
		"[-.INF]", "!!int a", "|x", "|\n\ta", "|\n    a\n  b", "a\n  # b\n  c", "\n  ~: a", "\n  <<: a", "\n  [a]: b", "\n\ta: b", "'a\n...\n'", "'a' b",
	} {
		text := "key: " + value + "\n"
		if _, err := yamlgen.Decode(text); err == nil {
			t.Errorf("kubectl takes %q", text)
		}
		if segmentOf(text).Survey(nil).Sound {
			t.Errorf("%q is sound", text)
		}
	}
}

func TestEachByteIsCheckedWhereverItStands(t *testing.T) {
	for r := range rune(0x100) {
		want := r < ' ' && r != '\t' && r != '\n' || '\x7f' <= r && r < '\u00a0'
		for offset := range 9 {
			if text := strings.Repeat("~", offset) + string(r) + "        \n"; isUnusual(text) != want {
				t.Errorf("%q: unusual is %t", text, !want)
			}
		}
	}
}

func TestDocumentsAreCutWhereKubectlCutsThem(t *testing.T) {
	source := NewSource("a: ---\n---#b\nc: |\n  ---\n--- # d\n{\"e\": 1} {\"f\": 2}\n")
	var got []string
	for _, document := range source.Documents() {
		got = append(got, source.Text[document.Start:document.End])
	}
	if diff := cmp.Diff([]string{"a: ---\n", "c: |\n  ---\n", `{"e": 1} `, "{\"f\": 2}\n"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// FuzzSurvey holds each answer about a sound document to the parsers: kubectl takes it, and peeking and masking give what
// a plain parse does.
func FuzzSurvey(f *testing.F) {
	for _, text := range yamlgen.Seeds() {
		f.Add(text)
	}
	f.Fuzz(answersAsTheParsers)
}

func TestMutatedTextsGetTheParsersAnswers(t *testing.T) {
	for seed := range *mutants {
		answersAsTheParsers(t, yamlgen.Mutant(seed))
	}
}

func answersAsTheParsers(t *testing.T, text string) {
	if !utf8.ValidString(text) {
		return
	}
	source := NewSource(text)
	for _, document := range source.Documents() {
		s := segmentOf(text[document.Start:document.End])
		if !s.Survey(nil).Sound {
			continue
		}
		if _, err := yamlgen.Decode(s.Text); err != nil && s.Form != JSON {
			t.Fatalf("%q is sound, but kubectl says: %v", s.Text, err)
		}
		if whole, err := yaml.Parse(s.Text); err == nil && !s.unusual {
			checkPaths(t, s, whole.YNode(), nil)
		}
	}
}

func checkPaths(t *testing.T, s *Segment, n *yaml.Node, parent []string) {
	t.Helper()
	if field, certain := s.Peek(append(parent, "no such key")...); certain && field.Found {
		t.Fatalf("found an absent key below %q in %q", parent, s.Text)
	}
	for key, value := range yamlnode.Entries(n) {
		path := slices.Concat(parent, []string{key.Value})
		if field, certain := s.Peek(path...); certain && (!field.Found || field.Text != "" && field.Text != yamlnode.Text(value)) {
			t.Fatalf("peeked %+v at %q in %q", field, path, s.Text)
		}
		mask := &Mask{}
		mask.Include(path...)
		masked, _ := s.Masked(mask)
		root, err := yaml.Parse(masked)
		if err != nil {
			t.Fatalf("%v in %q, which is %q masked for %q", err, masked, s.Text, path)
		}
		got := yamlnode.Get(root.YNode(), path...)
		if !yamlnode.Equal(got, value) || !yamlnode.IsNull(value) && (got.Line != value.Line || got.Column != value.Column) {
			t.Fatalf("%q differs in %q, which is %q masked", path, masked, s.Text)
		}
		checkPaths(t, s, value, path)
	}
}

func TestOnlyKeepsEachItemOfAList(t *testing.T) {
	mask := &Mask{}
	mask.Reach("l").Only("name")
	got, _ := segmentOf("l:\n- args:\n  - a\n  env: b\n  name: c\n- args: [d]\n  env: e\n  name: f\n").Masked(mask)
	if diff := cmp.Diff("l:\n- args:\n\n\n  name: c\n- args: [ ]\n\n  name: f\n", got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
