package manifest

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var mutants = flag.Uint64("mutants", 10_000, "how many texts TestMutatedTexts tries")

// tokens are what YAML gives a meaning to. A fuzzer that flips bytes takes long to line several of them up.
var tokens = []string{
	" ", "  ", "\n", "\n", "\n  ", "\n    ", "\n\n", "\r\n", "\r", "\t", "\u2028", "\u0085", "é",
	":", ": ", ":\n", "- ", "-", "\n- ", "? ", "\n: ", ",", ", ", "[", "]", "{", "}", "{}", "[]", "#", " # c", "'", `"`, `""`, `\`,
	"&x ", "&x", "&y ", "*x", "*x ", "*y", "! ", "!t ", "!!str ", "<<: ", "<<: *x", "~", "|", "|+", ">-", "|1", "|\n  t\n", ": |\n      t\n",
	"---", "\n---\n", "\n...\n", "%", "k", "k: v", "k: ", "\nk:\n", "items:", "kind: ", "kind: List",
}

// smallTexts leave a few mutations much to change.
var smallTexts = []string{
	"apiVersion: v1\nkind: A\nm:\n  a: b\n  c: d\n",
	"m: &x\n  a: &y b\nn:\n  <<: *x\n  c: *y\no: *x\nkind: A\napiVersion: v1",
	"apiVersion: v1\nkind: A\nl:\n- m:\n    a: |\n      b\n    c:\n  n: {d: e}\n",
	"apiVersion: v1\nkind: A\nm:\n  a:\n  - b: 'c'\n    d:\n      - e\n      - {}\n  f:\n    g: \"h\"\n    i:\n",
	"{apiVersion: v1, kind: A, m: {a: b, c: 'd'}, l: [{n: {e: f}}, o: ]}",
	"apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: A\n  m:\n    a: b\n- kind: B\n  apiVersion: v1\n  n: c\nkind: List\n",
}

func TestMutatedTextsReadAndWriteAsPlainParses(t *testing.T) {
	texts := slices.Concat(oddTexts, smallTexts)
	for seed := range *mutants {
		r := rand.New(rand.NewPCG(seed, 2)) //nolint:gosec // Seeded on purpose.
		text := texts[r.IntN(len(texts))]
		for range 1 + r.IntN(4) {
			at := r.IntN(len(text) + 1)
			if r.IntN(2) == 0 {
				// Most of the grammar is at the ends of lines and after colons.
				at += max(0, strings.IndexAny(text[at:], ":\n")) + r.IntN(2)
			}
			at = min(at, len(text))
			text = text[:at] + tokens[r.IntN(len(tokens))] + text[min(len(text), at+r.IntN(3)*r.IntN(2)):]
		}
		readsAsAPlainParse(t, text)
		writesAsPlainEdits(t, text, seed)
	}
}
