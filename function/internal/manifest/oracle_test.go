package manifest

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlgen"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// plainParse is the oracle for the reader and the writer: the whole text through the parser, then into Go values.
// It refuses what has no one meaning, such as a repeated key or an alias of another document's anchor.
func plainParse(text string) (documents []any, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the decoder panics: %v", r)
		}
	}()
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if _, excess := yamlnode.Measure(&document); excess != nil {
			return nil, errors.New(excess.Reason)
		}
		if !isUnambiguous(&document, map[*yaml.Node]bool{}) {
			return nil, errors.New("the document is ambiguous")
		}
		value, err := valueOf(&document)
		if err != nil {
			return nil, err
		}
		if value != nil {
			documents = append(documents, value)
		}
	}
}

func isUnambiguous(n *yaml.Node, anchors map[*yaml.Node]bool) bool {
	anchors[n] = true
	keys := map[string]bool{}
	for i, child := range n.Content {
		if !isUnambiguous(child, anchors) {
			return false
		}
		if key := yamlnode.Resolve(child); n.Kind == yaml.MappingNode && i%2 == 0 {
			isText := key.ShortTag() == yaml.NodeTagString && key.Value != "<<" || yamlnode.IsMerge(child)
			if keys[key.Value] || !isText || key.Kind != yaml.ScalarNode {
				return false
			}
			keys[key.Value] = true
		}
	}
	// The decoder gives a tag on a collection, and !!binary, meanings of its own.
	tagged := n.Style&yaml.TaggedStyle != 0 && (n.Kind != yaml.ScalarNode && strings.HasPrefix(n.Tag, "!!") && n.Tag != "!!map" && n.Tag != "!!seq" || n.Tag == "!!binary")
	return !tagged && (n.Alias == nil || anchors[n.Alias])
}

// valueOf decodes a tree. Scalars that are not strings become text with their type, so that any two compare.
func valueOf(n *yaml.Node) (any, error) {
	var value any
	err := n.Decode(&value)
	return normal(value), err
}

type typed string

func normal(value any) any {
	switch v := value.(type) {
	case nil, string:
	case map[string]any:
		for key := range v {
			v[key] = normal(v[key])
		}
	case map[any]any:
		keyed := map[string]any{}
		for key := range v {
			keyed[fmt.Sprint(key)] = normal(v[key])
		}
		return keyed
	case []any:
		for i := range v {
			v[i] = normal(v[i])
		}
	default:
		return typed(fmt.Sprintf("%T %v", v, v))
	}
	return value
}

// oddTexts use the corners of YAML.
var oddTexts = []string{
	"apiVersion: v1\nkind: Pod\nmetadata:\n  labels:\n    a: |+\n      b\n\n    c: d\n\n      # e\n",
	"apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: A\n  a: \"x\n- apiVersion: v1\n  kind: B\n  b: y\"\n- {apiVersion: v1, kind: C, d: [e: f, ? g]}\n",
	"%YAML 1.1\n---\n{apiVersion: v1, kind: A, m: {a: , b, c: &x !!str }, n: *x}\n...\n--- !t\napiVersion: v1\nkind: B\n? k\n? l\n: ! v\n",
	`{"apiVersion":"v1","kind":"List","items":[{"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"a":"b"}}}]}`,
	"{\n\t\"apiVersion\": \"v1\",\n\t\"kind\": \"Pod\",\n\t\"metadata\": {\n\t\t\"name\": \"é\"\n\t}\n}\n",
	"apiVersion: v1\rkind: PodList\ritems:\r  - a: &a {b: c}\r    d:\r      <<: [*a, {e: f}]\r      g: >2\r         h",
	"{apiVersion: v1, kind: A, m: {a: , b:, c: d }, n: {e\n  f}}",
	"%YAML 1.1\n  \n---\napiVersion: v1\nkind: A\nm:\n  a: b\n    \t# c\n---\n...\n---\napiVersion: v1\nkind: ~\n",
}

// seedTexts are what the fuzzers start from.
func seedTexts() []string {
	texts := slices.Concat(oddTexts, smallTexts)
	for seed := range uint64(40) {
		if text := yamlgen.Stream(seed); len(text) < 700 {
			texts = append(texts, text)
		}
	}
	return texts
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

// resourcesIn lists the resources among plain values, as Visit should. It returns false where a type is not plain text.
func resourcesIn(values []any, list map[string]any) (resources []map[string]any, ok bool) {
	for _, value := range values {
		object, _ := value.(map[string]any)
		apiVersion, plainVersion := object["apiVersion"].(string)
		kind, plainKind := object["kind"].(string)
		if !plainVersion && object["apiVersion"] != nil || !plainKind && object["kind"] != nil || list != nil && list["kind"] != "List" {
			return nil, false
		}
		switch items, isList := object["items"].([]any); {
		case apiVersion == "" || kind == "":
		case isList && strings.HasSuffix(kind, "List"):
			inner, ok := resourcesIn(items, object)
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
