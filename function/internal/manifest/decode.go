package manifest

import (
	"errors"
	"fmt"
	"io"
	"sort"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// longestSearched is the size of the largest text that is parsed again and again to find the line of its fault.
const longestSearched = 2 << 20

// decode parses one document. It returns nil for an empty one.
func decode(text string) (*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var document, another yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	switch err := decoder.Decode(&another); {
	case err == nil:
		return nil, errors.New("a second document starts without a --- line")
	case !errors.Is(err, io.EOF):
		return nil, err
	}
	return document.Content[0], nil
}

// explain takes a parser's error apart. The parser's line is often that of the enclosing map, or missing, so the line
// returned is the first at which the text fails in this way.
func explain(text source, failure error) (line int, reason string) {
	reason = strings.TrimPrefix(failure.Error(), "yaml: ")
	if _, err := fmt.Sscanf(reason, "line %d:", &line); err == nil {
		_, reason, _ = strings.Cut(reason, ": ")
	}
	if len(text.text) > longestSearched {
		return max(line, 1), reason
	}
	starts := append(text.starts(), len(text.text))
	i := sort.Search(len(starts)-2, func(i int) bool {
		_, err := decode(text.text[:starts[i+1]])
		return err != nil && err.Error() == failure.Error()
	})
	return i + 1, reason + hint(text.text[starts[i]:starts[i+1]], reason)
}

// hint puts the commonest causes, which are hard to see, in plain words.
func hint(line, reason string) string {
	switch content := strings.TrimLeft(line, " \t"); {
	case strings.Contains(line[:len(line)-len(content)], "\t"):
		return "; indent with spaces, not tabs"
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
