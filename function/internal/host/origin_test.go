package host

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/resid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
)

const (
	workload = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}}}}\n"
	fragment = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2}\n"
)

// origins are those of an input's Deployments.
func origins(t *testing.T, input manifest.Input) []*Origin {
	t.Helper()
	h, _, objects, errs := Open(input, []*config.Config{{}})
	if errs != nil {
		t.Fatal(errs)
	}
	var all []*Origin
	for _, o := range objects {
		if o.Kind == "Deployment" {
			tree, err := o.Parse(nil)
			if err != nil {
				t.Fatal(err)
			}
			var annotations []meta.Entry
			for name, value := range yaml.NewRNode(tree.Root).GetAnnotations() {
				annotations = append(annotations, meta.Entry{Name: name, Value: value})
			}
			all = append(all, h.Origin(o, meta.Sort(annotations)))
		}
	}
	if all == nil {
		t.Fatal("the input has no Deployment")
	}
	return all
}

func fileOf(t *testing.T, name, text string) *manifest.File {
	t.Helper()
	file, err := manifest.Read(name, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// commandInput reads the files that are called web.yaml, as a command that is given the path does.
func commandInput(t *testing.T, path string) Disk {
	t.Helper()
	input := Disk{Found: folder.Find([]string{path}, nil)}
	for _, f := range input.Found.Files {
		if text, err := os.ReadFile(f.Path); err == nil && filepath.Base(f.Path) == "web.yaml" {
			input.Files = append(input.Files, fileOf(t, f.Path, string(text)))
		}
	}
	return input
}

func resourceList(t *testing.T, items ...string) manifest.Input {
	t.Helper()
	list, err := fileOf(t, "", "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n- "+strings.Join(items, "\n- ")).AsResourceList()
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// deployment is an item with annotations.
func deployment(annotations string) string {
	return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, annotations: {" + annotations + "}}, spec: {selector: {}}}"
}

// describe says whether a resource is a patch, and of what.
func describe(p *Patch) string {
	switch {
	case p == nil:
		return "workload"
	case p.Entries[0].Target == nil:
		return "patch"
	}
	return "patch of " + p.Entries[0].Target.Name
}

func TestPatchesOnDisk(t *testing.T) {
	const transformer = "{apiVersion: builtin, metadata: {name: t}, kind: "
	tests := []struct {
		name, kustomization string
		// files go beside the kustomization, and may replace p/web.yaml.
		files map[string]string
		want  string
	}{
		{"patches", "patches: [{path: p/web.yaml}]", nil, "patch"},
		{"a target", "patches: [{path: ./p//web.yaml, target: {name: api}}]", nil, "patch of api"},
		{"patchesStrategicMerge", "patchesStrategicMerge: [p/web.yaml, 'kind: Deployment']", nil, "patch"},
		{"patchesJson6902", "patchesJson6902: [{path: p/web.yaml, target: {name: api}}]", nil, "patch of api"},
		{"the old form of patches", "patches: [p/web.yaml]", nil, "patch"},
		{"a Component", "components: [p]", map[string]string{"p/kustomization.yml": "kind: Component\npatches: [{path: web.yaml}]"}, "patch"},
		{"a PatchTransformer", "transformers: [t/t.yaml]", map[string]string{
			"t/t.yaml": transformer + "PatchTransformer, path: p/web.yaml, target: {name: api}}"}, "patch of api"},
		{"a PatchTransformer in a folder", "transformers: [t]", map[string]string{
			"t/Kustomization": "resources: [t.yaml]", "t/t.yaml": transformer + "PatchTransformer, path: p/web.yaml}"}, "patch"},
		{"an inline transformer", "transformers: ['" + transformer + "PatchStrategicMergeTransformer, paths: [p/web.yaml]}']", nil, "patch"},
		{"fields that kustomize refuses", "future: 1\nnamespace: a\nnamespace: b\nimages: 3\npatches: [{path: p/web.yaml}]", nil, "patch"},
		{"an entry that is commented out", "namespace: a\n#patches: [{path: p/web.yaml}]", map[string]string{"p/web.yaml": fragment}, "patch"},

		{"a file that is not listed", "patches: [{path: web.yaml}, {patch: 'kind: Deployment'}]", nil, "workload"},
		{"a resource that gets its selector from kustomize", "resources: [p/web.yaml]", map[string]string{"p/web.yaml": fragment}, "workload"},
		{"a patch that is also a resource", "patches: [{path: p/web.yaml}]", map[string]string{"p/kustomization.yaml": "bases: [web.yaml]"}, "workload"},
		{"another plugin's path", "transformers: ['{apiVersion: example.com/v1, kind: PatchTransformer, path: p/web.yaml}']", nil, "workload"},
		{"a kustomization that is not YAML", "patches: [{path: p/web.yaml}", map[string]string{"p/web.yaml": fragment}, "workload"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			files := map[string]string{"repo/kustomization.yaml": test.kustomization, "repo/p/web.yaml": workload}
			for name, text := range test.files {
				files["repo/"+name] = text
			}
			dir := folderOf(t, files)
			if err := os.Symlink(filepath.Join(dir, "repo/p"), filepath.Join(dir, "link")); err != nil {
				t.Fatal(err)
			}
			for _, run := range [][2]string{{"repo", "."}, {"repo", "p/web.yaml"}, {"repo/p", "web.yaml"}, {".", "link"}, {"link", "../p"}, {"link", dir}} {
				t.Chdir(filepath.Join(dir, run[0]))
				if got := describe(origins(t, commandInput(t, run[1]))[0].Patch); got != test.want {
					t.Errorf("in %s, %s has a %s, want a %s", run[0], run[1], got, test.want)
				}
			}
		})
	}
}

