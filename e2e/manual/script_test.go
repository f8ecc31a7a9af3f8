//go:build e2e

package manual_test

import (
	"fmt"
	"regexp"
	"strings"

	"podmeta.dev/podmeta/internal/manual"
)

// A step is shell text from a block, and what the page says comes of it.
type step struct {
	line    int
	command string
	// shown is the output, if the block is one that shows it.
	shown   *string
	fails   bool
	isHelm3 bool
}

var fileName = regexp.MustCompile(`^# (\S+\.yaml|Kptfile)\n`)

// stepsOf reads a page by the conventions in docs/architecture.md.
func stepsOf(page manual.Page) ([]step, error) {
	var steps []step
	for _, block := range page.Blocks {
		s := step{line: block.Line, fails: strings.HasSuffix(block.Note, "fails"), isHelm3: strings.HasPrefix(block.Note, "Helm 3")}
		switch name := fileName.FindStringSubmatch(block.Text); {
		case strings.HasPrefix(block.Note, "not run: "):
		case block.Note != "" && !s.fails && !s.isHelm3:
			return nil, fmt.Errorf("line %d: unknown note %q", block.Line, block.Note)
		case block.Language == "yaml" && name != nil:
			s.command = fmt.Sprintf("cat >%s <<'END OF FILE'\n%sEND OF FILE\n", name[1], block.Text)
			steps = append(steps, s)
		case block.Language == "sh":
			for _, s.command = range regexp.MustCompile(`(?:.*\\\n)*.+\n`).FindAllString(block.Text, -1) {
				steps = append(steps, s)
			}
		case block.Language == "console":
			steps = append(steps, session(s, block.Text)...)
		case block.Language != "yaml" && block.Language != "text" && block.Language != "go":
			return nil, fmt.Errorf("line %d: a block of language %q would go untested", block.Line, block.Language)
		}
	}
	return steps, nil
}

// session splits a console block at its prompts. If the block fails, it is its last command that does.
func session(base step, text string) []step {
	var steps []step
	commands := strings.Split("\n"+text, "\n$ ")[1:]
	for i, part := range commands {
		s := base
		s.fails = base.fails && i == len(commands)-1
		first, rest, _ := strings.Cut(part, "\n")
		for s.command = first + "\n"; strings.HasPrefix(rest, "> "); s.command += first + "\n" {
			first, rest, _ = strings.Cut(rest[len("> "):], "\n")
		}
		s.shown = &rest
		steps = append(steps, s)
	}
	return steps
}

// script runs the steps in one shell, so that cd and export last. It leaves the output and exit code of each in $STEPS.
func script(steps []step) string {
	var b strings.Builder
	b.WriteString("set -o pipefail\n")
	for i, s := range steps {
		if s.isHelm3 {
			// Helm 3 cannot read the plugin that Helm 4 may have installed.
			b.WriteString(`helm() { HELM_PLUGINS="$HOME/helm3" helm3 "$@"; }` + "\n")
		}
		fmt.Fprintf(&b, "{\n%s} >\"$STEPS/%d.out\" 2>&1 </dev/null\necho $? >\"$STEPS/%[2]d.code\"\nunset -f helm\n", s.command, i)
	}
	return b.String()
}

// matches compares an output with the page's, in which ... stands for any lines, or for any text within a line.
func matches(shown, output string) bool {
	var pattern strings.Builder
	for line := range strings.Lines(shown) {
		if line = strings.TrimSuffix(line, "\n"); line == "..." {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, `.*`) + `\n`)
		}
	}
	return regexp.MustCompile(`^` + pattern.String() + `$`).MatchString(output)
}
