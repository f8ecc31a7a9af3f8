package function_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function"
)

// caseEntrance is one of the two ways into the function.
type caseEntrance struct {
	name string
	run  func(stdin io.Reader, stdout, stderr io.Writer) (failed bool, err error)
}

var (
	viaServe = caseEntrance{"Serve", func(stdin io.Reader, stdout, stderr io.Writer) (bool, error) {
		err := function.Serve(stdin, stdout, stderr)
		if errors.Is(err, function.ErrFindings) {
			return true, nil
		}
		return false, err
	}}
	viaProcessor = caseEntrance{"Processor", func(stdin io.Reader, stdout, _ io.Writer) (bool, error) {
		err := framework.Execute(function.Processor{}, &kio.ByteReadWriter{Reader: stdin, Writer: stdout, KeepReaderAnnotations: true})
		if errors.As(err, new(framework.Results)) {
			return true, nil
		}
		return false, err
	}}
)

// caseReply is what a host gets back.
type caseReply struct {
	items   []*yaml.Node
	results framework.Results
	stderr  string
	failed  bool
}

// send hands over a ResourceList in block style, as hosts write it. The config may be nil.
func (e caseEntrance) send(t *testing.T, config *yaml.Node, items []*yaml.Node) caseReply {
	t.Helper()
	list := withCaseField("{apiVersion: config.kubernetes.io/v1, kind: ResourceList}", "items", &yaml.Node{Kind: yaml.SequenceNode, Content: items})
	if config != nil {
		list = overlaid(list, withCaseField("{}", "functionConfig", config))
	}
	input, err := yaml.String(inBlockStyle(yaml.CopyYNode(list)))
	if err != nil {
		t.Fatal(err)
	}

	var stdout, stderr bytes.Buffer
	failed, err := e.run(strings.NewReader(input), &stdout, &stderr)
	if err != nil {
		t.Fatalf("%s: %v", e.name, err)
	}
	var output struct {
		Items   yaml.Node
		Results framework.Results
	}
	if err := yaml.Unmarshal(stdout.Bytes(), &output); err != nil {
		t.Fatalf("%s: %v in the output:\n%s", e.name, err, &stdout)
	}
	return caseReply{items: output.Items.Content, results: output.Results, stderr: stderr.String(), failed: failed}
}

func (c *behaviourCase) config() *yaml.Node {
	switch {
	case !c.Spec.IsZero():
		return caseConfigWith(&c.Spec)
	case !c.Data.IsZero():
		return withCaseField("{apiVersion: v1, kind: ConfigMap, metadata: {name: function-input}}", "data", &c.Data)
	case !c.Config.IsZero():
		return &c.Config
	}
	return nil
}

func caseConfigWith(spec *yaml.Node) *yaml.Node {
	return withCaseField("{apiVersion: podmeta.dev/v1alpha1, kind: PodMetadata, metadata: {name: test}}", "spec", spec)
}

func (c *behaviourCase) items(t *testing.T, resources map[string]yaml.Node) []*yaml.Node {
	t.Helper()
	items := make([]*yaml.Node, len(c.Given))
	for i := range c.Given {
		items[i] = expandCaseItem(t, &c.Given[i], resources)
		if c.Kustomize {
			items[i] = overlaid(items[i], yaml.MustParse("metadata: {annotations: {kustomize.config.k8s.io/id: any}}").YNode())
		}
	}
	if c.Earlier.IsZero() {
		return items
	}
	earlier := viaServe.send(t, caseConfigWith(&c.Earlier), items)
	if earlier.failed {
		t.Fatalf("the earlier run failed:\n%v", earlier.results)
	}
	return slices.DeleteFunc(earlier.items, func(item *yaml.Node) bool { return slices.Contains(c.Deleted, caseItemName(item)) })
}

// expandCaseItem looks up a resource's name, also under `like` and among a List's items.
func expandCaseItem(t *testing.T, given *yaml.Node, resources map[string]yaml.Node) *yaml.Node {
	t.Helper()
	if given.Kind == yaml.ScalarNode {
		resource, ok := resources[given.Value]
		if !ok {
			t.Fatalf("%s has no %q", caseResources, given.Value)
		}
		return &resource
	}
	item := yaml.CopyYNode(given)
	if len(item.Content) > 0 && item.Content[0].Value == "like" {
		base := expandCaseItem(t, item.Content[1], resources)
		item.Content = item.Content[2:]
		return overlaid(base, item)
	}
	if list := yaml.NewRNode(item).Field("items"); list != nil {
		for i, nested := range list.Value.Content() {
			list.Value.Content()[i] = expandCaseItem(t, nested, resources)
		}
	}
	return item
}

// overlaid merges maps key by key. Anything else, null too, takes the place of what is there.
func overlaid(base, top *yaml.Node) *yaml.Node {
	if base.Kind != yaml.MappingNode || top.Kind != yaml.MappingNode {
		return top
	}
	merged := yaml.CopyYNode(base)
	for pair := range slices.Chunk(top.Content, 2) {
		if field := yaml.NewRNode(merged).Field(pair[0].Value); field != nil {
			field.Value.SetYNode(overlaid(field.Value.YNode(), pair[1]))
		} else {
			merged.Content = append(merged.Content, pair...)
		}
	}
	return merged
}

func withCaseField(mapText, key string, value *yaml.Node) *yaml.Node {
	n := yaml.MustParse(mapText).YNode()
	n.Content = append(n.Content, yaml.NewStringRNode(key).YNode(), value)
	return n
}

func inBlockStyle(n *yaml.Node) *yaml.Node {
	n.Style &^= yaml.FlowStyle
	for _, child := range n.Content {
		inBlockStyle(child)
	}
	return n
}
