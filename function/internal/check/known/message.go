package known

import (
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/phrase"
)

// describe names a key that a user wrote, and which may therefore be of any length.
func describe(key meta.Key) string { return key.Map.Noun() + " " + phrase.Quote(key.Name) }

// alternatives joins words as in "a, b or c".
func alternatives(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// In the three functions below, the text completes a sentence that starts with the key.

// misplaced reports a key that has no effect where it is.
func misplaced(key meta.Key, text string) Problem {
	return Problem{Check: config.MisplacedKey, Key: key, Message: describe(key) + " " + text}
}

// refused reports a value for which the pod is refused.
func refused(key meta.Key, text string) Problem {
	return Problem{Check: config.UnusableValue, Key: key, Message: describe(key) + " " + text}
}

// ignored reports a value that its reader cannot use, although the pod is created.
func ignored(key meta.Key, text string) Problem {
	problem := refused(key, text)
	problem.Ignored = true
	return problem
}
