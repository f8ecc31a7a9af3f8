package known

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
)

// maxQuoted is how many characters of a user's text go into a message. It fits every known key with a container's name.
const maxQuoted = 120

func quote(text string) string {
	if utf8.RuneCountInString(text) > maxQuoted {
		return fmt.Sprintf("%.*q...", maxQuoted, text)
	}
	return strconv.Quote(text)
}

func describe(key meta.Key) string { return key.Map.Noun() + " " + quote(key.Name) }

// alternatives joins words as in "a, b or c".
func alternatives(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// misplaced is a key without effect. The predicate completes a sentence that starts with the key.
func misplaced(key meta.Key, predicate string) Fault {
	return Fault{Check: config.MisplacedKey, Key: key, Message: describe(key) + " " + predicate}
}

// refusal is a key for which the pod is refused. The predicate completes a sentence that starts with the key.
func refusal(key meta.Key, predicate string) Fault {
	return Fault{Check: config.UnusableValue, Key: key, Message: describe(key) + " " + predicate}
}
