package manifest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const typeLines = "apiVersion: v1\nkind: A\n"

// The fuzzers prove the values. These cases pin what people see in a diff.
func TestEditsSuitTheTextAroundThem(t *testing.T) {
	for name, c := range map[string]struct{ in, want string }{
		"the file's indentation": {
			"t:\n    metadata:\n        name: a # kept\n\n    spec: {}\n",
			"t:\n    metadata:\n        name: a # kept\n        labels:\n            env: \"on\"\n\n    spec: {}\n",
		},
		"metadata goes before spec": {
			"t:\n  spec: {}\n",
			"t:\n  metadata:\n    labels:\n      env: \"on\"\n  spec: {}\n",
		},
		"an empty map becomes a block, and keeps its comment": {
			"t:\n  metadata:\n    labels: {} # none\n",
			"t:\n  metadata:\n    labels: # none\n      env: \"on\"\n",
		},
		"a value changes in place, and a removed key takes only its line": {
			"t:\n  metadata:\n    labels:\n      # why\n      old: x\n      env:   dev # stage\n",
			"t:\n  metadata:\n    labels:\n      # why\n      env:   \"on\" # stage\n",
		},
		"flow stays flow": {
			"t: {metadata: {labels: {a: b, old: x}}}\n",
			"t: {metadata: {labels: {a: b, env: \"on\"}}}\n",
		},
		"comments in a flow map stay with their keys": {
			"t: {metadata: {labels: {\n  old: x, # gone\n  # about a\n  a: b, # kept\n  }}}\n",
			"t: {metadata: {labels: {\n  # about a\n  a: b, # kept\n  env: \"on\",\n  }}}\n",
		},
		"a flow map without a final comma gains none": {
			"t: {metadata: {labels: {\n  env: \"on\", # kept\n  old: x # gone\n  }}}\n",
			"t: {metadata: {labels: {\n  env: \"on\" # kept\n  }}}\n",
		},
		"a merge key stays where it can": {
			"b: &b {a: b}\nt:\n  metadata:\n    labels:\n      <<: *b\n",
			"b: &b {a: b}\nt:\n  metadata:\n    labels:\n      <<: *b\n      env: \"on\"\n",
		},
		"an alias is written out without the host's keys": {
			"b: &b {a: 1.10, config.kubernetes.io/path: x}\nt:\n  metadata:\n    labels: *b\n",
			"b: &b {a: 1.10, config.kubernetes.io/path: x}\nt:\n  metadata:\n    labels:\n      a: 1.10\n      env: \"on\"\n",
		},
		"a block scalar takes in nothing that followed a removed key": {
			"t:\n  metadata:\n    labels:\n      env: \"on\"\n      a: |+\n        b\n      old: x\n\n        # c\n  spec: {}\n",
			"t:\n  metadata:\n    labels:\n      env: \"on\"\n      a: |+\n        b\n  spec: {}\n",
		},
		"a block scalar at the very end gains no line end": {
			"t:\n  metadata:\n    labels:\n      a: |\n        b",
			"t:\n  metadata:\n    labels:\n      env: \"on\"\n      a: |\n        b",
		},
	} {
		t.Run(name, func(t *testing.T) {
			edit := Edit{Path: yamlnode.Keys("t", "metadata", "labels"), Set: []meta.Entry{{Name: "env", Value: "on"}}}
			if strings.Contains(c.in, "old") {
				edit.Remove = []string{"old"}
			}
			mask := &FieldMask{}
			mask.ReachPath(edit.Path).Include()
			for _, mask := range []*FieldMask{nil, mask} {
				const head = typeLines + "unread: [a]\n"
				files := mustRead(t, head+c.in)
				_, trees, faults := parseAll(files, mask)
				if faults != nil {
					t.Fatal(faults)
				}
				if diff := cmp.Diff(head+c.want, written(t, files, Patch{Edits: []PlannedEdits{trees[0].Plan(edit)}})); diff != "" {
					t.Errorf("masked is %t (-want +got):\n%s", mask != nil, diff)
				}
			}
		})
	}
}

