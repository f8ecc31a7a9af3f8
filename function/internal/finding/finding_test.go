package finding_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/internal/phrase"
)

func TestEachCheckIsDefinedOnceAndExplained(t *testing.T) {
	for _, row := range config.Checks {
		if first, _ := row.Check.Definition(); first != row {
			t.Errorf("%s has two rows", row.Check)
		}
		if row.When == "" || row.Remedy == "" {
			t.Errorf("%s does not say when it fires, or what to do", row.Check)
		}
		if row.Fixed && row.Default != config.Error {
			t.Errorf("%s cannot be lowered, but is no error", row.Check)
		}
	}
}

func TestGrade(t *testing.T) {
	const check = config.InvalidValue
	for _, tc := range []struct {
		name   string
		given  finding.Finding
		config config.Severity
		// pods holds the level that the rules ask for on each set of pods.
		pods   []config.Severity
		strict bool
		want   config.Severity
	}{
		{name: "the check's default", want: config.Error},
		{name: "the finding's own", given: finding.Finding{Severity: config.Warning}, want: config.Warning},
		{name: "the config's", config: config.Info, want: config.Info},
		{name: "a rule's over the config's", config: config.Off, pods: []config.Severity{config.Info}, want: config.Info},
		{name: "the highest of any pods", config: config.Warning, pods: []config.Severity{config.Off, "", config.Info}, want: config.Warning},
		{name: "a fixed severity", given: finding.Finding{FixedSeverity: true}, config: config.Off, want: config.Error},
		{name: "a preexisting fault", given: finding.Finding{Preexisting: true}, config: config.Error, want: config.Warning},
		{name: "a preexisting fault is not raised", given: finding.Finding{Preexisting: true}, config: config.Info, want: config.Info},
		{name: "a preexisting fault in check mode", given: finding.Finding{Preexisting: true}, strict: true, want: config.Error},
		{name: "off is dropped", config: config.Off},
	} {
		t.Run(tc.name, func(t *testing.T) {
			tc.given.Check = check
			for _, level := range tc.pods {
				tc.given.RuleLevels = append(tc.given.RuleLevels, config.Levels{check: level})
			}
			var got config.Severity
			for _, f := range (finding.Grader{Levels: config.Levels{check: tc.config}, Strict: tc.strict}).Grade([]finding.Finding{tc.given}) {
				got = f.Severity
			}
			if got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestQuoteCutsLongTextBetweenCharacters(t *testing.T) {
	got := phrase.Quote("a" + strings.Repeat("ü", 5000))
	if utf8.RuneCountInString(got) > 150 || !strings.HasSuffix(got, `ü"... (10001 bytes)`) {
		t.Errorf("got %s", got)
	}
}
