package manifest

import (
	"bufio"
	"io"
)

// writeBuffer is the size of a pipe's buffer.
const writeBuffer = 64 << 10

// output writes text and knows whether it is at the start of a line. Write errors wait for Flush.
type output struct {
	w       *bufio.Writer
	midLine bool
}

func newOutput(w io.Writer) *output { return &output{w: bufio.NewWriterSize(w, writeBuffer)} }

func (o *output) write(text string) {
	if text != "" {
		_, _ = o.w.WriteString(text)
		o.midLine = !endsLine(text)
	}
}

func (o *output) endLine(eol string) {
	if o.midLine {
		o.write(eol)
	}
}

// file writes a file from an offset on, with its splices.
func (o *output) file(f *File, offset int, splices []splice) {
	for _, change := range f.changes(splices) {
		o.write(f.text[offset:max(offset, change.Start)])
		o.write(change.New)
		offset = max(offset, change.End)
	}
	o.write(f.text[offset:])
}

func endsLine(text string) bool { return (&source{text: text}).startsLine(len(text)) }
