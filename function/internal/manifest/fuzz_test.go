package manifest

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"podmeta.dev/podmeta/internal/yamlgen"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// hasOneReading rules out text that the parser reads differently as a stream and document by document, as kubectl does.
func hasOneReading(text string) bool {
	return utf8.ValidString(text) && !strings.Contains(strings.TrimPrefix(text, byteOrderMark), byteOrderMark)
}

// FuzzReader holds the reader to a plain parse: the same resources, whether it skims them or parses them.
func FuzzReader(f *testing.F) {
	for _, text := range seedTexts() {
		f.Add(text)
	}
	f.Fuzz(readsAsAPlainParse)
}

func readsAsAPlainParse(t *testing.T, text string) {
	if !hasOneReading(text) {
		return
	}
	files := mustRead(t, text)
	objects, trees, faults := parseAll(files, nil)
	if out := written(t, files, Patch{}); out != text {
		t.Fatalf("an empty patch gave %q", out)
	}
	// Leaving text out of focus must not hide that it is broken. Only the parser looks for control characters.
	mask := &FieldMask{}
	mask.Reach("m").Only("a")
	_, _, blurredFaults := parseAll(files, mask)
	if len(blurredFaults) != len(faults) && !json.Valid([]byte(text)) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) && !strings.ContainsRune("\t\r\n", r) }) {
		t.Fatalf("the faults are %v, but with a focus %v, in %q", faults, blurredFaults, text)
	}
	documents, err := plainParse(text)
	want, plain := resourcesIn(documents, nil)
	if err != nil || !plain {
		return
	}
	if len(faults) > 0 || len(objects) != len(want) {
		t.Fatalf("want %d resources, got %d, with the faults %v, in %q", len(want), len(objects), faults, text)
	}
	for i, o := range objects {
		got, _ := valueOf(trees[i].Root)
		if diff := cmp.Diff(want[i], got); diff != "" || o.APIVersion+" "+o.Kind != want[i]["apiVersion"].(string)+" "+want[i]["kind"].(string) {
			t.Fatalf("resource %d, skimmed as %q (-want +got):\n%s\nin %q", i, o.Kind, diff, text)
		}
	}
}

// FuzzWriter makes edits at any depth of any text, and holds the output to the same edits on plain values.
func FuzzWriter(f *testing.F) {
	for i, text := range seedTexts() {
		f.Add(text, uint64(i))
	}
	f.Fuzz(writesAsPlainEdits)
}

func writesAsPlainEdits(t *testing.T, text string, seed uint64) {
	want, err := plainParse(text)
	resources, plain := resourcesIn(want, nil)
	if err != nil || !plain || !hasOneReading(text) {
		return
	}
	files := mustRead(t, text)
	objects, _ := Objects(files)
	if len(objects) != len(resources) {
		t.Fatalf("want %d resources, got %d", len(resources), len(objects))
	}
	r := rand.New(rand.NewPCG(seed, 0)) //nolint:gosec // Seeded on purpose.
	var patch Patch
	for i, o := range objects {
		edits := randomEdits(r, resources[i])
		var paths []yamlnode.Path
		focus := &FieldMask{}
		for _, edit := range edits {
			paths = append(paths, edit.Path)
			var keys []string
			for _, step := range edit.Path {
				if !step.InList {
					keys = append(keys, step.Key)
				}
			}
			focus.Include(keys...)
		}
		for _, key := range shuffledKeys(r, resources[i]) {
			focus.Reach(key).Only("a")
		}
		tree, err := o.Parse(focus)
		if err != nil {
			t.Fatalf("%v, with a mask for %v, in %q", err, paths, text)
		}
		patch.Edits = append(patch.Edits, tree.Plan(edits...))
	}
	out := written(t, files, patch)
	got, err := plainParse(out)
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Fatalf("%v (-want +got):\n%s\nedits: %+v\ninput:  %q\noutput: %q", err, diff, patch.Edits, text, out)
	}
}

// randomEdits changes up to two maps below one parent, in the resource's values, and returns the edits that do the same.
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
		if !isMap && parent[key] != nil || len(edits) == 2 || r.IntN(3) == 0 ||
			slices.ContainsFunc(edits, func(e Edit) bool { return e.Path[len(path)].Key == key }) {
			continue
		}
		edit := Edit{Path: path.Key(key)}
		after := map[string]any{}
		maps.Copy(after, values)
		for _, name := range append(shuffledKeys(r, values), "added") {
			switch _, held := values[name]; r.IntN(3) {
			case 0:
				value := yamlgen.Texts[r.IntN(len(yamlgen.Texts))]
				after[name], edit.Set = value, append(edit.Set, Entry{name, value})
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
		if edits, parent[key] = append(edits, edit), after; len(after) == 0 {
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
