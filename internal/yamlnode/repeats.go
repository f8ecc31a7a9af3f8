package yamlnode

import "sigs.k8s.io/kustomize/kyaml/yaml"

// Repeat is a later occurrence of a key that a map holds more than once. Overriding a merged key is no repeat.
type Repeat struct {
	// Key is the later key, with its position.
	Key *yaml.Node
	// Differs is set if its value is not that of the first occurrence.
	Differs bool
}

// Repeats lists every repeat in a map, in time linear in its length. It is nil for a sound map, and for any other node.
func Repeats(n *yaml.Node) []Repeat {
	var repeats []Repeat
	content := ownContent(n)
	var seen map[string]int
	if len(content) > shortMap {
		seen = make(map[string]int, len(content)/2)
	}
	for i := 0; i < len(content); i += 2 {
		key := content[i]
		if IsMerge(key) || !IsScalar(key) {
			continue
		}
		if first := firstIndex(content, i, seen); first < i {
			repeats = append(repeats, Repeat{Key: key, Differs: !Equal(content[first+1], content[i+1])})
		}
	}
	return repeats
}

// firstIndex is where the key at an index first occurs. A long map comes with an index of the keys seen so far.
func firstIndex(content []*yaml.Node, i int, seen map[string]int) int {
	name := Resolve(content[i]).Value
	if seen == nil {
		first := 0
		for Resolve(content[first]).Value != name {
			first += 2
		}
		return first
	}
	if first, ok := seen[name]; ok {
		return first
	}
	seen[name] = i
	return i
}

// Repeated returns the second occurrence of a key that a map itself holds twice.
func Repeated(n *yaml.Node, name string) *yaml.Node {
	content, found := ownContent(n), false
	for i := 0; i < len(content); i += 2 {
		if Resolve(content[i]).Value == name {
			if found {
				return content[i]
			}
			found = true
		}
	}
	return nil
}
