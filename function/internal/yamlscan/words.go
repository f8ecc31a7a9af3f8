package yamlscan

import (
	"strings"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// MayHold is false only if a text certainly has none of the words as a key or a value.
// A word is made of the bytes that yamlnode.IsWordByte takes.
func MayHold(text string, words map[string]bool) bool {
	return holdsAny(text, words) || hasWordEscape(text)
}

// MayHoldWord is MayHold for one word.
func MayHoldWord(text, word string) bool { return holds(text, word) || hasWordEscape(text) }

func holdsAny(text string, words map[string]bool) bool {
	// Searching for each of a few words is faster than looking up each word of the text.
	const few = 8
	if len(words) <= few {
		for word := range words {
			if holds(text, word) {
				return true
			}
		}
		return false
	}
	for start, end := 0, 0; end <= len(text); end++ {
		if end < len(text) && yamlnode.IsWordByte(text[end]) {
			continue
		}
		if end > start && words[text[start:end]] {
			return true
		}
		start = end + 1
	}
	return false
}

// holds reports whether a word stands in a text on its own, as team does not in team-a.
func holds(text, word string) bool {
	for offset := 0; offset <= len(text); offset++ {
		i := strings.Index(text[offset:], word)
		if i < 0 {
			return false
		}
		offset += i
		end := offset + len(word)
		if (offset == 0 || !yamlnode.IsWordByte(text[offset-1])) && (end == len(text) || !yamlnode.IsWordByte(text[end])) {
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
