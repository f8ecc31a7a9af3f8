package fieldpath

import (
	"slices"
	"strings"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Condition is a path with an optional test of the value that it leads to: path, path=text or path!=text.
type Condition struct {
	Pattern         Pattern
	value           string
	tested, negated bool
}

// ParseCondition reads a condition.
func ParseCondition(text string) (c Condition, err error) {
	if i := strings.LastIndex(text, "="); i > strings.LastIndex(text, "]") {
		c.value, c.tested = text[i+1:], true
		text, c.negated = strings.CutSuffix(text[:i], "!")
	}
	c.Pattern, err = Parse(text)
	return c, err
}

// Holds reports whether the path leads to a value that passes the test. Without a test, any value but null, false and
// the empty string does.
func (c Condition) Holds(from Site) bool {
	return slices.ContainsFunc(c.Pattern.Follow(from), func(s Site) bool {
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
