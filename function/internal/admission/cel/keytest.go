package cel

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ryanuber/go-glob"

	"podmeta.dev/podmeta/function/internal/meta"
)

// KeyTest is a condition on a map's key, which it calls k. The zero KeyTest always holds.
type KeyTest struct {
	text string
	// shortest is a length below which it holds for no key.
	shortest int
	// cost is for a key of a given length. It never falls as that grows.
	cost func(length int) int
}

func (t KeyTest) String() string { return cmp.Or(t.text, True) }

func (t KeyTest) costFor(length int) int {
	if t.cost == nil {
		return 0
	}
	return t.cost(length)
}

// Holds tests a boolean variable of the policy, or True.
func Holds(variable string) KeyTest {
	if variable == True {
		return KeyTest{}
	}
	return KeyTest{text: variable, cost: func(int) int { return 2 }}
}

// In tests whether a variable of the policy, a map, has the key.
func In(variable string) KeyTest {
	return KeyTest{text: "k in " + variable, cost: func(int) int { return 4 }}
}

// Among tests whether the key is one of some. The server turns the list into a set.
func Among(keys []string) KeyTest {
	t := KeyTest{text: "k in " + List(keys), shortest: meta.MaxKeyLength, cost: func(int) int { return 1 }}
	for _, key := range keys {
		t.shortest = min(t.shortest, utf8.RuneCountInString(key))
	}
	return t
}

// matching tests the key against a pattern, in which * is any run of characters.
func matching(pattern string) KeyTest {
	parts := strings.Split(pattern, glob.GLOB)
	literal := strings.Join(parts, "")
	t := KeyTest{shortest: utf8.RuneCountInString(literal)}
	// Some releases of cel-go charge for the length of the key, and others for that of the prefix.
	t.cost = func(length int) int { return 1 + ScanCost(max(length, t.shortest)) }
	switch literal {
	case "":
		return KeyTest{}
	case parts[0]:
		t.text = "k.startsWith(" + String(literal) + ")"
	case parts[len(parts)-1]:
		t.text = "k.endsWith(" + String(literal) + ")"
	default:
		for i, part := range parts {
			parts[i] = regexp.QuoteMeta(part)
		}
		expression := strings.TrimSuffix(strings.TrimPrefix("^"+strings.Join(parts, ".*")+"$", "^.*"), ".*$")
		t.text = "k.matches(" + String(expression) + ")"
		t.cost = func(length int) int { return 1 + regexpCost(expression, length) }
	}
	return t
}

// And holds if both tests do.
func (t KeyTest) And(other KeyTest) KeyTest {
	return KeyTest{
		text: All(t.String(), other.String()), shortest: max(t.shortest, other.shortest),
		cost: func(length int) int {
			if length < t.shortest {
				return t.costFor(length)
			}
			return t.costFor(length) + other.costFor(length)
		},
	}
}

// Not holds if the test does not.
func (t KeyTest) Not() KeyTest {
	return KeyTest{text: Not(t.String()), cost: func(length int) int { return 1 + t.costFor(length) }}
}

// AnyOf holds if one of the tests does. There must be at least one.
//
// A pod has room for 88,704 annotations with short keys, which leaves a cost of 11 for each. So a test that only a long
// key can pass stands behind a look at the key's length.
func AnyOf(tests ...KeyTest) KeyTest {
	tests = slices.SortedStableFunc(slices.Values(tests), func(a, b KeyTest) int { return a.shortest - b.shortest })
	return anyAbove(shortestKey, tests)
}

// anyAbove takes sorted tests, for keys that are known to have at least some length.
func anyAbove(known int, tests []KeyTest) KeyTest {
	const lengthCost = 3
	shortest := tests[0].shortest
	if shortest > known*3/2 && (len(tests) > 1 || tests[0].costFor(known) > lengthCost) {
		rest := anyAbove(shortest, tests)
		return KeyTest{text: fmt.Sprintf("size(k) >= %d && %s", shortest, rest), shortest: shortest, cost: func(length int) int {
			if length < shortest {
				return lengthCost
			}
			return lengthCost + rest.costFor(length)
		}}
	}
	if longer := slices.IndexFunc(tests, func(t KeyTest) bool { return t.shortest > known*3/2 }); longer > 0 {
		tests = append(tests[:longer:longer], anyAbove(known, tests[longer:]))
	}
	texts := make([]string, len(tests))
	for i, t := range tests {
		texts[i] = t.String()
	}
	return KeyTest{text: Any(texts...), shortest: shortest, cost: func(length int) (sum int) {
		for _, t := range tests {
			sum += t.costFor(length)
		}
		return sum
	}}
}
