package manifest

import (
	"io"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Document parses a file that holds one document, such as a config. It returns nil if the file holds none.
func (f *File) Document() (*Tree, *Error) {
	p, err := f.onlyDocument()
	if p == nil {
		return nil, err
	}
	tree, err := (&Object{piece: p}).Parse(nil)
	if err == nil && !yamlnode.IsMap(tree.Root) {
		err = p.errorAt(1, "the document is not a map")
	}
	return tree, err
}

func (f *File) onlyDocument() (*piece, *Error) {
	var only *piece
	for _, p := range f.documents {
		if p.isEmpty() {
			continue
		}
		if only != nil {
			return nil, &Error{File: f.Name, Line: f.lineAt(p.start), Reason: "a second document starts here, where only one is expected"}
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
