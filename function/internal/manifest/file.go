package manifest

import (
	"fmt"
	"io"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest input that Read accepts.
const MaxBytes = 256 << 20

// File is one input: a stream of YAML or JSON documents.
type File struct {
	// Name is what faults and findings call the file. It is empty for a host's ResourceList.
	Name string
	// Subpackage is the folder of the kpt subpackage that holds the file, for a caller that knows of one to set.
	Subpackage string

	source
	documents []*piece
	// lineStarts is needed only to report a place.
	lineStarts func() []int
}

// Error tells where and why the input cannot be used.
type Error struct {
	File string
	// Line is 0 if the fault is in no one line.
	Line   int
	Reason string
	// Syntax is set if no YAML parser could read the text.
	Syntax bool
}

// Error gives the line and the reason.
func (f *Error) Error() string {
	if f.Line == 0 {
		return f.Reason
	}
	return fmt.Sprintf("line %d: %s", f.Line, f.Reason)
}

// Read takes in UTF-8, or UTF-16 with a byte order mark. Nothing is parsed yet.
func Read(name string, r io.Reader) (*File, *Error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, &Error{File: name, Reason: "cannot read the input: " + err.Error()}
	}
	text := unsafe.String(unsafe.SliceData(raw), len(raw)) //nolint:gosec // Nothing else holds raw, and a copy would be the peak of memory.
	if len(text) > MaxBytes {
		return nil, &Error{File: name, Reason: fmt.Sprintf("the input is larger than the limit of %d MiB; split it", MaxBytes>>20)}
	}
	if utf8.ValidString(text) {
		return newFile(name, text), nil
	}
	text, _, err = transform.String(unicode.BOMOverride(transform.Nop), text)
	if err != nil || !utf8.ValidString(text) {
		return nil, &Error{File: name, Line: invalidLine(text), Reason: "the text is not UTF-8; save the file as UTF-8"}
	}
	return newFile(name, text), nil
}

func invalidLine(text string) int {
	number := 1
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) {
			break
		}
		number++
	}
	return number
}

func newFile(name, text string) *File {
	f := &File{Name: name, source: newSource(text)}
	f.lineStarts = sync.OnceValue(f.starts)
	index := 0
	for _, document := range f.cutDocuments() {
		p := &piece{file: f, span: document, index: index}
		f.documents = append(f.documents, p)
		if !p.isEmpty() {
			index++
		}
	}
	return f
}

// Text is the file as it was read.
func (f *File) Text() string { return f.text }

// lineAt is the number of the line that holds an offset.
func (f *File) lineAt(offset int) int { return sort.SearchInts(f.lineStarts(), offset+1) }
