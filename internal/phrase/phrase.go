// Package phrase puts names, numbers and users' text into messages.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
)

// Named is how many objects or keys a message names before it only counts.
const Named = 3

// Few lists the first few of a number of names.
func Few(names []string, total int) string {
	names = names[:min(len(names), Named)]
	text := strings.Join(names, ", ")
	if total > len(names) {
		text += fmt.Sprintf(" and %d more", total-len(names))
	}
	return text
}

// Count writes a number with its noun: 1 pod template, 2 pod templates.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Quote quotes a user's text, cut short if it is long.
func Quote(text string) string {
	const longest = 100
	if len(text) > longest {
		return fmt.Sprintf("%.*q... (%d bytes)", longest, text, len(text))
	}
	return strconv.Quote(text)
}
