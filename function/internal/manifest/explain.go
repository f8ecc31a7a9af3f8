package manifest

import (
	"fmt"
	"sort"
	"strings"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// longestSearched is the size of the largest text that is parsed again and again to find the line of its fault.
const longestSearched = 2 << 20

// explain takes a parser's error apart. The parser's line is often that of the enclosing map, or missing, so the line
// returned is the first at which the text fails in this way.
func explain(text yamlscan.Source, failure error) (line int, reason string) {
	reason = strings.TrimPrefix(failure.Error(), "yaml: ")
	if _, err := fmt.Sscanf(reason, "line %d:", &line); err == nil {
		_, reason, _ = strings.Cut(reason, ": ")
	}
	// This is the parser's only message that quotes the text, and what it takes for an alias may be a password.
	if strings.HasPrefix(reason, "unknown anchor") {
		reason = "an alias has no anchor before it; quote a value that starts with *"
	}
	if len(text.Text) > longestSearched {
		return max(line, 1), reason
	}
	starts := append(text.LineStarts(), len(text.Text))
	i := sort.Search(len(starts)-2, func(i int) bool {
		_, err := decode(text.Text[:starts[i+1]])
		return err != nil && err.Error() == failure.Error()
	})
	reason += hint(text.Text[starts[i]:starts[i+1]], reason)
	// YAML takes a no-break space for part of a key or value, so the parser fails only on some later line.
	if strings.Contains(text.Text[:starts[i]], "\u00a0") {
		reason += "; a line above this one has a no-break space, which YAML does not take for a space"
	}
	return i + 1, reason
}

// hint puts the commonest causes, which are hard to see, in plain words.
func hint(line, reason string) string {
	switch content := strings.TrimLeft(line, " \t"); {
	case strings.Contains(line[:len(line)-len(content)], "\t"):
		return "; indent with spaces, not tabs"
	case strings.HasPrefix(reason, "control characters"):
		return `; take it out, or write it in double quotes as an escape such as \e`
	case strings.Contains(line, "{{"):
		return "; this looks like a template, so render it first"
	case strings.HasPrefix(content, "```"):
		return "; take the Markdown fence away"
	case strings.Contains(line, "\u00a0"):
		return "; the line has a no-break space"
	case strings.HasPrefix(reason, "mapping values"), strings.HasPrefix(reason, "did not find expected key"):
		return `; check the indentation of this line and the one before, and quote any value that holds ": "`
	}
	return ""
}
