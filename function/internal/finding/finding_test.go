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
		levels []config.Severity
		strict bool
		want   config.Severity
	}{
		{name: "the check's default", want: config.Error},
		{name: "the finding's own", given: finding.Finding{Severity: config.Warning}, want: config.Warning},
		{name: "the last level wins", levels: []config.Severity{config.Off, config.Info}, want: config.Info},
		{name: "a firm finding", given: finding.Finding{Firm: true}, levels: []config.Severity{config.Off}, want: config.Error},
		{name: "an old fault", given: finding.Finding{Old: true}, levels: []config.Severity{config.Error}, want: config.Warning},
		{name: "an old fault is not raised", given: finding.Finding{Old: true}, levels: []config.Severity{config.Info}, want: config.Info},
		{name: "an old fault in check mode", given: finding.Finding{Old: true}, strict: true, want: config.Error},
	} {
		t.Run(tc.name, func(t *testing.T) {
			grading := finding.Grading{Strict: tc.strict}
			for _, level := range tc.levels {
				grading.Levels = append(grading.Levels, config.Levels{check: level})
			}
			tc.given.Check = check
			if got := grading.Grade(tc.given).Severity; got != tc.want {
				t.Errorf("got %s, want %s", got, tc.want)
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
