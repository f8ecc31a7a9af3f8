package podselector

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"podmeta.dev/podmeta/function/internal/meta"
)

// isTypo reports whether two values, or two keys, differ only in case and punctuation or by one slip of the finger.
// Another number, or another word of a letter or two, is no slip: it names a sibling, as in shard-2 and zone-b.
func isTypo(a, b string) bool {
	// A slip cannot be told in a short word. No label is longer than the limit, which bounds the cost.
	const shortest = 5
	if max(len(a), len(b)) > meta.MaxKeyLength || !hasSimilarLetters(a, b) {
		return false
	}
	a, b = strings.ToLower(a), strings.ToLower(b)
	if !slices.Equal(runsOf(a, unicode.IsDigit), runsOf(b, unicode.IsDigit)) {
		return false
	}
	wordsA, wordsB := runsOf(a, unicode.IsLetter), runsOf(b, unicode.IsLetter)
	if strings.Join(wordsA, "") == strings.Join(wordsB, "") {
		return true
	}
	slips := 0
	return slices.EqualFunc(wordsA, wordsB, func(a, b string) bool {
		if a == b {
			return true
		}
		slips++
		return slips == 1 && min(len(a), len(b)) >= shortest && isSlip(a, b)
	})
}

// hasSimilarLetters is a quick test that nearly all unrelated texts fail: at most two letters are in only one of them.
func hasSimilarLetters(a, b string) bool {
	lettersOf := func(text string) (set uint32) {
		for _, r := range text {
			if r = unicode.ToLower(r); 'a' <= r && r <= 'z' {
				set |= 1 << (r - 'a')
			}
		}
		return set
	}
	return bits.OnesCount32(lettersOf(a)^lettersOf(b)) <= 2
}

// isSlip reports whether one letter is wrong, missing or too many, or has changed places with one near it.
func isSlip(a, b string) bool {
	sorted := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	edits := levenshtein.ComputeDistance(a, b)
	return edits == 1 || edits == 2 && slices.Equal(sorted(a), sorted(b))
}

// isShortened reports whether one value is the start of a word that the other spells out, as front is of frontend.
func isShortened(a, b string) bool {
	const shortest = 3
	if len(a) > len(b) {
		a, b = b, a
	}
	rest, isPrefix := strings.CutPrefix(b, a)
	return isPrefix && len(a) >= shortest && strings.TrimFunc(rest, unicode.IsLower) == ""
}

func runsOf(text string, belongs func(rune) bool) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !belongs(r) })
}
