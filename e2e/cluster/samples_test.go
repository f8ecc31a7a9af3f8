//go:build e2e

package cluster_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// sample is one label or annotation to try.
type sample struct {
	// field is "labels" or "annotations".
	field, key, value string
}

func (s sample) String() string { return fmt.Sprintf("%s %+.24q=%+.24q", s.field, s.key, s.value) }

// awkward is text that YAML or Kubernetes reads in a special way, or nearly does.
var awkward = []string{
	// Words of YAML 1.1.
	"y", "Y", "n", "N", "yes", "No", "on", "OFF", "true", "False", "null", "NULL", "~", "<<", "=",
	// Numbers and dates.
	"0", "-0", "+1", "007", "089", "0o17", "0x1F", "0b101", "1_000", "1.10", "1.", ".5", "1e3", "81111e1", "1E+3", "1_0.5",
	".inf", "-.INF", ".NaN", "12:30:45", "190:20:30.15", "9223372036854775808", "1e999",
	"2024-01-02", "2024-1-2", "2024-01-02T03:04:05Z", "2024-01-02 03:04:05",
	// Syntax.
	"", " ", " lead", "trail ", "a b", "a: b", "a:", "a #b", "#a", "- a", "-", "?", "? a", "---", "...", "a,b", "[a]", "{a: b}", "}",
	"*a", "&a", "!a", "!!str", "|", ">", "%a", "@a", "`a`", "$(A)", "${A}",
	"'", `"`, "it's", `say "hi"`, `\`, `\n`, `C:\dir\`,
	// Line breaks and control characters.
	"\n", "a\n", "a\n\n", "\na", "a\nb", "a\n  b\nc", " a\nb", "a \nb", "a\n---\nb", "a\n# b", "a\r\nb", "\r", "\t", "a\tb", "\ta\nb",
	"\x00", "\x07", "\x1b[0m", "\x7f", "\u0085", "a\u0085b\n", "\u009f", "\u00a0", "a\u2028b", "a\u2029b\n", "\ufeff", "\ufffd", "\uffff",
	// Unicode. The Kelvin sign has an ASCII lower case.
	"é", "e\u0301", "日本語", "🚀", "\u202eabc", "\u212a", "İ",
	// Names, their case and their limits.
	"a", "Web", "a.b_c-d", "_a", "a_", ".a", "a-", "a/b", "a/", "/a", "a/b/c", "example.com/Name", "Example.com/name",
	"a_b.com/c", "a..b/c", "-a.com/b",
	strings.Repeat("a", 63), strings.Repeat("a", 64), strings.Repeat("9", 63), strings.Repeat("é", 32), strings.Repeat("word ", 60),
	strings.Repeat("a.", 126) + "a/" + strings.Repeat("b", 63), strings.Repeat("a.", 126) + "aa/b", strings.Repeat("a", 64) + ".com/b",
}

// samples puts each awkward text in each place, and adds seeded mixtures.
func samples() []sample {
	fields := []string{"labels", "annotations"}
	var all []sample
	for _, field := range fields {
		for _, text := range awkward {
			all = append(all, sample{field, text, "plain"}, sample{field, "plain", text})
		}
	}
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // A failure must be repeatable.
	for range 500 {
		s := sample{field: fields[random.IntN(len(fields))], key: nearName(random), value: nearName(random)}
		if random.IntN(3) == 0 {
			s.key = nearName(random) + "/" + s.key
		}
		if random.IntN(2) == 0 {
			s.value = mixture(random)
		}
		all = append(all, s)
	}
	return all
}

// nearName is a short name that is usually valid and often looks like a number.
func nearName(random *rand.Rand) string {
	const alphabet = "0011789abeexnoyEN._-"
	name := make([]byte, 1+random.IntN(6))
	for i := range name {
		name[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(name)
}

func mixture(random *rand.Rand) string {
	var text strings.Builder
	for range 2 + random.IntN(3) {
		text.WriteString(awkward[random.IntN(len(awkward))])
	}
	return text.String()
}
