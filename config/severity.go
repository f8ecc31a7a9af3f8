package config

import (
	"encoding/json"
	"slices"
)

// Severity is how much a finding matters.
type Severity string

// The severities. A finding that is Off is not reported.
const (
	Off     Severity = "off"
	Info    Severity = "info"
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Severities lists them from the lowest to the highest.
var Severities = []Severity{Off, Info, Warning, Error}

// Rank orders severities: higher matters more.
func (s Severity) Rank() int { return slices.Index(Severities, s) }

// UnmarshalJSON also takes false, which is what YAML 1.1 makes of an unquoted off.
func (s *Severity) UnmarshalJSON(data []byte) error {
	if string(data) == "false" {
		*s = Off
		return nil
	}
	return json.Unmarshal(data, (*string)(s))
}

// Levels is the severity that a config gives to each check it names.
type Levels map[CheckID]Severity
