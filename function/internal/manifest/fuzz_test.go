package manifest

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlgen"
	"podmeta.dev/podmeta/internal/yamlnode"
)

var mutants = flag.Uint64("mutants", 20_000, "how many mutated texts are tried")

func TestMutatedTextsAreReadAndWrittenAsKubectlSeesThem(t *testing.T) {
	for seed := range *mutants {
		readsAsKubectl(t, yamlgen.Mutant(seed))
		writesWhatKubectlReads(t, yamlgen.Mutant(seed), seed)
	}
}

// FuzzReader holds the reader to kubectl's decoder: the same resources with the same values, or an error from both.
func FuzzReader(f *testing.F) {
	for _, text := range yamlgen.Seeds() {
		f.Add(text)
	}
	f.Fuzz(readsAsKubectl)
}

func readsAsKubectl(t *testing.T, text string) {
	if !utf8.ValidString(text) {
		return
	}
	files := mustRead(t, text)
	objects, trees, errs := parseAll(files, nil)
	if out := written(t, files, Patch{}); out != text {
		t.Fatalf("an empty patch gave %q", out)
	}
	// No text that is left unparsed may hide that it is broken. Valid JSON is not held to YAML's rules.
	hasJSON := slices.ContainsFunc(files[0].documents, func(s *segment) bool { return s.form == yamlscan.JSON })
	if _, unparsedErrs := Objects(files); len(unparsedErrs) != len(errs) && !hasJSON {
		t.Fatalf("the errors are %v, but without parsing %v, in %q", errs, unparsedErrs, text)
	}
	if !hasOneReading(text) {
		return
	}
	documents, err := yamlgen.Decode(text)
	if err != nil {
		if isOneResource(files, objects) && errs == nil && !strings.Contains(text, "\t") {
			t.Fatalf("no error in %q, but kubectl says: %v", text, err)
		}
		return
	}
	want, plain := resourcesIn(documents)
	if !plain || slices.ContainsFunc(errs, isStricter) {
		return
	}
	if len(errs) > 0 || len(objects) != len(want) {
		t.Fatalf("want %d resources, got %d, with the errors %v, in %q", len(want), len(objects), errs, text)
	}
	for i, o := range objects {
		if !reads(trees[i].Root, want[i]) || o.APIVersion != want[i]["apiVersion"] || o.Kind != want[i]["kind"] {
			t.Fatalf("resource %d, a %s %s, is not %v in %q", i, o.APIVersion, o.Kind, want[i], text)
		}
	}
}

// isOneResource reports whether there is nothing else that kubectl could refuse, such as a document without a kind.
func isOneResource(files Files, objects []*Object) bool {
	return len(objects) == 1 && objects[0].APIVersion != "" && objects[0].List == nil && len(files[0].documents) == 1 &&
		!strings.Contains(files[0].Text(), "---#")
}

// isStricter reports whether an error is about something that kubectl drops without a word.
func isStricter(err *Error) bool { return strings.Contains(err.Reason, "twice") }

// FuzzWriter makes edits at any depth of any text, and holds the output to the same edits on what kubectl reads.
func FuzzWriter(f *testing.F) {
	for i, text := range yamlgen.Seeds() {
		f.Add(text, uint64(i))
	}
	f.Fuzz(writesWhatKubectlReads)
}

func writesWhatKubectlReads(t *testing.T, text string, seed uint64) {
	if !hasOneReading(text) {
		return
	}
	want, err := yamlgen.Decode(text)
	resources, plain := resourcesIn(want)
	files := mustRead(t, text)
	objects, errs := Objects(files)
	if err != nil || !plain || errs != nil {
		return
	}
	r := rand.New(rand.NewPCG(seed, 0)) //nolint:gosec // Seeded on purpose.
	var patch Patch
	var all []Edit
	for i, o := range objects {
		edits := randomEdits(r, resources[i])
		mask := &FieldMask{}
		for _, edit := range edits {
			mask.ReachPath(edit.Path).Include()
		}
		for _, key := range shuffledKeys(r, resources[i]) {
			mask.Reach(key).Only("a")
		}
		tree, err := o.Parse(mask)
		if err != nil {
			t.Fatalf("%v, with a mask for %+v, in %q", err, edits, text)
		}
		patch.Edits, all = append(patch.Edits, tree.Plan(edits...)), append(all, edits...)
	}
	out := written(t, files, patch)
	got, err := yamlgen.Decode(out)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Fatalf("%v (-want +got):\n%s\nedits: %+v\ninput:  %q\noutput: %q", err, diff, all, text, out)
	}
}

