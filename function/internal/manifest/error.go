package manifest

import "fmt"

// Error tells where and why the input cannot be used. It never quotes a value, since that may be a Secret's.
type Error struct {
	File string
	// Line is 0 if the fault is in no one line.
	Line   int
	Reason string
	// Syntax is set if no YAML parser could read the text.
	Syntax bool
	// Readable is set if only kubectl refuses the resource, as it does one with a {{ placeholder }}. It is listed, and can
	// be edited.
	Readable bool
}

// Error gives the line and the reason.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
}
