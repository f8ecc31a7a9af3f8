package finding

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	node "podmeta.dev/podmeta/internal/yamlnode"
)

// Results turns findings into KRM results.
func Results(findings []Finding) framework.Results {
	results := make(framework.Results, len(findings))
	for i, f := range findings {
		results[i] = result(f)
	}
	return results
}

func result(f Finding) *framework.Result {
	r := &framework.Result{
		Message:     Printable(f.Message),
		Severity:    framework.Severity(f.Severity),
		ResourceRef: f.Resource,
		Tags:        map[string]string{"check": string(f.Check)},
	}
	if f.Rule != "" {
		r.Tags["rule"] = f.Rule
	}
	if f.Source != "" {
		r.Tags["source"] = f.Source
	}
	// The specification allows a field only with its resource.
	if len(f.Path) > 0 && f.Resource != nil {
		r.Field = &framework.Field{Path: f.Path.String()}
		if f.Current != nil {
			r.Field.CurrentValue = *f.Current
		}
		if f.Proposed != nil {
			r.Field.ProposedValue = *f.Proposed
		}
	}
	if f.File != "" {
		r.File = &framework.File{Path: f.File, Index: f.Index}
		if filepath.IsAbs(f.File) {
			// Results get committed, so they must not depend on the machine.
			r.File.Path = filepath.Base(f.File)
		}
		if f.Line > 0 {
			r.Tags["line"] = strconv.Itoa(f.Line)
		}
	}
	return r
}

// Node is a list of results as YAML. Marshalling would cost more than all the rest of a verbose run.
func Node(findings []Finding) *yaml.Node {
	list := node.List()
	for _, f := range findings {
		list.Content = append(list.Content, resultNode(result(f)))
	}
	return list
}

// List is a ResourceList that holds results and no items.
func List(findings []Finding) *yaml.Node {
	return node.Map(
		node.TextField("apiVersion", kio.ResourceListAPIVersion),
		node.TextField("kind", kio.ResourceListKind),
		node.Field{Key: "items", Value: node.List()},
		node.Field{Key: "results", Value: Node(findings)},
	)
}

func resultNode(r *framework.Result) *yaml.Node {
	fields := []node.Field{node.TextField("message", r.Message), node.TextField("severity", string(r.Severity))}
	if ref := r.ResourceRef; ref != nil {
		fields = append(fields, node.MapField("resourceRef",
			node.TextField("apiVersion", ref.APIVersion), node.TextField("kind", ref.Kind),
			node.TextField("name", ref.Name), node.TextField("namespace", ref.Namespace)))
	}
	if r.Field != nil {
		field := []node.Field{node.TextField("path", r.Field.Path)}
		if value, ok := r.Field.CurrentValue.(string); ok {
			field = append(field, node.Field{Key: "currentValue", Value: node.String(value)})
		}
		if value, ok := r.Field.ProposedValue.(string); ok {
			field = append(field, node.Field{Key: "proposedValue", Value: node.String(value)})
		}
		fields = append(fields, node.MapField("field", field...))
	}
	if r.File != nil {
		index := &yaml.Node{Kind: yaml.ScalarNode, Tag: yaml.NodeTagInt, Value: strconv.Itoa(r.File.Index)}
		fields = append(fields, node.MapField("file", node.TextField("path", r.File.Path), node.Field{Key: "index", Value: index}))
	}
	var tags []node.Field
	for _, key := range slices.Sorted(maps.Keys(r.Tags)) {
		tags = append(tags, node.TextField(key, r.Tags[key]))
	}
	return node.Map(append(fields, node.MapField("tags", tags...))...)
}
