package manifest

import (
	"io"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// streamDecoder parses one sound segment after another, as the documents of one stream. A new decoder allocates about as
// much for its buffers as a masked workload takes in nodes.
type streamDecoder struct {
	decoder *yaml.Decoder
	// pending is the part of the stream that the decoder has not read yet.
	pending []string
	// ended is set if the decoder read all there was, and so takes the stream to be over.
	ended bool
}

var streamDecoders = sync.Pool{New: func() any {
	d := &streamDecoder{}
	d.decoder = yaml.NewDecoder(d)
	return d
}}

// documentEnds follows each document. The parser looks three tokens ahead, and takes an end marker any number of times.
const documentEnds = "...\n...\n...\n...\n...\n"

// decodeSound is decode for the text of a sound segment, which has no anchor that a later one could see.
func decodeSound(text string) (*yaml.Node, error) {
	d := streamDecoders.Get().(*streamDecoder)
	eol := ""
	if !strings.HasSuffix(text, "\n") {
		eol = "\n"
	}
	d.pending = append(d.pending, "---\n", text, eol, documentEnds)

	var document yaml.Node
	if err := d.decoder.Decode(&document); err != nil {
		// On its own, the text gives an error with the right line.
		return decode(text)
	}
	// A decoder keeps each comment that it has read, so it is not used for ever.
	const mostLines = 100_000
	if !d.ended && document.Line < mostLines {
		streamDecoders.Put(d)
	}
	// The document starts at its marker, one line before the text.
	renumber(document.Content[0], document.Line)
	return document.Content[0], nil
}

func (d *streamDecoder) Read(p []byte) (n int, err error) {
	if len(d.pending) == 0 {
		d.ended = true
		return 0, io.EOF
	}
	read := 0
	for ; read < len(d.pending); read++ {
		copied := copy(p[n:], d.pending[read])
		n += copied
		if copied < len(d.pending[read]) {
			d.pending[read] = d.pending[read][copied:]
			break
		}
	}
	d.pending = slices.Delete(d.pending, 0, read)
	return n, nil
}

func renumber(n *yaml.Node, linesBefore int) {
	n.Line -= linesBefore
	for _, child := range n.Content {
		renumber(child, linesBefore)
	}
}
