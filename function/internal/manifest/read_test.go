package manifest

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

func TestAFileIsWrittenBackInItsOwnEncoding(t *testing.T) {
	const text = typeLines + "a: é🙂\r\n"
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16 LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16 BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		raw, err := saved.NewEncoder().String(text)
		f := mustRead(t, raw)[0]
		if err != nil || strings.TrimPrefix(f.Text(), yamlscan.ByteOrderMark) != text || string(f.Encode(f.Text())) != raw ||
			f.IsUTF16() != strings.HasPrefix(name, "UTF-16") {
			t.Errorf("%s: read %q and wrote %q, %v", name, f.Text(), f.Encode(f.Text()), err)
		}
	}
	if _, err := Read("input", strings.NewReader("\xff\xfea\x00\x00\xd8b\x00")); err == nil {
		t.Error("half a surrogate pair was read, and would be written back as another character")
	}
}

func TestALargeFileIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "large.yaml"))
	if err != nil || file.Truncate(MaxBytes+1) != nil {
		t.Fatal("cannot make the file", err)
	}
	t.Cleanup(func() { _ = file.Close() })
	_, refusal := Read("large.yaml", file)
	if offset, _ := file.Seek(0, io.SeekCurrent); refusal == nil || !strings.Contains(refusal.Reason, "larger than the limit") || offset != 0 {
		t.Errorf("got %v after reading %d bytes", refusal, offset)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	if _, fault := Read("input", endless{}); fault == nil || !strings.Contains(fault.Reason, "larger than the limit") {
		t.Errorf("got %v", fault)
	}
}

func TestAPipeOnStdinIsReadWhole(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
	os.Stdin = reader
	text := strings.Repeat("# More than a pipe holds at once.\n", 10_000)
	written := make(chan error, 1)
	go func() {
		_, err := writer.WriteString(text)
		written <- errors.Join(err, writer.Close())
	}()
	file, fault := Read("", os.Stdin)
	if err := errors.Join(<-written, reader.Close()); err != nil || fault != nil {
		t.Fatal(err, fault)
	}
	if file.Text() != text {
		t.Errorf("read %d bytes of %d", len(file.Text()), len(text))
	}
}

func TestFaultsGiveTheLineThatIsWrong(t *testing.T) {
	const first = "a: b\n---\n" + typeLines // four lines
	for text, want := range map[string]string{
		"m:\n  a: 1\n    b: 2\n":              "line 7: .*indentation",
		"m:\n  a: 1\n  b: 2\n c: 3\nd: 4\n":   "line 8: .*indentation",
		"m:\n\u00a0\u00a0a: 1\n  b: 2\n":      "line 7: .*above.*no-break space",
		"m:\u00a0a\nb: 2\n":                   "line [56]: .*no-break space",
		"m:\n  a: 1\n\tb: 2\n":                "line 7: .*not tabs",
		"m:\n  a: *nowhere\n":                 "line 6: .*no anchor",
		"m:\n  a: {{ .Values.a }}: b: c\n":    "line 6: .*render it",
		"m: {}\napiVersion: v1\nkind: Next\n": "line 7: .*--- line",
	} {
		_, faults := Objects(mustRead(t, first+text))
		if len(faults) != 1 || !regexp.MustCompile(want).MatchString(faults[0].Error()) {
			t.Errorf("%q gave %v, want %q", text, faults, want)
		}
	}
}

func TestErrorsNeverQuoteAValue(t *testing.T) {
	for _, value := range []string{
		"*hunter2", "&hunter2 [*hunter2]", "!!int hunter2", "!hunter2!x y", "@hunter2", "%hunter2", "{{hunter2}}", `"\hunter2"`, "|hunter2",
		"[hunter2", "a: hunter2", "'a'hunter2", "hunter2\x01", "{<<: hunter2}",
	} {
		_, errs := Objects(mustRead(t, "apiVersion: v1\nkind: Secret\nstringData:\n  pw: "+value+"\n"))
		if len(errs) != 1 || errs[0].Line != 4 || strings.Contains(errs[0].Reason, "hunter") {
			t.Errorf("%q gave %v", value, errs)
		}
	}
}

func TestPositionsAreThoseOfTheFile(t *testing.T) {
	const item = `{"apiVersion": "v1", "kind": "A", "é": [1], "m": {"k": 1}}`
	for text, want := range map[string]Position{
		"a: b\n---\n" + typeLines + "l:\n- x\nm:\n    k: 1\n":                            {8, 5},
		"kind: List\nitems:\n- " + item + "\n- apiVersion: v1\n  kind: A\n  m: {k: 1}\n": {6, 7},
		`{"kind": "List",` + "\n" + `"items": [` + item + ", " + item + "]}":             {2, 121},
	} {
		objects, _ := Objects(mustRead(t, text))
		if got := objects[len(objects)-1].Locate([]yamlnode.Path{yamlnode.Keys("m", "k")}); got[0] != want {
			t.Errorf("%q: got %v, want %v", text, got[0], want)
		}
	}
}

func TestAMaskDoesNotChangeWhetherRepeatsDiffer(t *testing.T) {
	mask := &FieldMask{}
	mask.Reach("m", "a")
	for second, differs := range map[string]bool{" {l: [x]}": false, "\n    l:\n    - other": true} {
		_, trees, _ := parseAll(mustRead(t, typeLines+"m:\n  a:\n    l:\n    - x\n  a:"+second+"\n"), mask)
		if repeats := yamlnode.Repeats(yamlnode.Get(trees[0].Root, "m")); len(repeats) != 1 || repeats[0].Differs != differs {
			t.Errorf("%q gave %+v", second, repeats)
		}
	}
}
