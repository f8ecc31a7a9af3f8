package manifest

import (
	"strings"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Peek returns the scalar at a path of keys, and whether the path exists. It parses the object only if it has to.
func (o *Object) Peek(keys ...string) (text string, found bool) {
	if o.tree == nil {
		if text, _ := o.piece.peek(keys...); text != "" && text != "~" && !strings.EqualFold(text, "null") {
			return text, true
		}
		if !o.MayHold(map[string]bool{keys[len(keys)-1]: true}) {
			return "", false
		}
	}
	mask := &FieldMask{SkipUnverified: true}
	mask.Reach(keys...)
	tree, err := o.Parse(mask)
	if err != nil {
		return "", false
	}
	return yamlnode.Text(tree.Root, keys...), yamlnode.Get(tree.Root, keys...) != nil
}

// MayHold is false only if the object certainly has none of the words as a key or a value.
// A word is made of what a label's key may hold.
func (o *Object) MayHold(words map[string]bool) bool {
	if o.tree != nil {
		return true
	}
	text := o.piece.raw()
	return holdsWord(text, words) || hasWordEscape(text)
}

func holdsWord(text string, words map[string]bool) bool {
	// Searching for each of a few words is faster than looking up each word of the text.
	const few = 8
	if len(words) <= few {
		for word := range words {
			if strings.Contains(text, word) {
				return true
			}
		}
		return false
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r > '~' || !yamlnode.IsWordByte(byte(r)) }) {
		if words[word] {
			return true
		}
	}
	return false
}

// hasWordEscape reports whether the text has an escape such as \x65, which can spell any word.
func hasWordEscape(text string) bool {
	for {
		i := strings.IndexByte(text, '\\')
		if i < 0 || i+1 == len(text) {
			return false
		}
		if strings.IndexByte(`nrt"\`, text[i+1]) < 0 {
			return true
		}
		text = text[i+2:]
	}
}
