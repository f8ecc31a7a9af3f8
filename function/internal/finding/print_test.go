package finding_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
)

func TestSortOrdersFindingsAndDropsRepeats(t *testing.T) {
	at := func(file string, severity config.Severity, line int) finding.Finding {
		return finding.Finding{Check: config.NoMatch, Severity: severity, Location: finding.Location{File: file, Position: manifest.Position{Line: line}}}
	}
	want := []finding.Finding{at("a", config.Error, 9), at("a", config.Warning, 2), at("a", config.Warning, 10), at("b", config.Error, 1)}
	given := slices.Repeat(want, 2)
	slices.Reverse(given)
	if diff := cmp.Diff(want, finding.Sort(given)); diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
}

func TestTheCapHidesNeitherAnErrorNorAnotherCheck(t *testing.T) {
	last := finding.Location{File: "z.yaml"}
	given := []finding.Finding{
		{Check: config.InvalidValue, Severity: config.Error, Location: last},
		{Check: config.SharedField, Severity: config.Info, Location: last},
	}
	for i := range finding.Limit + 10 {
		given = append(given, finding.Finding{Check: config.InvalidValue, Severity: config.Warning, Message: fmt.Sprint(i)})
	}
	got := map[config.Severity]int{}
	for _, f := range finding.Cap(finding.Sort(given)) {
		got[f.Severity]++
	}
	// The total is a warning, like those that it stands for.
	want := map[config.Severity]int{config.Error: 1, config.Warning: finding.Limit, config.Info: 1}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("findings by severity (-want +got):\n%s", diff)
	}
}

func TestPrint(t *testing.T) {
	web := &yaml.ResourceIdentifier{TypeMeta: yaml.TypeMeta{Kind: "Deployment"}, NameMeta: yaml.NameMeta{Namespace: "shop", Name: "web"}}
	for _, tc := range []struct {
		name    string
		printer finding.Printer
		message string
		place   finding.Location
		want    string
	}{
		{name: "no place", message: "text", want: "warning [no-match] text\n"},
		{name: "a host's file", message: "text", place: finding.Location{Resource: web, File: "a.yaml"}, want: "warning [no-match] Deployment shop/web: text\n"},
		{name: "a file and a line", message: "text", place: finding.Location{File: "a.yaml", Position: manifest.Position{Line: 7}}, want: "warning [no-match] text (a.yaml:7)\n"},
		{name: "below the least severity", printer: finding.Printer{Least: config.Error}, message: "text"},
		{name: "colour", printer: finding.Printer{Color: true}, message: "text", want: "\x1b[33;1mwarning\x1b[0;22m [no-match] text\n"},
		{name: "control characters", message: "ü\x1b[2J\r\n\u202e", want: `warning [no-match] ü\x1b[2J\r\n\u202e` + "\n"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var out strings.Builder
			f := finding.Finding{Check: config.NoMatch, Severity: config.Warning, Message: tc.message, Location: tc.place}
			if err := tc.printer.Print(&out, []finding.Finding{f}); err != nil || out.String() != tc.want {
				t.Errorf("got %q and the error %v, want %q", &out, err, tc.want)
			}
		})
	}
}

func TestPrintableLinesKeepsOnlyLineEndsAndTabs(t *testing.T) {
	if got, want := finding.PrintableLines("a\tb\x1b\r\n"), "a\tb\\x1b\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
