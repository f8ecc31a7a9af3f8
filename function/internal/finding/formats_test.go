package finding_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/tidwall/gjson"
	"github.com/xeipuuv/gojsonschema"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// awkwardFindings has text that means something to one format or another.
func awkwardFindings() []finding.Finding {
	web := &yaml.ResourceIdentifier{TypeMeta: yaml.TypeMeta{APIVersion: "apps/v1", Kind: "Deployment"}, NameMeta: yaml.NameMeta{Name: "web"}}
	at := manifest.Position{Line: 7, Column: 3}
	return []finding.Finding{
		{Check: config.Summary, Severity: config.Info, Message: "all told"},
		{
			Check: config.MissingKey, Severity: config.Error, Message: "100%0A {0} [a](b)\n::stop", Proposed: new(""),
			Location: finding.Location{Resource: web, File: "a:b, c%#\n.yaml", Position: at},
		},
		{
			Check: config.InvalidValue, Severity: config.Warning, Message: "rendered",
			Location: finding.Location{File: "<stdin>", Position: at, Source: "shop/templates/web.yaml"},
		},
		{Check: config.InvalidInput, Severity: config.Error, Message: "outside", Location: finding.Location{File: "/srv/a b.yaml"}},
		{Check: config.NoMatch, Severity: config.Info, Message: "nowhere"},
	}
}

func TestWriteGitHub(t *testing.T) {
	const want = `::notice title=podmeta summary::all told
::error file=a%3Ab%2C c%25#%0A.yaml,line=7,col=3,title=podmeta missing-key::Deployment web: 100%250A {0} [a](b)\n::stop (a:b, c%25#\n.yaml:7)
::warning file=shop/templates/web.yaml,title=podmeta invalid-value::rendered (<stdin>:7, from shop/templates/web.yaml)
::error file=/srv/a b.yaml,title=podmeta invalid-input::outside
::notice title=podmeta no-match::nowhere
`
	var out strings.Builder
	if err := finding.WriteGitHub(&out, awkwardFindings()); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWriteJSON(t *testing.T) {
	for _, tc := range []struct {
		findings []finding.Finding
		want     string
	}{
		{nil, `{"findings":[]}`},
		{awkwardFindings()[1:3], `{"findings":[` +
			`{"check":"missing-key","severity":"error","message":"100%0A {0} [a](b)\n::stop",` +
			`"resource":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"},"proposedValue":"","file":"a:b, c%#\n.yaml","line":7,"column":3},` +
			`{"check":"invalid-value","severity":"warning","message":"rendered","file":"<stdin>","line":7,"column":3,"source":"shop/templates/web.yaml"}]}`},
	} {
		var out strings.Builder
		if err := finding.WriteJSON(&out, tc.findings); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(tc.want, gjson.Get(out.String(), "@ugly").Raw); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func sarifOf(t *testing.T, findings []finding.Finding) string {
	t.Helper()
	var out strings.Builder
	if err := finding.WriteSARIF(&out, findings, "v1.2.3"); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestWriteSARIF(t *testing.T) {
	report, err := sarif.FromString(sarifOf(t, awkwardFindings()))
	if err != nil {
		t.Fatal(err)
	}
	type result struct {
		Rule, Level, Message, URI string
		Line, Column              int
	}
	var got []result
	for _, r := range report.Runs[0].Results {
		at := r.Locations[0].PhysicalLocation
		each := result{Rule: *report.Runs[0].Tool.Driver.Rules[r.RuleIndex].ID, Level: r.Level, Message: *r.Message.Text, URI: *at.ArtifactLocation.URI}
		if at.Region != nil {
			each.Line, each.Column = *at.Region.StartLine, *at.Region.StartColumn
		}
		got = append(got, each)
	}
	want := []result{
		{"missing-key", "error", `Deployment web: 100%0A {{0}} \[a\](b)\\n::stop`, "./a:b,%20c%25%23%0A.yaml", 7, 3},
		{"invalid-value", "warning", "rendered", "shop/templates/web.yaml", 0, 0},
		{"invalid-input", "error", "outside", "file:///srv/a%20b.yaml", 0, 0},
		{"no-match", "note", "nowhere", ".", 0, 0},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// sarifSchema is OASIS's schema, which go-sarif holds as a constant. Its own Validate would judge what it has decoded,
// in which unknown fields are gone and missing ones are filled in.
func sarifSchema(t *testing.T) *gojsonschema.Schema {
	t.Helper()
	dir, err := exec.CommandContext(t.Context(), "go", "list", "-f", "{{.Dir}}", "github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif").Output()
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "schema.go"))
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(source), "`")
	schema, err := gojsonschema.NewSchema(gojsonschema.NewStringLoader(strings.TrimRight(text, "`\n")))
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func TestSARIFFitsItsSchema(t *testing.T) {
	schema, full := sarifSchema(t), sarifOf(t, awkwardFindings())
	for text, valid := range map[string]bool{sarifOf(t, nil): true, full: true, strings.Replace(full, "startLine", "line", 1): false} {
		result, err := schema.Validate(gojsonschema.NewStringLoader(text))
		if err != nil {
			t.Fatal(err)
		}
		if result.Valid() != valid {
			t.Errorf("valid is %t, with the errors %v", result.Valid(), result.Errors())
		}
	}
}
