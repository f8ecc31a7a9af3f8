package config

import (
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Value is a label's or annotation's value as it was typed, quoted or not.
type Value struct {
	Text string
	// Number is set if YAML reads the text as one, and Null if there is no value.
	Number, Null bool
}

func valueOf(n *yaml.Node) Value {
	if yamlnode.IsNull(n) {
		return Value{Null: true}
	}
	tag := n.ShortTag()
	return Value{Text: n.Value, Number: tag == yaml.NodeTagInt || tag == yaml.NodeTagFloat}
}
