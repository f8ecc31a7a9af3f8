package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"
	"unsafe"

	"github.com/edsrzf/mmap-go"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// MaxBytes is the size of the largest input that Read accepts.
const MaxBytes = 256 << 20

var errTooLarge = errors.New("too large")

// Read takes in UTF-8, or UTF-16 with a byte order mark. Nothing is parsed yet.
func Read(name string, r io.Reader) (*File, *Error) {
	raw, err := readAll(r)
	if errors.Is(err, errTooLarge) {
		return nil, &Error{File: name, Reason: fmt.Sprintf("the input is larger than the limit of %d MiB; split it", MaxBytes>>20)}
	} else if err != nil {
		return nil, &Error{File: name, Reason: "cannot read the input: " + err.Error()}
	}
	utf16 := utf16Of(raw)
	if utf16 != nil {
		if raw = fromUTF16(raw, utf16); raw == nil {
			return nil, &Error{File: name, Reason: "the text starts as UTF-16, but is not valid; save the file as UTF-8"}
		}
	}
	text := unsafe.String(unsafe.SliceData(raw), len(raw)) //nolint:gosec // Nothing else holds raw, and a copy would be the peak of memory.
	if !utf8.ValidString(text) {
		return nil, &Error{File: name, Line: invalidLine(text), Reason: "the text is not UTF-8; save the file as UTF-8"}
	}
	return newFile(name, text, utf16), nil
}

// readAll refuses a regular file by its size alone.
func readAll(r io.Reader) ([]byte, error) {
	size := sizeOf(r)
	if size > MaxBytes {
		return nil, errTooLarge
	}
	start := bufferFor(r, size)
	n, err := io.ReadFull(r, start)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return start[:n], nil
	case err != nil:
		return nil, err
	case n > MaxBytes:
		return nil, errTooLarge
	}
	raw, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(start), r), MaxBytes+1))
	if len(raw) > MaxBytes {
		return nil, errTooLarge
	}
	return raw, err
}

// bufferFor has room for a byte more than is expected, which shows whether there is more.
func bufferFor(r io.Reader, size int64) []byte {
	// A buffer that grows with a pipe would touch twice the memory, while of a mapping only the filled pages count.
	// It is never unmapped, which a process can afford for its one stdin. Under ulimit -v there may be no room for it.
	if size == 0 && r == os.Stdin {
		if mapped, err := mmap.MapRegion(nil, MaxBytes+1, mmap.COPY, mmap.ANON, 0); err == nil {
			return mapped
		}
	}
	return make([]byte, size+1)
}

// sizeOf is the size of a regular file, and 0 for any other reader.
func sizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// utf16Of is the UTF-16 that a byte order mark names, or nil.
func utf16Of(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// fromUTF16 returns nil for bytes that could not be written back as they are.
func fromUTF16(raw []byte, utf16 encoding.Encoding) []byte {
	text, err := utf16.NewDecoder().Bytes(raw)
	if err != nil || !bytes.Equal(toUTF16(string(text), utf16), raw) {
		return nil
	}
	return text
}

func toUTF16(text string, utf16 encoding.Encoding) []byte {
	raw, _ := utf16.NewEncoder().Bytes([]byte(text)) // UTF-16 holds every character.
	return raw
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
