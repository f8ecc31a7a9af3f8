package yamlscan

import (
	"strconv"
	"strings"
)

// isSimpleKey reports whether a key's text is surely a string, a number or a boolean, which JSON can take for a key.
// The text is empty for a key that needs decoding.
func isSimpleKey(text string) bool { return text != "<<" && !IsNull(text) }

// IsNull reports whether a scalar with this text is null, if it has no quotes.
func IsNull(text string) bool {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return true
	}
	return false
}

// isNotFinite reports whether a plain scalar may be a number that JSON cannot hold.
func isNotFinite(text string) bool {
	const width = len(".inf")
	if len(text) < width || len(text) > width+1 || text[len(text)-width] != '.' {
		return false
	}
	return strings.EqualFold(text[len(text)-width:], ".inf") || strings.EqualFold(text, ".nan")
}

// plainLines goes from the end of a plain scalar's first line to the line after its last.
// It returns the scalar's end, or -1 if it has only the one line.
func (k *scanner) plainLines() (end int) {
	end = -1
	for {
		// A comment ends the scalar.
		commented := k.At(k.pos) == '#'
		k.pos = k.NextLine(k.pos)
		indent := k.IndentAt(k.pos)
		if commented || k.pos == len(k.Text) || indent <= k.owner && !k.BlankAt(k.pos+indent) {
			return end
		}
		text := k.skipSeparation(k.pos + indent)
		switch {
		case k.BlankAt(text):
			k.pos = text
		case k.At(text) == '#' || indent <= k.owner:
			return end
		default:
			k.pos = k.blockPlainEnd(text - 1)
			// A key here is a line that is indented too far.
			k.badIndent = k.badIndent || k.At(k.pos) == ':'
			end = k.trimSpace(k.pos)
		}
	}
}

// quoted finds the end of a quoted scalar, and returns its text if that needs no decoding.
func (k *scanner) quoted(start int) (text string, end int) {
	if end = k.QuoteEnd(start); end < 0 {
		k.gaveUp = true
		return "", len(k.Text)
	}
	text = k.Text[start+1 : end-1]
	escape := byte('\'')
	if k.Text[start] == '"' {
		escape = '\\'
	}
	if strings.IndexByte(text, escape) < 0 && strings.IndexByte(text, '\n') < 0 {
		return text, end
	}
	k.needsParser = k.needsParser || escape == '\\' && !hasSoundEscapes(text)
	return "", end
}

// hasSoundEscapes reports whether the text between double quotes has only the common escapes, each well formed.
func hasSoundEscapes(text string) bool {
	for {
		i := strings.IndexByte(text, '\\')
		if i < 0 {
			return true
		}
		switch text[i+1] {
		case '"', '\\', 'n', 't', 'r', 'e', '_', ' ', '\n', '\r':
		case 'x', 'u', 'U':
			if _, _, _, err := strconv.UnquoteChar(text[i:], '"'); err != nil {
				return false
			}
		default:
			return false
		}
		text = text[i+2:]
	}
}

// blockScalar finds the end of a literal or folded scalar.
func (k *scanner) blockScalar(header int) int {
	rest := header + 1
	if '1' <= k.At(rest) && k.At(rest) <= '9' {
		rest++
	}
	if k.At(rest) == '-' || k.At(rest) == '+' {
		rest++
	}
	k.pos = k.skipSeparation(rest)
	k.needsParser = k.needsParser || !k.endsLine()

	// The parser refuses a tab while it is still looking for the scalar's indentation.
	first := k.NextLine(k.pos)
	for c := k.At(first); c == ' ' || c == '\r' || c == '\n'; c = k.At(first) {
		first++
	}
	k.needsParser = k.needsParser || k.At(first) == '\t'
	return k.BlockScalarEnd(header, k.owner)
}
