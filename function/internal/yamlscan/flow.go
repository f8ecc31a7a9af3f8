package yamlscan

import "strings"

// expectation is what may come next in a flow collection.
type expectation uint8

const (
	expectValue expectation = iota
	expectKey
	expectColon
	expectComma
)

// flowState follows the common form of a flow collection, in which a map has a scalar key and a value in each entry.
type flowState struct {
	expects expectation
	// maps has a bit for each open collection, the innermost lowest, that is set for a map.
	maps  uint64
	depth int
}

// entryStart is what the innermost collection expects after its bracket or a comma.
func (f *flowState) entryStart() expectation {
	if f.maps&1 == 1 {
		return expectKey
	}
	return expectValue
}

// take follows a bracket, a comma or a colon, and reports whether it was expected.
func (f *flowState) take(indicator byte) (expected bool) {
	switch indicator {
	case '[', '{':
		f.depth++
		expected = f.expects == expectValue && f.depth <= maxDepth
		f.maps <<= 1
		if indicator == '{' {
			f.maps |= 1
		}
		f.expects = f.entryStart()
	case ']', '}':
		expected = (f.expects == expectComma || f.expects == f.entryStart()) && (indicator == '}') == (f.maps&1 == 1)
		f.depth--
		f.maps >>= 1
		f.expects = expectComma
	case ',':
		expected, f.expects = f.expects == expectComma, f.entryStart()
	case ':':
		expected, f.expects = f.expects == expectColon, expectValue
	}
	return expected
}

// flow finds the end of the flow collection that starts at an offset.
func (k *scanner) flow(offset int) int {
	var state flowState
	for offset < len(k.Text) {
		switch c := k.Text[offset]; c {
		case ' ':
			offset += k.IndentAt(offset)
		case '\t':
			k.needsParser = true
			offset++
		case '[', '{', ']', '}', ',', ':', '?':
			k.needsParser = !state.take(c) || k.needsParser
			offset++
			if state.depth == 0 {
				return offset
			}
			k.badIndent = k.badIndent || state.depth > maxDepth
		case '&', '*', '!':
			offset = k.property(offset)
		default:
			if c == '#' || k.breakAt(offset) > 0 {
				offset = k.NextLine(offset)
			} else {
				offset = k.flowScalar(offset, &state)
			}
		}
	}
	k.gaveUp = true
	return len(k.Text)
}

// flowScalar finds the end of a scalar in a flow collection.
func (k *scanner) flowScalar(start int, state *flowState) (end int) {
	var text string
	if c := k.Text[start]; c == '"' || c == '\'' {
		text, end = k.quoted(start)
	} else {
		end = k.flowPlainEnd(start)
		text = strings.TrimRight(k.Text[start:end], " \r\n")
		isIndicator := strings.IndexByte("|>%@`", c) >= 0 || c == '-' && k.BlankAt(start+1)
		k.needsParser = k.needsParser || isIndicator || strings.ContainsAny(text, "\t\n") || isNotFinite(text)
		end = max(start+len(text), start+1)
	}
	switch state.expects {
	case expectKey:
		k.needsParser = k.needsParser || !isSimpleKey(text) || end-start > LongestKey || k.At(end) != ':'
		state.expects = expectColon
	case expectValue:
		state.expects = expectComma
	default:
		k.needsParser = true
	}
	return end
}
