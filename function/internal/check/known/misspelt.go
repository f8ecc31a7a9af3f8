package known

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/ryanuber/go-glob"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/phrase"
)

const (
	// maxEdits is how far a misspelt key may be from a known one. Swapping two letters takes two edits.
	maxEdits = 2
	// trigramLength is the length of the parts by which known keys are indexed.
	trigramLength = 3
)

// trigram is where three characters stand in the key of a row.
type trigram struct {
	row *Row
	at  int
}

// byTrigram finds the few rows that a key may be close to, so that the usual key needs no edit distance at all.
// Two edits leave one of a key's first three trigrams as it is, and move it by at most two places.
var byTrigram = sync.OnceValue(func() map[string][]trigram {
	index := map[string][]trigram{}
	for i := range Table {
		row := &Table[i]
		if !row.isSuggested() {
			continue
		}
		for n := range maxEdits + 1 {
			at := n * trigramLength
			text := strings.ToLower(row.Key.Name[at : at+trigramLength])
			index[text] = append(index[text], trigram{row, at})
		}
	}
	return index
})

// isSuggested is false for keys that nobody should set. That also spares labels such as pod-name, which is close to job-name.
func (r *Row) isSuggested() bool { return !r.Reserved && r.RetiredIn == "" }

// candidates returns the rows that may be within maxEdits of a name in lower case.
func candidates(name string) []*Row {
	var rows []*Row
	for at := 0; at <= maxEdits*trigramLength+maxEdits && at+trigramLength <= len(name); at++ {
		for _, t := range byTrigram()[name[at:at+trigramLength]] {
			if max(at-t.at, t.at-at) <= maxEdits && t.row.fitsLength(len(name)) && !slices.Contains(rows, t.row) {
				rows = append(rows, t.row)
			}
		}
	}
	return rows
}

// fitsLength reports whether a name of some length can be within maxEdits of the row's. A * stands for one character or more.
func (r *Row) fitsLength(length int) bool {
	longer := length - len(r.Key.Name)
	return longer >= -maxEdits && (longer <= maxEdits || meta.IsPattern(r.Key.Name))
}

// misspelt finds the known key that an unknown one was probably meant to be.
func misspelt(pod Pod, key meta.Key) (Problem, bool) {
	// This bounds the cost of a comparison.
	if len(key.Name) > meta.MaxKeyLength {
		return Problem{}, false
	}
	var nearest *Row
	var meant string
	fewest, lower := maxEdits+1, strings.ToLower(key.Name)
	for _, row := range candidates(lower) {
		for _, name := range row.namesLike(pod, key.Name) {
			if edits := levenshtein.ComputeDistance(lower, strings.ToLower(name)); edits < fewest {
				nearest, meant, fewest = row, name, edits
			}
		}
	}
	if nearest == nil || isNumberedCopy(key.Name, meant) || nearest.Reader.ignoresPunctuation && underscored(key.Name) == underscored(meant) {
		return Problem{}, false
	}
	if nearest.container == nil {
		// Only a container's name shows where the text for a * starts, so other patterns are suggested as they are.
		meant = nearest.Key.Name
	}
	suggestion := phrase.Quote(meant)
	if lookupInMap(meta.Key{Map: key.Map, Name: meant}) == nil {
		suggestion = "the " + describe(meta.Key{Map: nearest.Key.Map, Name: meant})
	}
	message := fmt.Sprintf("%s is not a key that %s reads; did you mean %s?", describe(key), nearest.Reader.Name, suggestion)
	return Problem{Check: config.MisspeltKey, Key: key, Message: message}, true
}

// namesLike returns the row's names to compare a name with. A pattern is filled with each part of the name that
// the * may stand for, the shortest first.
func (r *Row) namesLike(pod Pod, name string) []string {
	prefix, suffix, isPattern := strings.Cut(r.Key.Name, glob.GLOB)
	if !isPattern {
		return []string{prefix}
	}
	var names []string
	slack := min(len(suffix), maxEdits)
	for start := len(prefix) + maxEdits; start >= len(prefix)-maxEdits; start-- {
		for end := len(name) - len(suffix) - slack; end <= len(name)-len(suffix)+slack; end++ {
			if start < end && (r.container == nil || r.container(pod, name[start:end])) {
				names = append(names, prefix+name[start:end]+suffix)
			}
		}
	}
	return names
}

// isNumberedCopy recognises keys such as prometheus.io/port2, which sites add to scrape a second port.
func isNumberedCopy(name, known string) bool {
	number, ok := strings.CutPrefix(name, known)
	return ok && strings.ContainsAny(number, "0123456789")
}

func underscored(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) {
			return '_'
		}
		return r
	}, name)
}
