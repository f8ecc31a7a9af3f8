package manifest

import (
	"io"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// Document parses a file that holds one document, such as a config. It returns nil if the file holds none.
func (f *File) Document() (*Object, *Fault) {
	p, fault := f.onlyDocument()
	if p == nil {
		return nil, fault
	}
	o := &Object{piece: p, alone: true}
	if o.identify(nil); o.Root() == nil && o.Fault() == nil {
		p.fail(1, "the document is not a map")
	}
	return o, o.Fault()
}

func (f *File) onlyDocument() (*piece, *Fault) {
	var only *piece
	for _, p := range f.documents {
		if p.isEmpty() {
			continue
		}
		if only != nil {
			return nil, &Fault{File: f.Name, Line: f.lineAt(p.start), Reason: "a second document starts here, where only one is expected"}
		}
		only = p
	}
	return only, nil
}

// WriteDocument prints one new document.
func WriteDocument(w io.Writer, document *yaml.Node) error {
	_, err := io.WriteString(w, style{eol: "\n", step: defaultStep}.text(document, "")+"\n")
	return err
}
