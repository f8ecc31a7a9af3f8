package manifest

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// hasOneReading rules out text that kubectl's parser and kyaml's, which podmeta uses, need not agree on.
func hasOneReading(text string) bool {
	// kubectl cuts a stream only at line feeds, and JSON has no other line breaks.
	unusualBreaks := strings.ContainsAny(strings.ReplaceAll(text, "\r\n", ""), "\r\u0085\u2028\u2029")
	if !utf8.ValidString(text) || strings.Contains(strings.TrimPrefix(text, yamlscan.ByteOrderMark), yamlscan.ByteOrderMark) ||
		unusualBreaks && (strings.Contains(text, yamlscan.DocumentMarker) || json.Valid([]byte(text))) {
		return false
	}
	// kubectl takes the last carriage return off each line, so its parser counts one break where kyaml's counts two.
	if strings.Contains(text, "\r\r\n") {
		return false
	}
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			return errors.Is(err, io.EOF)
		}
		if _, excess := yamlnode.Measure(&document); excess != nil || !hasPlainMeaning(&document) {
			return false
		}
	}
}

// hasPlainMeaning rules out keys that JSON respells, such as 0x10 and yes, and tags that change a value.
func hasPlainMeaning(n *yaml.Node) bool {
	for i, child := range n.Content {
		isKey := n.Kind == yaml.MappingNode && i%2 == 0
		if !hasPlainMeaning(child) || isKey && !yamlnode.IsMerge(child) && (!yamlnode.IsString(child) || yamlnode.Text(child) == "<<") {
			return false
		}
	}
	return n.Style&yaml.TaggedStyle == 0 || !strings.HasPrefix(n.Tag, "!!") || n.Tag == yaml.MergeTag ||
		n.Kind == yaml.ScalarNode && n.Tag == yaml.NodeTagString
}

// reads reports whether yamlnode finds a value in a tree. It compares the scalars that both parsers take for strings.
func reads(n *yaml.Node, value any) bool {
	switch v := value.(type) {
	case map[string]any:
		keys := map[string]bool{}
		for key := range yamlnode.Entries(n) {
			keys[key.Value] = true
		}
		for key := range v {
			if !keys[key] || !reads(yamlnode.Get(n, key), v[key]) {
				return false
			}
		}
		return yamlnode.IsMap(n) && len(keys) == len(v)
	case []any:
		return yamlnode.IsList(n) && slices.EqualFunc(yamlnode.Items(n), v, reads)
	case string:
		return yamlnode.IsScalar(n) && (!yamlnode.IsString(n) || yamlnode.Text(n) == v)
	default:
		return yamlnode.IsScalar(n) && !yamlnode.IsString(n)
	}
}

func mustRead(t *testing.T, text string) Files {
	t.Helper()
	f, fault := Read("input", strings.NewReader(text))
	if fault != nil {
		t.Fatal(fault)
	}
	return Files{f}
}

func written(t *testing.T, files Files, patch Patch) string {
	t.Helper()
	var out strings.Builder
	if err := files.Write(&out, patch); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// resourcesIn lists the resources among plain values, as Objects should. It returns false for anything but resources
// with a type in plain text, and Lists of them. TestListsAreEnteredAsKubectlDoes has the rest.
func resourcesIn(values []any) (resources []map[string]any, ok bool) {
	for _, value := range values {
		object, _ := value.(map[string]any)
		apiVersion, _ := object["apiVersion"].(string)
		kind, _ := object["kind"].(string)
		items, isList := object["items"].([]any)
		switch _, hasItems := object["items"]; {
		case apiVersion == "" || kind == "" || hasItems && (!isList || kind != "List"):
			return nil, false
		case hasItems:
			inner, ok := resourcesIn(items)
			if !ok {
				return nil, false
			}
			resources = append(resources, inner...)
		default:
			resources = append(resources, object)
		}
	}
	return resources, true
}

// parseAll parses each object of the files with a mask, and returns the errors of all steps.
func parseAll(files Files, mask *FieldMask) (objects []*Object, trees []*Tree, errs []*Error) {
	objects, errs = Objects(files)
	for _, o := range objects {
		tree, err := o.Parse(mask)
		if err != nil {
			errs = append(errs, err)
		}
		trees = append(trees, tree)
	}
	return objects, trees, errs
}