func TestJSONStaysJSON(t *testing.T) {
	const in = "{\n\t\"apiVersion\": \"apps\\/v1\",\n\t\"kind\": \"A\",\n\t\"m\": {\n\t\t\"a\": \"\\ud83d\\ude42\"\n\t}\n}\n"
	files := mustRead(t, in+in)
	objects, trees, _ := parseAll(files, nil)
	if got := yamlnode.Text(trees[1].Root, "m", "a"); got != "🙂" || objects[1].APIVersion != "apps/v1" {
		t.Errorf("read %q of %s", got, objects[1].APIVersion)
	}
	got := written(t, files, Patch{Edits: []PlannedEdits{trees[1].Plan(Edit{Path: yamlnode.Keys("m", "labels"), Set: []meta.Entry{{Name: "env", Value: "prod"}}})}})
	want := in + strings.Replace(in, "\"\n\t}", "\",\n\t\t\"labels\": {\n\t\t\t\"env\": \"prod\"\n\t\t}\n\t}", 1)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestJSONStringsAreReadAsJSON(t *testing.T) {
	for _, text := range []string{"a\u0085 b", "a\u2028 b", "\x7f\u0092\uFEFF", `\\u0041\u00e9\/\"`} {
		in := fmt.Sprintf(`{"kind": "A", "%s": ["%s"], "m": {"a": "b"}}`, text, text)
		var want string
		if err := json.Unmarshal([]byte(`"`+text+`"`), &want); err != nil {
			t.Fatal(err)
		}
		files := mustRead(t, in)
		_, trees, faults := parseAll(files, nil)
		if faults != nil || !slices.Equal(yamlnode.Texts(trees[0].Root, want), []string{want}) {
			t.Fatalf("%q is misread: %v", in, faults)
		}
		got := written(t, files, Patch{Edits: []PlannedEdits{trees[0].Plan(Edit{Path: yamlnode.Keys("m"), Set: []meta.Entry{{Name: "a", Value: "c"}}})}})
		if diff := cmp.Diff(strings.Replace(in, `"b"`, `"c"`, 1), got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestAnItemOfAnIndentedJSONListIsJSON(t *testing.T) {
	files := mustRead(t, "{\n  \"kind\": \"A\",\n  \"l\": [\n    {\n      \"a\": 1\n    }\n  ]\n}\n")
	_, trees, _ := parseAll(files, nil)
	edit := Edit{Path: yamlnode.Keys("l"), AddItems: []*yaml.Node{yamlnode.Map(yamlnode.TextField("b", "c"))}}
	if got := written(t, files, Patch{Edits: []PlannedEdits{trees[0].Plan(edit)}}); !json.Valid([]byte(got)) || !strings.Contains(got, `"b": "c"`) {
		t.Errorf("got %s", got)
	}
}

func TestResourcesAreDroppedAndAdded(t *testing.T) {
	item := func(kind string) string { return "apiVersion: v1\n  kind: " + kind + "\n" }
	json := func(kind string) string { return `{"apiVersion": "v1", "kind": "` + kind + `"}` }
	for name, c := range map[string]struct{ in, want string }{
		"block": {"kind: ResourceList\nitems:\n- " + item("A") + "- " + item("Old"), "kind: ResourceList\nresults: []\nitems:\n- " + item("A") + "- " + item("New")},
		"parsed whole": {
			"items:\n- x: &x 1\n  " + item("A") + "- " + item("Old") + "kind: ResourceList\nx: *x\n",
			"items:\n- x: &x 1\n  " + item("A") + "- " + item("New") + "kind: ResourceList\nx: *x\nresults: []\n",
		},
		"JSON": {
			`{"items": [` + json("Old") + ", " + json("A") + `], "kind": "ResourceList"}`,
			`{"items": [` + json("A") + ", " + json("New") + `], "kind": "ResourceList", "results": []}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			list, fault := mustRead(t, c.in)[0].AsResourceList()
			if fault != nil {
				t.Fatal(fault)
			}
			patch := Patch{Add: []*yaml.Node{yamlnode.Map(yamlnode.TextField("apiVersion", "v1"), yamlnode.TextField("kind", "New"))}}
			objects, _ := Objects(list)
			for _, o := range objects {
				if o.Kind == "Old" {
					patch.Drop = append(patch.Drop, o)
				}
			}
			var out strings.Builder
			if err := list.Write(&out, patch, yamlnode.List()); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, out.String()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestFilesJoinIntoOneStream(t *testing.T) {
	var files Files
	for _, text := range []string{`{"a": 1}` + "\n" + `{"b": 2}`, yamlscan.ByteOrderMark + "c: 3", "# only a comment\n", "---\nd: |\n  e\n", "  # f\n---\ng: 4\n"} {
		files = append(files, mustRead(t, text)...)
	}
	want := "---\n{\"a\": 1}\n---\n{\"b\": 2}\n---\nc: 3\n# only a comment\n---\nd: |\n  e\n---\n  # f\n---\ng: 4\n"
	if diff := cmp.Diff(want, written(t, files, Patch{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAResourceThatIsDroppedAndAddedIsUpdatedInPlace(t *testing.T) {
	const resource, item = "# mine\r\nkind: A\r\nmetadata:\r\n  name: a\r\nk: old # why\r\n", "kind: List\nitems:\n- {kind: A, metadata: {name: a}, k: old}\n"
	fresh := yamlnode.Map(yamlnode.TextField("kind", "A"), yamlnode.MapField("metadata", yamlnode.TextField("name", "a")), yamlnode.TextField("k", "new"))
	for _, text := range []string{yamlscan.ByteOrderMark + resource + "---\r\nkind: B\r\n", item} {
		files := mustRead(t, text)
		objects, _ := Objects(files)
		patch := Patch{Drop: objects[:1], Add: []*yaml.Node{fresh}}
		if diff := cmp.Diff(strings.Replace(text, "old", "new", 1), written(t, files, patch)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
		if changes, added := files.Changes(patch); len(changes[0]) != 1 || added != "" {
			t.Errorf("the changes are %v and %q", changes, added)
		}
	}
}
