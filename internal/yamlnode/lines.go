package yamlnode

import (
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// Lines finds the lines of paths, without searching a long map again for each of its keys.
// The zero Lines is ready, and safe for concurrent use.
type Lines struct {
	mutex   sync.Mutex
	indexes map[*yaml.Node]map[string][2]*yaml.Node
}

// Of is the line of a path's last key or item, or of the deepest one that exists.
func (l *Lines) Of(n *yaml.Node, path Path) int {
	line := n.Line
	for _, step := range path {
		var marker *yaml.Node
		if !step.InList {
			marker, n = l.entry(Resolve(n), step.Key)
		} else if items := Items(n); step.Index < len(items) {
			marker, n = items[step.Index], items[step.Index]
		}
		if marker == nil {
			break
		}
		line = marker.Line
	}
	return line
}

func (l *Lines) entry(n *yaml.Node, name string) (key, value *yaml.Node) {
	const short = 64
	if len(n.Content) <= short {
		return entry(n, name)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.indexes[n] == nil {
		if l.indexes == nil {
			l.indexes = map[*yaml.Node]map[string][2]*yaml.Node{}
		}
		l.indexes[n] = map[string][2]*yaml.Node{}
		for key, value := range Entries(n) {
			l.indexes[n][key.Value] = [...]*yaml.Node{key, value}
		}
	}
	found := l.indexes[n][name]
	return found[0], found[1]
}
