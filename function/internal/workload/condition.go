package workload

import (
	"slices"
	"strings"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// condition is a pattern with an optional test of the value that it leads to: path, path=text or path!=text.
type condition struct {
	pattern         pattern
	value           string
	tested, negated bool
}

func parseCondition(text string) (c condition, err error) {
	if i := strings.LastIndex(text, "="); i > strings.LastIndex(text, "]") {
		c.value, c.tested = text[i+1:], true
		text, c.negated = strings.CutSuffix(text[:i], "!")
	}
	c.pattern, err = parsePattern(text)
	return c, err
}

func (c condition) holds(root site) bool {
	return slices.ContainsFunc(c.pattern.follow(root), func(s site) bool {
		switch text := yamlnode.Text(s.node); {
		case s.node == nil, yamlnode.IsScalar(s.node) && text == "":
			return false
		case c.tested:
			return (text == c.value) != c.negated
		default:
			return text != "false"
		}
	})
}
