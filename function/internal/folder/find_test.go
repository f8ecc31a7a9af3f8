package folder_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"podmeta.dev/podmeta/function/internal/folder"
)

// makeTree makes files in a new working directory. Each is "PATH", "PATH: TEXT" or "LINK -> TARGET".
func makeTree(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, file := range files {
		file, target, isLink := strings.Cut(file, " -> ")
		path, text, _ := strings.Cut(file, ": ")
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		if err == nil && isLink {
			err = os.Symlink(target, path)
		} else if err == nil {
			err = os.WriteFile(path, []byte(text), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func describe(found folder.Found) []string {
	var lines []string
	for _, f := range found.Files {
		line := filepath.ToSlash(f.Path)
		if f.Named {
			line += " named"
		}
		if f.Subpackage != "" {
			line += " in " + f.Subpackage
		}
		if f.Err != nil {
			line += ": " + f.Err.Error()
		}
		lines = append(lines, line)
	}
	return append(lines, found.Skipped.Notes()...)
}

func TestFind(t *testing.T) {
	const ignoredOne = "skipped 1 path that a .krmignore lists"
	for _, tc := range []struct {
		name          string
		tree          []string
		in            string
		paths, config string
		want          []string
	}{
		{
			name: "manifests at any depth, but for hidden ones", paths: ".",
			tree: []string{"a.yaml", "b/c.YML", "b/d.json", "b/README.md", ".e.yaml", ".git/f.yaml"},
			want: []string{"a.yaml", "b/c.YML", "b/d.json"},
		},
		{
			name: "linked folders once each, even in a circle", paths: "app",
			tree: []string{"app/a.yaml", "base/b.yaml", "app/base -> ../base", "app/too -> ../base", "base/loop -> ../app"},
			want: []string{"app/a.yaml", "app/base/b.yaml"},
		},
		{
			name: "a file goes by its own name rather than a link's", paths: ".",
			tree: []string{"a -> z", "b.yaml -> z/web.yaml", "z/web.yaml"},
			want: []string{"z/web.yaml"},
		},
		{
			name: "a file with several paths", paths: "z ./z/web.yaml link.yaml z/../z/web.yaml - -",
			tree: []string{"z/web.yaml", "link.yaml -> z/web.yaml"},
			want: []string{"z/web.yaml named", "- named"},
		},
		{
			name: "broken links", paths: ".",
			tree: []string{"a.yaml -> gone", "out -> gone", "self -> self"},
			want: []string{"a.yaml", "skipped 2 broken links (out, self)"},
		},
		{
			name: "a chart's templates and subcharts", paths: ".",
			tree: []string{"shop/Chart.yaml", "shop/templates/a.yaml", "shop/charts/db/b.yaml", "shop/crds/c.yaml", "templates/d.yaml"},
			want: []string{
				"shop/Chart.yaml", "shop/crds/c.yaml", "templates/d.yaml",
				"skipped the templates of 1 Helm chart (shop): render charts with `helm template` and pipe them in",
			},
		},
		{
			name: "a .krmignore as Windows saves it, in any folder", paths: ".",
			tree: []string{"app/.krmignore: \ufeffold/\r\n", "app/old/a.yaml", "app/b.yaml", "old/c.yaml"},
			want: []string{"app/b.yaml", "old/c.yaml", ignoredOne},
		},
		{
			name: "a .krmignore above a folder that is named", paths: "apps/shop",
			tree: []string{".krmignore: /apps/shop/a.yaml", "apps/shop/a.yaml", "apps/shop/b.yaml"},
			want: []string{"apps/shop/b.yaml", ignoredOne},
		},
		{
			name: "a .krmignore that lists a folder around a file that is named", paths: "apps/old/deep/a.yaml b.yaml",
			tree: []string{"apps/.krmignore: old/", "apps/old/deep/a.yaml", "b.yaml"},
			want: []string{"b.yaml named", ignoredOne},
		},
		{
			name: "a .krmignore above the working directory", in: "apps", paths: "a.yaml",
			tree: []string{".krmignore: a.yaml", "apps/a.yaml"},
			want: []string{"a.yaml named"},
		},
		{
			name: "a .krmignore on the way to another folder", in: "dev", paths: "../prod/a.yaml",
			tree: []string{"dev/b.yaml", "prod/.krmignore: a.yaml", "prod/a.yaml"},
			want: []string{ignoredOne},
		},
		{
			name: "a package is free of the .krmignore around it", paths: "listed .",
			tree: []string{".krmignore: a.yaml\nlisted/", "sub/Kptfile", "sub/a.yaml", "listed/Kptfile", "listed/a.yaml"},
			want: []string{"listed/a.yaml", "sub/a.yaml in sub", ignoredOne},
		},
		{
			name: "a broken .krmignore is reported once", paths: "a.yaml .",
			tree: []string{".krmignore: !", "a.yaml"},
			want: []string{`.krmignore: a pattern has no name in it, like "/" or "!"`, "a.yaml named"},
		},
		{
			name: "a .krmignore that is no file", paths: ".",
			tree: []string{".krmignore/a.yaml"},
			want: []string{".krmignore: it is not a regular file"},
		},
		{
			name: "a subpackage that is named before the folder around it", paths: "pkg/z/b.yaml pkg/y pkg",
			tree: []string{"pkg/a.yaml", "pkg/y/Kptfile", "pkg/y/c.yaml", "pkg/z/Kptfile", "pkg/z/b.yaml"},
			want: []string{"pkg/z/b.yaml named in pkg/z", "pkg/y/c.yaml in pkg/y", "pkg/a.yaml"},
		},
		{
			name: "the package that holds the config is no subpackage", paths: ".", config: "own/podmeta.yaml",
			tree: []string{"own/Kptfile", "own/podmeta.yaml", "own/sub/Kptfile", "own/sub/deep/a.yaml"},
			want: []string{"own/podmeta.yaml", "own/sub/deep/a.yaml in own/sub"},
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			makeTree(t, tc.tree...)
			t.Chdir(filepath.Join(".", tc.in))
			got := describe(folder.Find(strings.Fields(tc.paths), strings.Fields(tc.config)))
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestFindListsTheFolders(t *testing.T) {
	makeTree(t, "app/empty/README.md", "other/a.yaml", "other/b.yaml")
	got := folder.Find([]string{"./app/", "other/a.yaml", "other/b.yaml"}, nil).Folders
	if diff := cmp.Diff([]string{"app", filepath.Join("app", "empty"), "other"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
