package report_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/finding"
	"podmeta.dev/podmeta/function/report"
)

func TestArrangeSortsAndDropsWhatIsOffOrRepeated(t *testing.T) {
	at := func(file string, severity finding.Severity, line int) finding.Finding {
		return finding.Finding{Check: finding.NoMatch, Severity: severity, Place: finding.Place{File: file, Line: line}}
	}
	want := []finding.Finding{at("a", finding.Error, 9), at("a", finding.Warning, 2), at("a", finding.Warning, 10), at("b", finding.Error, 1)}
	given := append(slices.Repeat(want, 2), at("a", finding.Off, 1))
	slices.Reverse(given)
	if diff := cmp.Diff(want, report.Arrange(given, false)); diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
}

func TestTheCapHidesNeitherAnErrorNorAnotherCheck(t *testing.T) {
	last := finding.Place{File: "z.yaml"}
	given := []finding.Finding{
		{Check: finding.InvalidValue, Severity: finding.Error, Place: last},
		{Check: finding.SharedField, Severity: finding.Info, Place: last},
	}
	for i := range report.Cap + 10 {
		given = append(given, finding.Finding{Check: finding.InvalidValue, Severity: finding.Warning, Message: fmt.Sprint(i)})
	}
	got := map[finding.Severity]int{}
	for _, f := range report.Arrange(given, false) {
		got[f.Severity]++
	}
	// The total is a warning, like those that it stands for.
	want := map[finding.Severity]int{finding.Error: 1, finding.Warning: report.Cap, finding.Info: 1}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("findings by severity (-want +got):\n%s", diff)
	}
}

func TestPrint(t *testing.T) {
	web := &yaml.ResourceIdentifier{TypeMeta: yaml.TypeMeta{Kind: "Deployment"}, NameMeta: yaml.NameMeta{Namespace: "shop", Name: "web"}}
	for _, tc := range []struct {
		name    string
		printer report.Printer
		message string
		place   finding.Place
		want    string
	}{
		{name: "no place", message: "text", want: "warning [no-match] text\n"},
		{name: "a host's file", message: "text", place: finding.Place{Resource: web, File: "a.yaml"}, want: "warning [no-match] Deployment shop/web: text\n"},
		{name: "a file and a line", message: "text", place: finding.Place{File: "a.yaml", Line: 7}, want: "warning [no-match] text (a.yaml:7)\n"},
		{name: "below the least severity", printer: report.Printer{Least: finding.Error}, message: "text"},
		{name: "colour", printer: report.Printer{Color: true}, message: "text", want: "\x1b[33;1mwarning\x1b[0;22m [no-match] text\n"},
		{name: "control characters", message: "ü\x1b[2J\r\n\u202e", want: `warning [no-match] ü\x1b[2J\r\n\u202e` + "\n"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var out strings.Builder
			f := finding.Finding{Check: finding.NoMatch, Severity: finding.Warning, Message: tc.message, Place: tc.place}
			if err := tc.printer.Print(&out, []finding.Finding{f}); err != nil || out.String() != tc.want {
				t.Errorf("got %q and the error %v, want %q", &out, err, tc.want)
			}
		})
	}
}

func TestPrintableLinesKeepsOnlyLineEndsAndTabs(t *testing.T) {
	if got, want := report.PrintableLines("a\tb\x1b\r\n"), "a\tb\\x1b\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
