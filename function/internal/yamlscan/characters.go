package yamlscan

import (
	"strings"
	"unicode/utf8"
)

// isUnusual reports whether a text has a character that the parser refuses, or a line break other than LF and CRLF.
func isUnusual(text string) bool {
	for i := 0; i < len(text); {
		if len(text)-i >= 8 && isPrintableASCII(text[i:i+8]) {
			i += 8
			continue
		}
		r, width := utf8.DecodeRuneInString(text[i:])
		if !isUsual(r) && !strings.HasPrefix(text[i:], "\r\n") {
			return true
		}
		i += width
	}
	return false
}

func isUsual(r rune) bool {
	switch r {
	case '\t', '\n':
		return true
	case '\u2028', '\u2029', '\uFEFF', '\uFFFE', '\uFFFF':
		return false
	}
	return ' ' <= r && r <= '~' || r >= '\u00a0'
}

// isPrintableASCII tests eight bytes at once, since every byte of the input comes through here. It allows line feeds.
func isPrintableASCII(s string) bool {
	const ones, highBits = 0x0101010101010101, 0x8080808080808080
	_ = s[7]
	w := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	// Each sum carries into a byte's high bit if the byte is what the name says.
	fromSpace, notLineFeed, isDelete := w+(0x80-' ')*ones, (w^'\n'*ones)+0x7f*ones, w+ones
	return (w|isDelete|notLineFeed&^fromSpace)&highBits == 0
}
