package manifest

import (
	"strings"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Peek returns the scalar at a path of simple keys, if it can without parsing the object.
func (o *Object) Peek(keys ...string) string {
	if !o.piece.parsed {
		if text, _ := o.piece.peek(keys...); yamlnode.IsWord(text) {
			return text
		}
	}
	return yamlnode.Text(o.Root(), keys...)
}

// MayHold is false only if the object certainly has none of the words as a key or a value.
// A word is made of what a label's key may hold.
func (o *Object) MayHold(words map[string]bool) bool {
	if o.piece.parsed {
		return true
	}
	text, start := o.piece.raw(), 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && yamlnode.IsWordByte(text[i]) {
			continue
		}
		// An escape can spell any word.
		if i > start && words[text[start:i]] || i+1 < len(text) && text[i] == '\\' && strings.IndexByte(`nrt"\`, text[i+1]) < 0 {
			return true
		}
		if start = i + 1; start < len(text) && text[i] == '\\' {
			i, start = i+1, start+1
		}
	}
	return false
}

// HasAnnotation reports whether the object has an annotation, if it can without parsing it.
func (o *Object) HasAnnotation(key string) bool {
	if !o.piece.parsed {
		if !strings.Contains(o.piece.raw(), key) {
			return false
		}
		if _, seen := o.piece.peek("metadata", "annotations", key); seen {
			return true
		}
	}
	return yamlnode.Get(o.Root(), "metadata", "annotations", key) != nil
}
