package yamledit

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlgen"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// checkEdits holds the text to the wanted one, and the edited tree to what kubectl reads in that text.
func checkEdits(t *testing.T, in, want string, edit func(*Edits)) {
	t.Helper()
	source := yamlscan.NewSource(in)
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(in), &document); err != nil {
		t.Fatal(err)
	}
	parsed := &Parsed{Segment: yamlscan.Segment{Source: source, Form: yamlscan.FormOf(source)}, Root: document.Content[0], Aliased: true}
	var edits Edits
	edit(&edits)
	if diff := cmp.Diff(want, Changed(in, Changes(&source, Editor{}.Splices(parsed, &edits)))); diff != "" {
		t.Errorf("the text of %q (-want +got):\n%s", in, diff)
	}

	Editor{}.Apply(parsed, &edits)
	wantValues, err := yamlgen.Decode(want)
	gotValues, _ := yamlgen.Decode(Document(yamlnode.Copy(parsed.Root, func(string) bool { return false }), "\n"))
	if diff := cmp.Diff(wantValues, gotValues); err != nil || diff != "" {
		t.Errorf("the tree of %q: %v (-want +got):\n%s", in, err, diff)
	}
}

func TestAnEditWinsOverEveryOtherSourceOfItsKey(t *testing.T) {
	for in, want := range map[string]string{
		"m:\n  a: x\n  b: x\n  a: x\n":                    "m:\n  a: new\n  b: x\n  a: new\n",
		"m: {a: x}\nm: {a: x}\n":                          "m: {a: new}\nm: {a: new}\n",
		"m: {a: x}\nm: {b: x}\n":                          "m: {a: new}\nm: {b: x, a: new}\n",
		"c: &c {a: x}\nm: {a: z, <<: *c}\n":               "c: &c {a: x}\nm: {<<: *c, a: new}\n",
		"c: &c {m: {b: x}}\nm: {lost: x}\n<<: *c\n":       "c: &c {m: {b: x}}\n<<: *c\nm:\n  b: x\n  a: new\n",
		"m:\n  <<:\n    b: x\n    a: |\n      never ends": "m:\n  b: x\n  a: new",
		"? m\t# note\n":                                   "? m\n: # note\n  a: new\n",
	} {
		checkEdits(t, in, want, func(e *Edits) { e.Key("m").Key("a").Set(yamlnode.String("new")) })
	}
}

func TestARemovedKeyDoesNotShowAgain(t *testing.T) {
	for in, want := range map[string]string{
		"m:\n  a: x\n  b: x\n  a: x\n":                  "m:\n  b: x\n",
		"k: v\nm: {b: x}\nm: {a: x}\n":                  "k: v\n",
		"c: &c {a: x, b: x}\nm: {b: z, <<: *c, d: z}\n": "c: &c {a: x, b: x}\nm: {d: z, b: x}\n",
	} {
		checkEdits(t, in, want, func(e *Edits) {
			e.Key("m").Key("a").Remove()
			e.Key("m").RemoveIfEmpty()
		})
	}
}

func script(text string) *yaml.Node {
	literal := &yaml.Node{Kind: yaml.ScalarNode, Tag: yaml.NodeTagString, Style: yaml.LiteralStyle, Value: text}
	return yamlnode.Map(yamlnode.TextField("name", "own"), yamlnode.Field{Key: "run", Value: literal})
}

func TestAnItemIsAppended(t *testing.T) {
	const block, quoted = "  - name: own\n    run: |\n      a:\n\n        b\n", `"a:\n\n  b\n"`
	for in, want := range map[string]string{
		"k: v\n":                          "k: v\nm:\n  l:\n" + block,
		"m:\n  l: [] # none\n":            "m:\n  l: # none\n" + block,
		"m:\n  l:\n  - x\n\n  # k\n":      "m:\n  l:\n  - x\n" + block + "\n  # k\n",
		"m:\n  l:\n  - x":                 "m:\n  l:\n  - x\n" + block,
		"m:\n  l:\n  - x\n      # deep\n": "m:\n  l:\n  - x\n  - name: own\n    run: " + quoted + "\n      # deep\n",
		"m: {l: [x]}\n":                   "m: {l: [x, {name: own, run: " + quoted + "}]}\n",
		`{"m": {"l": ["x"]}}`:             `{"m": {"l": ["x", {"name": "own", "run": ` + quoted + `}]}}`,
	} {
		checkEdits(t, in, want, func(e *Edits) { e.Key("m").Key("l").Append(script("a:\n\n  b\n")) })
	}
}

func TestAnUpdatedItemKeepsWhatDoesNotChange(t *testing.T) {
	for in, want := range map[string]string{
		"l:\n- name: 'own' # mine\n  run: |\n    old\n  extra: x\n": "l:\n- name: 'own' # mine\n  run: |\n    a\n    b\n",
		"l:\n- name: own\n  run: old # why\n":                       "l:\n- name: own\n  run: \"a\\nb\\n\" # why\n",
		"l:\n- name: own\n  run: old":                               "l:\n- name: own\n  run: \"a\\nb\\n\"",
		"l:\r\n-\r\n- x\r\n":                                        "l:\r\n- name: own\r\n  run: |\r\n    a\r\n    b\r\n- x\r\n",
	} {
		checkEdits(t, in, want, func(e *Edits) { e.Key("l").Item(0).Update(script("a\nb\n")) })
	}
}

func TestAnEmptiedListGoes(t *testing.T) {
	for in, want := range map[string]string{"l:\n- a: b\n- c\n": "l:\n- c\n", "k: v\nl:\n- a: b\n": "k: v\n"} {
		checkEdits(t, in, want, func(e *Edits) {
			e.Key("l").Item(0).Remove()
			e.Key("l").RemoveIfEmpty()
		})
	}
}
