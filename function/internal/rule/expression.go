package rule

import (
	"cmp"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// expression is a regular expression that must match a whole text, as in the target of a kustomize patch.
// The zero expression stands for a field that is not given, and matches any text.
type expression struct {
	text string
	// compiled is nil if the text has no special character, as most have not.
	compiled *regexp.Regexp
}

func compileExpression(text string, path yamlnode.Path, errs *fieldErrors) expression {
	if regexp.QuoteMeta(text) == text {
		return expression{text: text}
	}
	// Unbalanced brackets, as in a)|(b, would pair up with those that are put around the text.
	_, bareErr := regexp.Compile(text)
	anchored, err := regexp.Compile("^(?:" + text + ")$")
	if err = cmp.Or(bareErr, err); err != nil {
		errs.add(path, fmt.Errorf("%q is not a regular expression (for any text, write .*): %w", text, err))
		return expression{}
	}
	return expression{text, anchored}
}

func (e expression) isSet() bool { return e.text != "" }

func (e expression) matches(text string) bool {
	if e.compiled != nil {
		return e.compiled.MatchString(text)
	}
	return e.text == "" || e.text == text
}

// spellsOut reports whether the expression has a name as one of its alternatives.
func (e expression) spellsOut(name string) bool {
	return slices.ContainsFunc(strings.Split(e.text, "|"), func(alternative string) bool {
		return strings.Trim(strings.TrimPrefix(strings.TrimLeft(alternative, "^"), "(?:"), "()$") == name
	})
}

// prefixes lists texts with one of which every match starts. It is nil if a match could start with anything.
func (e expression) prefixes() []string {
	alternatives := []string{e.text}
	if !strings.ContainsAny(e.text, `([\`) {
		alternatives = strings.Split(e.text, "|")
	}
	for i, alternative := range alternatives {
		if regexp.QuoteMeta(alternative) != alternative {
			alternatives[i] = ""
			if compiled, err := regexp.Compile(alternative); err == nil {
				alternatives[i], _ = compiled.LiteralPrefix()
			}
		}
	}
	if slices.Contains(alternatives, "") {
		return nil
	}
	return alternatives
}

// suffixes holds the text with which every match ends. It is nil unless the expression is a pattern followed by plain text.
func (e expression) suffixes() []string {
	if e.compiled == nil {
		return nil
	}
	parsed, err := syntax.Parse(e.text, syntax.Perl)
	if err != nil || parsed.Op != syntax.OpConcat {
		return nil
	}
	if last := parsed.Sub[len(parsed.Sub)-1]; last.Op == syntax.OpLiteral && last.Flags&syntax.FoldCase == 0 {
		return []string{string(last.Rune)}
	}
	return nil
}

// literal is the one text that the expression matches, or "" if it may match several.
func (e expression) literal() string {
	if e.compiled != nil {
		return ""
	}
	return e.text
}
