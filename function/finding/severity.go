package finding

import "slices"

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

// Levels is the severity that a config gives to each check it names.
type Levels map[Check]Severity
