package manifest

import (
	"slices"
	"sort"
	"sync"

	"golang.org/x/text/encoding"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

// File is one input: a stream of YAML or JSON documents.
type File struct {
	// Name is what errors and findings call the file. It is empty for a host's ResourceList.
	Name string
	// Subpackage is the folder of the kpt subpackage that holds the file, for a caller that knows of one to set.
	Subpackage string

	source yamlscan.Source
	// utf16 is nil for a file in UTF-8.
	utf16 encoding.Encoding
	// documents leaves out those that are empty.
	documents []*segment
	// lineStarts is needed only to report a place.
	lineStarts func() []int
}

func newFile(name, text string, utf16 encoding.Encoding) *File {
	f := &File{Name: name, source: yamlscan.NewSource(text), utf16: utf16}
	f.lineStarts = sync.OnceValue(f.source.LineStarts)
	f.documents = f.segments(slices.DeleteFunc(f.source.Documents(), f.source.IsEmpty))
	for i, document := range f.documents {
		document.index = i
	}
	return f
}

// Text is the file as it was read, in UTF-8. It has a byte order mark only if the file has UTF-8's.
func (f *File) Text() string { return f.source.Text }

// IsUTF16 reports whether the file was saved as UTF-16.
func (f *File) IsUTF16() bool { return f.utf16 != nil }

// Encode returns a text in the file's own encoding. For the file's Text, those are the bytes that were read.
func (f *File) Encode(text string) []byte {
	if f.IsUTF16() {
		return toUTF16(text, f.utf16)
	}
	return []byte(text)
}

// Holds reports whether the file has a resource that is wanted, or something that cannot be read.
func (f *File) Holds(wanted func(*Object) bool) bool {
	isUnreadable := func(err *Error) bool { return !err.Readable }
	return slices.ContainsFunc(f.documents, func(document *segment) bool {
		found := document.objects(nil)
		return slices.ContainsFunc(found.Errors, isUnreadable) || slices.ContainsFunc(found.Objects, wanted)
	})
}

// lineAt is the number of the line that holds an offset.
func (f *File) lineAt(offset int) int { return sort.SearchInts(f.lineStarts(), offset+1) }
