package finding

import (
	"cmp"
	"io"
	"net/url"
	"path/filepath"
	"strings"

	"podmeta.dev/podmeta/config"
)

// These are the parts of SARIF 2.1.0 that podmeta uses. The libraries for it would link in a schema validator.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID                   config.CheckID `json:"id"`
		ShortDescription     sarifText      `json:"shortDescription"`
		FullDescription      sarifText      `json:"fullDescription"`
		Help                 sarifText      `json:"help"`
		DefaultConfiguration struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
	}
	sarifText struct {
		Text     string `json:"text"`
		Markdown string `json:"markdown,omitempty"`
	}
	sarifResult struct {
		RuleID    config.CheckID  `json:"ruleId"`
		RuleIndex int             `json:"ruleIndex"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
	}
	sarifLocation struct {
		PhysicalLocation struct {
			ArtifactLocation struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region,omitzero"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn,omitempty"`
	}
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// WriteSARIF writes findings for code scanning, with the checks as rules. It leaves out those that only tell what a
// run did.
func WriteSARIF(w io.Writer, findings []Finding, version string) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: make([]sarifResult, 0, len(findings))}
	run.Tool.Driver = sarifDriver{Name: "podmeta", Version: version}
	indexOf := map[config.CheckID]int{}
	for i, check := range config.Checks {
		indexOf[check.Check] = i
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRuleOf(check))
	}
	for _, f := range findings {
		if index, isCheck := indexOf[f.Check]; isCheck {
			run.Results = append(run.Results, sarifResult{
				RuleID: f.Check, RuleIndex: index, Level: sarifLevel(f.Severity),
				Message: sarifText{Text: sarifLiteral(Printable(f.sentence()))}, Locations: []sarifLocation{sarifLocationOf(f.Location)},
			})
		}
	}
	return JSONEncoder(w).Encode(sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{run}})
}

func sarifRuleOf(check config.Definition) sarifRule {
	text := func(markdown string) sarifText {
		return sarifText{Text: sarifLiteral(strings.ReplaceAll(markdown, "`", "")), Markdown: doubleBraces(markdown)}
	}
	firstSentence, _, _ := strings.Cut(check.When, ". ")
	rule := sarifRule{
		ID: check.Check, ShortDescription: text(strings.TrimSuffix(firstSentence, ".") + "."),
		FullDescription: text(check.When), Help: text(check.When + "\n\n" + check.Remedy),
	}
	rule.DefaultConfiguration.Level = sarifLevel(check.Default)
	return rule
}

func sarifLevel(severity config.Severity) string {
	if severity == config.Error || severity == config.Warning {
		return string(severity)
	}
	return "note"
}

// sarifLiteral keeps a reader from taking {0} for a placeholder, or [a](b) for a link.
func sarifLiteral(text string) string {
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return doubleBraces(text)
}

func doubleBraces(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "{", "{{"), "}", "}}")
}

// sarifLocationOf puts a finding that has no file on the working directory, since code scanning needs a location.
func sarifLocationOf(l Location) sarifLocation {
	file, at := l.toEdit()
	uri := url.URL{Path: filepath.ToSlash(cmp.Or(file, "."))}
	if filepath.IsAbs(file) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	var location sarifLocation
	location.PhysicalLocation.ArtifactLocation.URI = uri.String()
	if at.Line > 0 {
		location.PhysicalLocation.Region = sarifRegion{StartLine: at.Line, StartColumn: at.Column}
	}
	return location
}
