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
	starts := text.starts()
	return 1 + sort.Search(len(starts)-1, func(i int) bool {
		_, err := decode(text.text[:starts[i+1]])
		return err != nil && err.Error() == failure.Error()
	}), reason
}
