package fieldpath_test

import (
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const resource = `apiVersion: v1
kind: A
labels:
  a.b/c: dotted
  log.level: info
  log.file:
  size: "1"
steps:
- type: job
  name: first
- type: job@v1
  name: second
-
- name: third
groups:
  small:
    name: s
  count: 2
same:
  k: v
  k: v
other:
  k: v
  k: w
`

// describe lists each site as path=value, or as its error.
func describe(sites []fieldpath.Site) string {
	var texts []string
	for _, site := range sites {
		switch {
		case site.Err != nil:
			texts = append(texts, "error: "+site.Err.Error())
		case site.Duplicate != nil:
			texts = append(texts, "duplicate: "+site.Duplicate.Error())
		case site.Node != nil:
			texts = append(texts, site.Path.String()+"="+yamlnode.Text(site.Node))
		}
	}
	return strings.Join(texts, " ")
}

func TestWhereAPathLeads(t *testing.T) {
	root := fieldpath.Site{Node: yaml.MustParse(resource).YNode()}
	for path, want := range map[string]string{
		"kind":                       "kind=A",
		"labels[a.b/c]":              "labels[a.b/c]=dotted",
		"labels[log.*]":              "labels[log.level]=info",
		"steps[1].name":              "steps[1].name=second",
		"steps[9].name":              "",
		"steps[].name":               "steps[0].name=first steps[1].name=second steps[3].name=third",
		"steps[type=job].name":       "steps[0].name=first",
		"steps[type=job|job@*].name": "steps[0].name=first steps[1].name=second",
		"steps[type!=job*].name":     "steps[3].name=third",
		"groups.*.name":              "groups.small.name=s",
		"absent.name":                "",
		"kind.name":                  "error: kind must be a map, but is a single value; check its indentation and its dashes",
		"groups[]":                   "error: groups must be a list, but is a map; check its indentation and its dashes",
		"same.k":                     `duplicate: same has the key "k" twice, with the same value; keep one`,
		"other.k":                    `error: other has the key "k" twice, with different values; keep one`,
	} {
		if got := describe(fieldpath.MustParse(path).Follow(root)); got != want {
			t.Errorf("%s leads to %q, want %q", path, got, want)
		}
	}
}

func TestBadPathsAreRefused(t *testing.T) {
	for _, path := range []string{"", "a..b", "a.", "$.a", "a b", "a[", "a[=b]", "a[b=]", "a[]b", "[0]", "a['b']", "a*", "\xff"} {
		if _, err := fieldpath.Parse(path); err == nil {
			t.Errorf("%q is accepted", path)
		}
	}
}

// FuzzMask holds a parse with only a path in its mask to a parse of the whole resource.
func FuzzMask(f *testing.F) {
	for _, path := range []string{".", "labels[log.*]", "steps[type!=a|b*].name", "groups.*", "steps[0]", "same.k"} {
		f.Add(path)
	}
	file, _ := manifest.Read("input", strings.NewReader(resource))
	objects, _ := manifest.Objects(manifest.Files{file})
	f.Fuzz(func(t *testing.T, path string) {
		pattern, err := fieldpath.Parse(path)
		if err != nil {
			return
		}
		mask := &manifest.FieldMask{}
		pattern.Reach(mask).Include()
		masked, _ := objects[0].Parse(mask.Narrow())
		whole, _ := objects[0].Parse(nil)
		got, want := yamlnode.List(pattern.Nodes(masked.Root)...), yamlnode.List(pattern.Nodes(whole.Root)...)
		if !yamlnode.Equal(got, want) {
			t.Errorf("%q leads to %d nodes under its mask, and to %d others without", path, len(got.Content), len(want.Content))
		}
	})
}
