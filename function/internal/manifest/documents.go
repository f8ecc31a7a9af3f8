package manifest

import (
	"io"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Documents parses each document of a file that holds no resources to edit, such as a config. Each must be a map.
func (f *File) Documents() ([]*Tree, *Error) {
	var trees []*Tree
	for _, document := range f.documents {
		document.detectForm()
		tree, err := document.parse(nil)
		if err != nil {
			return nil, err
		}
		if !yamlnode.IsMap(tree.Root) {
			return nil, document.errorAt(1, "the document is not a map")
		}
		if node, reason := twoResources(tree.Root); node != nil {
			return nil, document.errorAt(node.Line, reason)
		}
		trees = append(trees, tree)
	}
	return trees, nil
}

// Document is Documents for a file that may hold only one. It returns nil if the file holds none.
func (f *File) Document() (*Tree, *Error) {
	if len(f.documents) > 1 {
		return nil, f.documents[1].errorAt(1, "a second document starts here, where only one is expected")
	}
	trees, err := f.Documents()
	if len(trees) == 0 {
		return nil, err
	}
	return trees[0], nil
}

// WriteDocument prints one new document.
func WriteDocument(w io.Writer, document *yaml.Node) error {
	_, err := io.WriteString(w, yamledit.Document(document, "\n"))
	return err
}
