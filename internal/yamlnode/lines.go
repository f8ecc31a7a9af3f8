package yamlnode

import (
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// Lines finds the positions of paths, without searching a long map again for each of its keys.
// The zero Lines is ready, and safe for concurrent use.
type Lines struct {
	mutex   sync.Mutex
	indexes map[*yaml.Node]map[string][2]*yaml.Node
}

// At is the position of a path's last key or item, or of the deepest one that exists. Columns count characters, from 1.
func (l *Lines) At(n *yaml.Node, path Path) (line, column int) {
	line, column = n.Line, n.Column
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
		line, column = marker.Line, marker.Column
	}
	return line, column
}

func (l *Lines) entry(n *yaml.Node, name string) (key, value *yaml.Node) {
	if len(n.Content) <= shortMap {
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
