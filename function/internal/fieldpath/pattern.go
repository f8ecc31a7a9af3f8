// Package fieldpath is the one syntax for paths into a resource, in the catalog and in configs.
//
//	spec.template            that field
//	metadata.labels[a.b/c]   a key that has dots
//	spec.steps[0]            one item of a list
//	spec.steps[]             each item
//	spec.steps[type=a|b-*]   the items whose type is a, or starts with b-; != gives all the others
//	spec.groups.*            each value of a map that is a map or a list
//	spec.settings[log.*]     the value of each key that matches
//	.                        the resource itself
package fieldpath

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ryanuber/go-glob"

	"podmeta.dev/podmeta/function/internal/manifest"
)

// Pattern is a parsed path. It may lead to several places.
type Pattern []Step

// Step is one step of a Pattern.
type Step struct {
	Kind StepKind
	// Key is the key to enter, a pattern for keys, or the field that a filter tests.
	Key   string
	Index int
	// Values is what a filter wants, or refuses if it is Negated: patterns between | signs.
	Values  string
	Negated bool
}

// StepKind tells where a Step goes.
type StepKind int

// A step goes to one key, to each key that matches, to one item, or to each item that passes the filter.
const (
	OneKey StepKind = iota
	EachKey
	OneItem
	EachItem
)

// Itself is the path that leads to where it starts.
const Itself = "."

// Keys is the pattern that goes through the given map keys.
func Keys(keys ...string) Pattern {
	p := make(Pattern, len(keys))
	for i, key := range keys {
		p[i].Key = key
	}
	return p
}

// MustParse is Parse for a path that is written in the code.
func MustParse(text string) Pattern {
	p, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return p
}

// Parse reads a path.
func Parse(text string) (Pattern, error) {
	p, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("bad path %q: %w", text, err)
	}
	return p, nil
}

func parse(text string) (Pattern, error) {
	p := Pattern{}
	if text == Itself {
		return p, nil
	}
	for rest := text; ; {
		end := strings.IndexAny(rest+".", ".[")
		switch key := rest[:end]; {
		case key == glob.GLOB:
			p = append(p, Step{Kind: EachKey, Key: key})
		case key == "":
			return nil, errors.New("a field name is missing")
		case strings.ContainsAny(key, "]*=$ \t\n"), !utf8.ValidString(key):
			return nil, fmt.Errorf("%q is not a field name", key)
		default:
			p = append(p, Step{Key: key})
		}
		for rest = rest[end:]; strings.HasPrefix(rest, "["); {
			inside, after, closed := strings.Cut(rest[1:], "]")
			step, ok := parseBrackets(inside)
			if !closed || !ok {
				return nil, errors.New("write [] for each item of a list, [field=value] for some, [0] for one, or [a.b/c] for a key that has dots")
			}
			p, rest = append(p, step), after
		}
		if rest == "" {
			return p, nil
		}
		var dotted bool
		if rest, dotted = strings.CutPrefix(rest, "."); !dotted {
			return nil, errors.New("a dot must follow ]")
		}
	}
}

func parseBrackets(text string) (step Step, ok bool) {
	field, values, isFilter := strings.Cut(text, "=")
	index, err := strconv.ParseUint(text, 10, 31)
	switch {
	case text == "":
		return Step{Kind: EachItem}, true
	case strings.ContainsAny(field, `[ '"`) || !utf8.ValidString(text):
		return Step{}, false
	case isFilter:
		field, negated := strings.CutSuffix(field, "!")
		return Step{Kind: EachItem, Key: field, Values: values, Negated: negated}, field != "" && values != ""
	case err == nil:
		return Step{Kind: OneItem, Index: int(index)}, true
	case strings.Contains(text, glob.GLOB):
		return Step{Kind: EachKey, Key: text}, true
	}
	return Step{Key: text}, true
}

// ParseKeys reads a path that goes through map keys only, so that what is missing of it can be created.
func ParseKeys(text string) ([]string, error) {
	p, err := Parse(text)
	if err != nil {
		return nil, err
	}
	keys := make([]string, len(p))
	for i, step := range p {
		if step.Kind != OneKey {
			return nil, fmt.Errorf("bad path %q: only field names are allowed here, no [] or *", text)
		}
		keys[i] = step.Key
	}
	return keys, nil
}

// MatchesAny reports whether a text matches one of the patterns between the | signs, in which * is any run of characters.
func MatchesAny(patterns, text string) bool {
	return slices.ContainsFunc(strings.Split(patterns, "|"), func(pattern string) bool { return glob.Glob(pattern, text) })
}

// Reach adds the pattern's way to a mask, and returns the part of the mask at its end.
func (p Pattern) Reach(mask *manifest.FieldMask) *manifest.FieldMask {
	for _, step := range p {
		switch {
		case step.Kind == OneKey:
			mask = mask.Reach(step.Key)
		case step.Kind == EachKey:
			mask = mask.Reach(manifest.AnyKey)
		case step.Key != "":
			mask.Reach(step.Key)
		}
	}
	return mask
}