// randomListEdit drops and adds items, in a list's values, and returns the edit that does the same.
func randomListEdit(r *rand.Rand, items []any) (edit Edit, after []any) {
	for i, item := range items {
		if r.IntN(2) == 0 {
			edit.DropItems = append(edit.DropItems, i)
		} else {
			after = append(after, item)
		}
	}
	for range r.IntN(3) {
		key, text := []string{"a", "b", "m"}[r.IntN(3)], yamlgen.Texts[r.IntN(len(yamlgen.Texts))]
		literal := &yaml.Node{Kind: yaml.ScalarNode, Tag: yaml.NodeTagString, Style: yaml.LiteralStyle, Value: text}
		if r.IntN(3) == 0 {
			edit.AddItems, after = append(edit.AddItems, literal), append(after, text)
		} else {
			edit.AddItems, after = append(edit.AddItems, yamlnode.Map(yamlnode.Field{Key: key, Value: literal})), append(after, map[string]any{key: text})
		}
	}
	return edit, after
}

// randomEdits changes up to two maps or lists below one parent, in the resource's values, and returns the edits that do the same.
func randomEdits(r *rand.Rand, parent map[string]any) []Edit {
	var path yamlnode.Path
	for _, key := range shuffledKeys(r, parent) {
		if deeper, steps := randomMap(r, parent[key], yamlnode.Keys(key)); deeper != nil && r.IntN(4) > 0 {
			parent, path = deeper, steps
			break
		}
	}
	var edits []Edit
	for _, key := range append(shuffledKeys(r, parent), "new", "metadata") {
		values, isMap := parent[key].(map[string]any)
		items, isList := parent[key].([]any)
		if !isMap && !isList && parent[key] != nil || len(edits) == 2 || r.IntN(3) == 0 ||
			slices.ContainsFunc(edits, func(e Edit) bool { return e.Path[len(path)].Key == key }) {
			continue
		}
		if isList || !isMap && r.IntN(4) == 0 {
			if edit, after := randomListEdit(r, items); len(edit.DropItems)+len(edit.AddItems) > 0 {
				edit.Path = path.Key(key)
				edits, parent[key] = append(edits, edit), after
				if len(after) == 0 {
					delete(parent, key)
				}
			}
			continue
		}
		edit := Edit{Path: path.Key(key)}
		after := map[string]any{}
		maps.Copy(after, values)
		for _, name := range append(shuffledKeys(r, values), "added") {
			switch _, held := values[name]; r.IntN(3) {
			case 0:
				value := yamlgen.Texts[r.IntN(len(yamlgen.Texts))]
				after[name], edit.Set = value, append(edit.Set, meta.Entry{Name: name, Value: value})
			case 1:
				if held {
					delete(after, name)
					edit.Remove = append(edit.Remove, name)
				}
			}
		}
		if len(edit.Set)+len(edit.Remove) == 0 {
			continue
		}
		edits, parent[key] = append(edits, edit), after
		if len(after) == 0 {
			delete(parent, key)
		}
	}
	return edits
}

func randomMap(r *rand.Rand, value any, path yamlnode.Path) (map[string]any, yamlnode.Path) {
	switch v := value.(type) {
	case []any:
		if len(v) > 0 {
			i := r.IntN(len(v))
			return randomMap(r, v[i], path.Index(i))
		}
	case map[string]any:
		for _, key := range shuffledKeys(r, v) {
			if deeper, steps := randomMap(r, v[key], path.Key(key)); deeper != nil && r.IntN(2) == 0 {
				return deeper, steps
			}
		}
		return v, path
	}
	return nil, nil
}

func shuffledKeys(r *rand.Rand, values map[string]any) []string {
	keys := slices.Sorted(maps.Keys(values))
	r.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return keys
}