func TestTarget(t *testing.T) {
	web := Candidate{
		ResId: resid.ResId{Gvk: resid.Gvk{Kind: "Deployment"}, Name: "web", Namespace: "shop"},
		Set:   meta.Set{{{Name: "app", Value: "web"}}, {{Name: "note", Value: "x"}}},
	}
	for written, want := range map[string]bool{
		"{name: web}": true, "{kind: Deployment}": true, "{name: 'w.*|api'}": true, "{name: 'we.?x'}": false, "{name: '('}": false,
		"{namespace: 'sh.*', labelSelector: 'app in (web)', annotationSelector: note}": true,
		"{kind: Job}": false, "{namespace: bank}": false, "{name: web, labelSelector: app=api}": false, "{annotationSelector: '!note'}": false,
	} {
		entry, got := PatchEntry{Target: &types.Selector{}}, false
		decodeLeniently(yaml.MustParse(written).YNode(), entry.Target)
		if target := new(Host).TargetOf(entry, resid.ResId{Name: "any"}); target != nil && target.MatchesType(web.Gvk) {
			got, _ = target.Matches(web)
		}
		if got != want {
			t.Errorf("%s: got %t", written, got)
		}
	}
}

func TestPreviousNames(t *testing.T) {
	got := origins(t, resourceList(t, deployment(previousNames+": 'web,b-web,b-web'")))[0]
	if diff := cmp.Diff([]string{"web", "b-web"}, got.PreviousNames); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAPatchOutsideItsKustomizationsFolder(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{"prod/kustomization.yaml": "patches: [{path: ../patches/web.yaml}]", "patches/web.yaml": workload}))
	if origins(t, commandInput(t, "."))[0].Patch == nil {
		t.Error("it was taken for a workload")
	}
}

// Followed by their names, these links would lead to some 2^40 folders.
func TestLinksBackToAKustomizationAreFollowedOnce(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{"kustomization.yaml": "transformers: [a]\nresources: [a, b]\npatches: [{path: a/web.yaml}]", "web.yaml": workload}))
	for _, link := range []string{"a", "b"} {
		if err := os.Symlink(".", link); err != nil {
			t.Fatal(err)
		}
	}
	if origins(t, commandInput(t, "."))[0].Patch == nil {
		t.Error("the patch was taken for a workload")
	}
}

