package yamlgen

import (
	"errors"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/yaml"
)

// Decode returns a text's documents as kubectl reads them, but for the empty ones. It is the tests' oracle, and shares no
// code with podmeta's reader or writer.
func Decode(text string) ([]any, error) {
	const lookahead = 4096
	var documents []any
	for decoder := yaml.NewYAMLOrJSONDecoder(strings.NewReader(strings.TrimPrefix(text, "\uFEFF")), lookahead); ; {
		var document any
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if document != nil {
			documents = append(documents, document)
		}
	}
}
