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
		severity, text := string(f.Severity), f.Message
		if p.Color {
			paint := color.New(colors[f.Severity], color.Bold)
			paint.EnableColor()
			severity = paint.Sprint(severity)
		}
		if f.Resource != nil {
			text = Name(f.Resource) + ": " + text
		}
		if f.File != "" && f.Line > 0 {
			text += fmt.Sprintf(" (%s:%d)", f.File, f.Line)
		}
		_, _ = fmt.Fprintf(out, "%s [%s] %s\n", severity, f.Check, Printable(text)) // Flush returns the error.
	}
	return out.Flush()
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
