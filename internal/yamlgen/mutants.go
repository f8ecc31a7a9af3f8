package yamlgen

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// tokens are what YAML gives a meaning to. A fuzzer that flips bytes takes long to line several of them up.
var tokens = []string{
	" ", "  ", "\n", "\n", "\n  ", "\n    ", "\n\n", "\r\n", "\r", "\t", "\u2028", "\u0085", "é",
	":", ": ", ":\n", "- ", "-", "\n- ", "? ", "\n: ", ",", ", ", "[", "]", "{", "}", "{}", "[]", "#", " # c", "'", `"`, `""`, `\`,
	"&x ", "&x", "&y ", "*x", "*x ", "*y", "! ", "!t ", "!!str ", "<<: ", "<<: *x", "~", "|", "|+", ">-", "|1", "|\n  t\n", ": |\n      t\n",
	"---", "\n---\n", "\n...\n", "%", "k", "k: v", "k: ", "\nk:\n", "items:", "kind: ", "kind: List",
	"\n  a: z", "\n  <<: {a: z}", "\nm: {a: z}\n", "\n? m", "\t# c", "\n      # c", "\n---#", "\x1b", ".inf", "null", `\x`, `\u12`, "{{", "@",
}

// smallTexts leave a few mutations much to change.
var smallTexts = []string{
	"apiVersion: v1\nkind: A\nm:\n  a: b\n  c: d\n",
	"m: &x\n  a: &y b\nn:\n  <<: *x\n  c: *y\no: *x\nkind: A\napiVersion: v1",
	"apiVersion: v1\nkind: A\nl:\n- m:\n    a: |\n      b\n    c:\n  n: {d: e}\n",
	"apiVersion: v1\nkind: A\nm:\n  a:\n  - b: 'c'\n    d:\n      - e\n      - {}\n  f:\n    g: \"h\"\n    i:\n",
	"{apiVersion: v1, kind: A, m: {a: b, c: 'd'}, l: [{n: {e: f}}, o: ]}",
	"apiVersion: v1\nkind: A\nm:\n  a: [b, {c: \"d\\n\", 'e': [f]}]\n  g: h\n    i\nn:\n  j: 'k\n    l'\n  o:\n    p: >\n      q\n      # r\n",
	"apiVersion: v1\nkind: A\nx: &x {a: b, m: {c: d}}\nm:\n  a: e\n  m:\n    f: g\n  <<: *x\n  h: i\n  h: i\n",
	"apiVersion: v1\nkind: A\nl: [a]\nm:\n  a: |+\n    b\n  c: d\n\n    # e\n  f: >\n    g\n",
	"apiVersion: v1\nkind: A\nm: {\n  a: b, # c\n  d: [\n    e,\n    {f: g}\n  ],\n  h: \"i\",\n }\n",
	"apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: A\n  m:\n    a: b\n- kind: B\n  apiVersion: v1\n  n: c\nkind: List\n",
}

// oddTexts use the corners of YAML.
var oddTexts = []string{
	"apiVersion: v1\nkind: Pod\nmetadata:\n  labels:\n    a: |+\n      b\n\n    c: d\n\n      # e\n",
	"apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: A\n  a: \"x\n- apiVersion: v1\n  kind: B\n  b: y\"\n- {apiVersion: v1, kind: C, d: [e: f, ? g]}\n",
	"%YAML 1.1\n---\n{apiVersion: v1, kind: A, m: {a: , b, c: &x !!str }, n: *x}\n...\n--- !t\napiVersion: v1\nkind: B\n? k\n? l\n: ! v\n",
	`{"apiVersion":"v1","kind":"List","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"a":"b"}}}]}`,
	"{\n\t\"apiVersion\": \"v1\",\n\t\"kind\": \"Pod\",\n\t\"metadata\": {\n\t\t\"name\": \"é\"\n\t}\n}\n",
	"apiVersion: v1\rkind: PodList\ritems:\r  - a: &a {b: c}\r    d:\r      <<: [*a, {e: f}]\r      g: >2\r         h",
	"{apiVersion: v1, kind: A, m: {a: , b:, c: d }, n: {e\n  f}}",
	"%YAML 1.1\n  \n---\napiVersion: v1\nkind: A\nm:\n  a: b\n    \t# c\n---\n...\n---\napiVersion: v1\nkind: ~\n",
}

// Seeds are short texts for a fuzzer to start from.
func Seeds() []string {
	texts := slices.Concat(oddTexts, smallTexts)
	for seed := range uint64(40) {
		if text := Stream(seed); len(text) < 700 {
			texts = append(texts, text)
		}
	}
	return texts
}

// Mutant is a short text with a few of YAML's tokens put in at random. Most mutants are broken.
func Mutant(seed uint64) string {
	r := rand.New(rand.NewPCG(seed, 2)) //nolint:gosec // Seeded on purpose.
	text := pick(r, pick(r, oddTexts, smallTexts)...)
	for range 1 + r.IntN(4) {
		at := r.IntN(len(text) + 1)
		if r.IntN(2) == 0 {
			// Most of the grammar is at the ends of lines and after colons.
			at += max(0, strings.IndexAny(text[at:], ":\n")) + r.IntN(2)
		}
		at = min(at, len(text))
		text = text[:at] + pick(r, tokens...) + text[min(len(text), at+r.IntN(3)*r.IntN(2)):]
	}
	return text
}
