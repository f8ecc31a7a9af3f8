package manifest

import (
	"github.com/tidwall/gjson"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// restoreStrings gives a tree the strings of the JSON text that it stands for.
func restoreStrings(n *yaml.Node, value gjson.Result) {
	if value.Type == gjson.String {
		n.Value = value.Str
	}
	if value.Type != gjson.JSON {
		return
	}
	content := n.Content
	value.ForEach(func(key, member gjson.Result) bool {
		if n.Kind == yaml.MappingNode {
			content[0].Value, content = key.Str, content[1:]
		}
		restoreStrings(content[0], member)
		content = content[1:]
		return true
	})
}
