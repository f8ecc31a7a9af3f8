package finding

import (
	"encoding/json"
	"io"

	"podmeta.dev/podmeta/config"
)

type jsonReport struct {
	Findings []jsonFinding `json:"findings"`
}

type jsonFinding struct {
	Check         config.CheckID  `json:"check"`
	Severity      config.Severity `json:"severity"`
	Message       string          `json:"message"`
	Rule          string          `json:"rule,omitempty"`
	Resource      jsonResource    `json:"resource,omitzero"`
	Field         string          `json:"field,omitempty"`
	CurrentValue  *string         `json:"currentValue,omitempty"`
	ProposedValue *string         `json:"proposedValue,omitempty"`
	File          string          `json:"file,omitempty"`
	Line          int             `json:"line,omitempty"`
	Column        int             `json:"column,omitempty"`
	Source        string          `json:"source,omitempty"`
}

type jsonResource struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace,omitempty"`
	Name       string `json:"name"`
}

// WriteJSON writes findings as one JSON object, for scripts.
func WriteJSON(w io.Writer, findings []Finding) error {
	report := jsonReport{Findings: make([]jsonFinding, len(findings))}
	for i, f := range findings {
		report.Findings[i] = jsonFinding{
			Check: f.Check, Severity: f.Severity, Message: f.Message, Rule: f.Rule,
			Field: f.Path.String(), CurrentValue: f.Current, ProposedValue: f.Proposed,
			File: f.File, Line: f.Line, Column: f.Column, Source: f.Source,
		}
		if r := f.Resource; r != nil {
			report.Findings[i].Resource = jsonResource{APIVersion: r.APIVersion, Kind: r.Kind, Namespace: r.Namespace, Name: r.Name}
		}
	}
	return JSONEncoder(w).Encode(report)
}

// JSONEncoder writes JSON as all of podmeta's formats do: indented, and with <, > and & left as they are.
func JSONEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder
}
