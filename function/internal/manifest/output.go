package manifest

import (
	"bufio"
	"io"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/function/internal/yamlscan"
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
		o.midLine = !yamlscan.EndsLine(text)
	}
}

func (o *output) endLine(eol string) {
	if o.midLine {
		o.write(eol)
	}
}

// file writes a file from an offset on, with its splices.
func (o *output) file(f *File, offset int, splices []yamledit.Splice) {
	for _, change := range yamledit.Changes(&f.source, splices) {
		o.write(f.source.Text[offset:max(offset, change.Start)])
		o.write(change.New)
		offset = max(offset, change.End)
	}
	o.write(f.source.Text[offset:])
}
