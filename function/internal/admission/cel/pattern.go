package cel

import (
	"slices"
	"strings"

	"github.com/ryanuber/go-glob"

	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/meta"
)

// Pattern stands for the keys that match Text, in which * is any run of characters, while a condition holds.
type Pattern struct {
	Text string
	// When is a boolean variable of the policy, or True.
	When string
}

// Split parts a key list into its exact keys and its patterns, which hold under a condition.
func Split(entries []string, when string) (exact []string, patterns []Pattern) {
	for _, entry := range entries {
		if meta.IsPattern(entry) {
			patterns = append(patterns, Pattern{entry, when})
		} else {
			exact = append(exact, entry)
		}
	}
	return exact, patterns
}

// Spared lists the keys that no pattern in a policy covers, since a controller or a tool owns them.
func Spared(m meta.Map) []string { return slices.Concat(known.ReservedNames(m), meta.Bookkeeping) }

// Matching tests whether one of the patterns covers the key, and no entry of the spared key list does.
func Matching(patterns []Pattern, spared []string) KeyTest {
	if exception, ok := sparedAmong(patterns, spared); ok {
		return anyPattern(patterns).And(exception.Not())
	}
	return anyPattern(patterns)
}

// notMatching is the opposite of Matching, written without the two negations that would cost a fifth of a loop.
func notMatching(patterns []Pattern, spared []string) KeyTest {
	covered := anyPattern(patterns)
	exception, ok := sparedAmong(patterns, spared)
	if !ok {
		return covered.Not()
	}
	if covered.String() == True {
		return exception
	}
	return KeyTest{text: "(" + If(covered.String(), exception.String(), True) + ")", cost: covered.And(exception).cost}
}

// sparedAmong tests for the entries of a key list that some pattern overlaps, if there are any.
func sparedAmong(patterns []Pattern, spared []string) (test KeyTest, ok bool) {
	exact, open := Split(slices.DeleteFunc(slices.Clone(spared), func(entry string) bool {
		return !slices.ContainsFunc(patterns, func(p Pattern) bool { return Overlap(p.Text, entry) })
	}), True)
	switch {
	case exact != nil:
		return anyPattern(open, Among(exact)), true
	case open != nil:
		return anyPattern(open), true
	}
	return test, false
}

func anyPattern(patterns []Pattern, more ...KeyTest) KeyTest {
	for _, p := range patterns {
		more = append(more, matching(p.Text).And(Holds(p.When)))
	}
	return AnyOf(more...)
}

// Overlap reports whether some key is covered by both entries of a key list.
func Overlap(a, b string) bool {
	prefixA, nameA, slashA := strings.Cut(a, "/")
	prefixB, nameB, slashB := strings.Cut(b, "/")
	switch {
	case slashA && slashB:
		// A key has one slash at most, so no * covers another.
		return Overlap(prefixA, prefixB) && Overlap(nameA, nameB)
	case !meta.IsPattern(b):
		return meta.Match(a, b)
	case !meta.IsPattern(a):
		return meta.Match(b, a)
	}
	// Whatever stands between the first and the last * of one fits under a * of the other.
	partsA, partsB := strings.Split(a, glob.GLOB), strings.Split(b, glob.GLOB)
	startA, startB, endA, endB := partsA[0], partsB[0], partsA[len(partsA)-1], partsB[len(partsB)-1]
	return (strings.HasPrefix(startA, startB) || strings.HasPrefix(startB, startA)) &&
		(strings.HasSuffix(endA, endB) || strings.HasSuffix(endB, endA))
}
