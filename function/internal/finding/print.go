package finding

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/fatih/color"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// Printer writes findings for people, one to a line.
type Printer struct {
	// Least is the lowest severity that is printed.
	Least config.Severity
	Color bool
}

var colors = map[config.Severity]color.Attribute{config.Error: color.FgRed, config.Warning: color.FgYellow, config.Info: color.FgCyan}

// Print writes lines of the form: warning [check-id] Kind namespace/name: message (file:line).
func (p Printer) Print(w io.Writer, findings []Finding) error {
	out := bufio.NewWriter(w)
	for _, f := range findings {
		if f.Severity.Rank() < p.Least.Rank() {
			continue
		}
		severity := string(f.Severity)
		if p.Color {
			paint := color.New(colors[f.Severity], color.Bold)
			paint.EnableColor()
			severity = paint.Sprint(severity)
		}
		_, _ = fmt.Fprintf(out, "%s [%s] %s\n", severity, f.Check, Printable(f.sentence()+f.suffix())) // Flush returns the error.
	}
	return out.Flush()
}

// sentence is the message, after the name of the resource that it is about.
func (f Finding) sentence() string {
	if f.Resource == nil {
		return f.Message
	}
	return Name(f.Resource) + ": " + f.Message
}

// suffix is the place as it follows a message.
func (l Location) suffix() string {
	switch hasLine := l.File != "" && l.Line > 0; {
	case hasLine && l.Source != "":
		return fmt.Sprintf(" (%s:%d, from %s)", l.File, l.Line, l.Source)
	case hasLine:
		return fmt.Sprintf(" (%s:%d)", l.File, l.Line)
	case l.Source != "":
		return " (from " + l.Source + ")"
	}
	return ""
}

// toEdit is the file in which to mend a fault. The lines of rendered input are not those of its source.
func (l Location) toEdit() (file string, at manifest.Position) {
	if l.Source != "" {
		return l.Source, manifest.Position{}
	}
	return l.File, l.Position
}

// Printable escapes what a terminal would act on, so that names and values stay text.
func Printable(text string) string {
	return escape(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

func escape(text string, unprintable func(rune) bool) string {
	if !strings.ContainsFunc(text, unprintable) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if unprintable(r) {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// PrintableLines is Printable for text that is meant to have lines and tabs.
func PrintableLines(text string) string {
	return escape(text, func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' && r != '\t' && r != '\r' })
}