func TestPathStartsAtTheWorkingDirectory(t *testing.T) {
	dir := folderOf(t, map[string]string{"repo/a/web.yaml": workload, "other/web.yaml": workload})
	if err := os.Symlink("repo", filepath.Join(dir, "link")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(dir, "link"))
	for named, want := range map[string]string{
		".": "a/web.yaml", "./a//web.yaml": "a/web.yaml", "../repo": "a/web.yaml", dir + "/repo": "a/web.yaml", dir + "/link/a": "a/web.yaml",
		dir + "/other": "../other/web.yaml",
	} {
		if got := origins(t, commandInput(t, named))[0].Path; got != want {
			t.Errorf("%s has the path %q, want %q", named, got, want)
		}
	}
}

func TestStdinAndKustomizeGiveNoPath(t *testing.T) {
	inputs := map[string]manifest.Input{
		"stdin":      Disk{Files: manifest.Files{fileOf(t, StdinName, workload)}},
		"a function": resourceList(t, deployment(kustomizeID+": x, internal.config.kubernetes.io/path: deployment_web.yaml")),
		"a plugin":   PluginStream{manifest.Files{fileOf(t, "", deployment("config.kubernetes.io/path: deployment_web.yaml"))}},
	}
	for name, input := range inputs {
		if got := origins(t, input)[0].Path; got != "" {
			t.Errorf("%s has the path %q", name, got)
		}
	}
}

func TestKptRenderStartsPathsAtEachSubpackage(t *testing.T) {
	at := func(folder, file string) string {
		return fmt.Sprintf("%s: '%s', internal.config.kubernetes.io/path: %s", packagePath, folder, file)
	}
	for _, folders := range [][2]string{{"/pkg", "/pkg/sub"}, {`C:\pkg`, `C:\pkg\sub`}} {
		var got []string
		for _, origin := range origins(t, resourceList(t,
			deployment(at(folders[1], "web.yaml")), deployment(at(folders[0], "web.yaml")),
			"{patches: [{path: web.yaml}], metadata: {annotations: {"+at(folders[1], "kustomization.yaml")+"}}}",
		)) {
			got = append(got, origin.Path+" is a "+describe(origin.Patch))
		}
		if diff := cmp.Diff([]string{"sub/web.yaml is a patch", "web.yaml is a workload"}, got); diff != "" {
			t.Errorf("in %s (-want +got):\n%s", folders[0], diff)
		}
	}
}

func TestSource(t *testing.T) {
	const template = "shop/templates/web.yaml"
	origin := func(text string) string { return deployment(fmt.Sprintf("%s: %q", kustomizeOrigin, text)) }
	tests := []struct{ name, text, want string }{
		{"Helm's comment", "---\n# Source: " + template + "\n# The chart's own.\n" + workload, template},
		{"CRLF", "---\r\n# Source: " + template + "\r\n" + workload, template},
		{"a List", "# Source: " + template + "\napiVersion: v1\nkind: List\nitems:\n- " + workload, template},
		{"Helm 4's annotation", deployment(helmAnnotation + ": " + template), template},
		{"kustomize's origin", origin("path: ../base/web.yaml\n"), "../base/web.yaml"},
		{"a generator", origin("configuredIn: kustomization.yaml\nconfiguredBy: {kind: HelmChartInflationGenerator}\n"), "kustomization.yaml"},

		{"a remote base", origin("path: web.yaml\nrepo: https://example.com/base\n"), ""},
		{"an origin that is not YAML", origin("path: ["), ""},
		{"the comment of another document", "# Source: " + template + "\n{apiVersion: v1, kind: Secret}\n---\n" + workload, ""},
		{"a comment further down", fragment + "# Source: " + template + "\n", ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := origins(t, manifest.Files{fileOf(t, StdinName, test.text)})[0].Source; got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestAFileInAFolderHasASourceOnlyIfThatExists(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{
		"vendored/web.yaml": "# Source: gone/t.yaml\n" + workload, "out/web.yaml": "# Source: shop/t.yaml\n" + workload, "shop/t.yaml": "",
	}))
	for path, want := range map[string]string{"vendored": "", "vendored/web.yaml": "gone/t.yaml", "out": "shop/t.yaml"} {
		if got := origins(t, commandInput(t, path))[0].Source; got != want {
			t.Errorf("%s has the source %q, want %q", path, got, want)
		}
	}
}
