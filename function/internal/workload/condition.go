package workload

import (
	"slices"
	"strings"

	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// condition is a pattern with an optional test of the value that it leads to: path, path=text or path!=text.
type condition struct {
	pattern         fieldpath.Pattern
	value           string
	tested, negated bool
}

func parseCondition(text string) (c condition, err error) {
	if i := strings.LastIndex(text, "="); i > strings.LastIndex(text, "]") {
		c.value, c.tested = text[i+1:], true
		text, c.negated = strings.CutSuffix(text[:i], "!")
	}
	c.pattern, err = fieldpath.Parse(text)
	return c, err
}

func (c condition) holds(root fieldpath.Site) bool {
	return slices.ContainsFunc(c.pattern.Follow(root), func(s fieldpath.Site) bool {
		switch text := yamlnode.Text(s.Node); {
		case s.Node == nil, yamlnode.IsScalar(s.Node) && text == "":
			return false
		case c.tested:
			return (text == c.value) != c.negated
		default:
			return text != "false"
		}
	})
}
