package fieldpath

import (
	"slices"
	"strings"

	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Condition is one or more tests, written with " or " between them.
type Condition []Test

// Test is a path with an optional comparison of the value that it leads to: path, path=a|b-* or path!=a|b-*.
type Test struct {
	Pattern           Pattern
	values            string
	compares, negated bool
}

// ParseCondition reads a condition.
func ParseCondition(text string) (Condition, error) {
	var c Condition
	for path := range strings.SplitSeq(text, " or ") {
		var t Test
		if i := strings.LastIndex(path, "="); i > strings.LastIndex(path, "]") {
			t.values, t.compares = path[i+1:], true
			path, t.negated = strings.CutSuffix(path[:i], "!")
		}
		var err error
		if t.Pattern, err = Parse(path); err != nil {
			return nil, err
		}
		c = append(c, t)
	}
	return c, nil
}

// Matches returns the sites that exist and pass their test's comparison, if it has one. An empty string passes none.
func (c Condition) Matches(from Site) []Site {
	var sites []Site
	for _, t := range c {
		for _, s := range t.Pattern.Follow(from) {
			if t.passes(s) {
				sites = append(sites, s)
			}
		}
	}
	return sites
}

// Holds reports whether any site matches. Without a comparison, false and the empty string do not count.
func (c Condition) Holds(from Site) bool {
	return slices.ContainsFunc(c, func(t Test) bool {
		return slices.ContainsFunc(t.Pattern.Follow(from), func(s Site) bool {
			return t.passes(s) && (t.compares || !s.isBlank() && yamlnode.Text(s.Node) != "false")
		})
	})
}

func (t Test) passes(s Site) bool {
	return s.Node != nil && (!t.compares || !s.isBlank() && MatchesAny(t.values, yamlnode.Text(s.Node)) != t.negated)
}

func (s Site) isBlank() bool { return yamlnode.IsScalar(s.Node) && yamlnode.Text(s.Node) == "" }

// CutCommonStart returns the steps with which a path and all the condition's paths begin, and the condition without them.
func (c Condition) CutCommonStart(path Pattern) (Pattern, Condition) {
	if c == nil {
		return nil, nil
	}
	for _, t := range c {
		n := 0
		for n < min(len(path), len(t.Pattern)) && path[n] == t.Pattern[n] {
			n++
		}
		path = path[:n]
	}
	rest := slices.Clone(c)
	for i := range rest {
		rest[i].Pattern = rest[i].Pattern[len(path):]
	}
	return path, rest
}

// Reach adds what the condition reads to a mask.
func (c Condition) Reach(mask *manifest.FieldMask) {
	for _, t := range c {
		t.Pattern.Reach(mask)
	}
}
