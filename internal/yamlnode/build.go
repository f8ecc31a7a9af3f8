package yamlnode

import "sigs.k8s.io/kustomize/kyaml/yaml"

// String builds a scalar that every YAML parser reads as s.
func String(s string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: yaml.NodeTagString, Value: s}
	if !IsWord(s) {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// IsWord reports whether s is a string without quotes, in any context and any version of YAML.
func IsWord(s string) bool {
	for i := range len(s) {
		if !IsWordByte(s[i]) {
			return false
		}
	}
	return s != "" && isLetter(s[0]) && !isKeyword(s)
}

// IsWordByte reports whether a byte may be in a word, as it may in a label's key.
func IsWordByte(c byte) bool { return isLetter(c) || '-' <= c && c <= '9' || c == '_' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isKeyword(s string) bool {
	switch s {
	case "y", "Y", "yes", "Yes", "YES", "n", "N", "no", "No", "NO", "on", "On", "ON", "off", "Off", "OFF",
		"true", "True", "TRUE", "false", "False", "FALSE", "null", "Null", "NULL":
		return true
	}
	return false
}

// Field is an entry for Map.
type Field struct {
	Key   string
	Value *yaml.Node
}

// TextField is a field that Map leaves out when its text is empty.
func TextField(key, text string) Field {
	if text == "" {
		return Field{}
	}
	return Field{key, String(text)}
}

// TextsField is a list of strings, which Map leaves out when there are none.
func TextsField(key string, texts ...string) Field {
	if len(texts) == 0 {
		return Field{}
	}
	list := List()
	for _, text := range texts {
		list.Content = append(list.Content, String(text))
	}
	return Field{key, list}
}

// MapField is a field that holds a Map.
func MapField(key string, fields ...Field) Field { return Field{key, Map(fields...)} }

// Map builds a map of the fields that have a value.
func Map(fields ...Field) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode, Tag: yaml.NodeTagMap}
	for _, field := range fields {
		if field.Value != nil {
			n.Content = append(n.Content, String(field.Key), field.Value)
		}
	}
	return n
}

// List builds a list.
func List(items ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Tag: yaml.NodeTagSeq, Content: items}
}

// Copy builds n's value anew, with no anchor, alias, merge key or comment, and without the keys that omit names.
func Copy(n *yaml.Node, omit func(key string) bool) *yaml.Node {
	n = Resolve(n)
	c := &yaml.Node{Kind: n.Kind, Tag: n.Tag, Value: n.Value, Style: n.Style &^ yaml.FlowStyle}
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		// kyaml's encoder changes some block scalars.
		c.Style = n.Style&yaml.TaggedStyle | yaml.DoubleQuotedStyle
	}
	for _, item := range Items(n) {
		c.Content = append(c.Content, Copy(item, omit))
	}
	for key, value := range Entries(n) {
		if !omit(key.Value) {
			c.Content = append(c.Content, Copy(key, omit), Copy(value, omit))
		}
	}
	return c
}
