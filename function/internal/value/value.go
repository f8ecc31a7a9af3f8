// Package value computes the values that a config takes from the input: a field, a part of an image, or a checksum.
package value

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/meta"
)

// Expression is a computed value of a config, ready for use.
type Expression struct {
	config.Computed
	// Path is where the Field is.
	Path fieldpath.Pattern
}

// Compile checks a computed value. An error is about its field.
func Compile(written config.Computed) (*Expression, error) {
	e := &Expression{Computed: written}
	if written.Field == "" {
		return e, nil
	}
	var err error
	if e.Path, err = fieldpath.Parse(written.Field); err != nil {
		return e, err
	}
	if len(e.Path) == 0 {
		return e, errors.New("must lead to one scalar, such as metadata.name, not to the whole resource")
	}
	return e, nil
}

// OfKey is the expression for one of a resource's own labels or annotations.
func OfKey(key meta.Key) *Expression {
	field := fmt.Sprintf("metadata.%s[%q]", key.Map, key.Name)
	return &Expression{Computed: config.Computed{Field: field}, Path: fieldpath.Keys("metadata", key.Map.String(), key.Name)}
}

// NeedsPodSpec reports whether the value comes from the pods' containers or volumes.
func (e *Expression) NeedsPodSpec() bool { return e.Field == "" }

// String says what is taken, for messages.
func (e *Expression) String() string {
	switch {
	case e.Field != "":
		return e.Field
	case e.Image != "" && e.Container != "":
		return fmt.Sprintf("the image %s of container %q", e.Image, e.Container)
	case e.Image != "":
		return "the image " + string(e.Image)
	}
	return "the checksum"
}

// AbsentError says that a value is not there, which a default would mend.
type AbsentError struct {
	Reason string
	// Deleted is set if the value was looked for in a patch, which takes it away.
	Deleted bool
}

func (e *AbsentError) Error() string { return e.Reason }

func absent(format string, args ...any) error {
	return &AbsentError{Reason: fmt.Sprintf(format, args...)}
}

// Fit makes a valid label value of a text: _ for each character that is not allowed, then at most 63, then no
// punctuation at either end.
func Fit(text string) string {
	const punctuation = "-_."
	text = strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(punctuation, r)) {
			return r
		}
		return '_'
	}, text)
	return strings.Trim(text[:min(len(text), content.LabelValueMaxLength)], punctuation)
}
