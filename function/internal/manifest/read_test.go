package manifest

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestUTF16IsRead(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		saved, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(typeLines + "a: é\n")
		if got := mustRead(t, saved)[0].Text(); err != nil || got != typeLines+"a: é\n" {
			t.Errorf("read %q, %v", got, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	if _, fault := Read("input", endless{}); fault == nil || !strings.Contains(fault.Reason, "larger than the limit") {
		t.Errorf("got %v", fault)
	}
}

func TestFaultsGiveTheLineThatIsWrong(t *testing.T) {
	const first = "a: b\n---\n" + typeLines // four lines
	for text, want := range map[string]string{
		"m:\n  a: 1\n    b: 2\n":              "line 7: .*indentation",
		"m:\n  a: 1\n  b: 2\n c: 3\nd: 4\n":   "line 8: .*indentation",
		"m:\n  a: 1\n\tb: 2\n":                "line 7: .*not tabs",
		"m:\n  a: *nowhere\n":                 "line 6: .*unknown anchor",
		"m:\n  a: {{ .Values.a }}: b: c\n":    "line 6: .*render it",
		"m: {}\napiVersion: v1\nkind: Next\n": "line 7: .*--- line",
	} {
		objects, faults := Objects(mustRead(t, first+text))
		for _, o := range objects {
			if err := o.Verify(false); err != nil {
				faults = append(faults, err)
			}
		}
		if len(faults) != 1 || !regexp.MustCompile(want).MatchString(faults[0].Error()) {
			t.Errorf("%q gave %v, want %q", text, faults, want)
		}
	}
}
