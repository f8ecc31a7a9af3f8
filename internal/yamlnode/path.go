package yamlnode

import (
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// Step goes into a map by key, or into a list by index.
type Step struct {
	Key    string
	Index  int
	InList bool
}

// Path leads to one place in a tree. Its methods never change it.
type Path []Step

// Keys is the path through the given map keys.
func Keys(keys ...string) Path { return Path(nil).Key(keys...) }

// Key extends the path by map keys.
func (p Path) Key(keys ...string) Path {
	longer := append(make(Path, 0, len(p)+len(keys)), p...)
	for _, key := range keys {
		longer = append(longer, Step{Key: key})
	}
	return longer
}

// Index extends the path by a list index.
func (p Path) Index(i int) Path { return append(slices.Clip(p), Step{Index: i, InList: true}) }

// In returns the node that the path leads to from a root, or nil.
func (p Path) In(n *yaml.Node) *yaml.Node {
	for _, step := range p {
		if !step.InList {
			n = Get(n, step.Key)
		} else if items := Items(n); step.Index < len(items) {
			n = items[step.Index]
		} else {
			return nil
		}
	}
	return n
}

// String writes the path as Kubernetes does: spec.tasks[0].labels[example.com/team].
func (p Path) String() string {
	var b strings.Builder
	for i, step := range p {
		switch {
		case step.InList:
			b.WriteString("[" + strconv.Itoa(step.Index) + "]")
		case step.Key == "" || strings.ContainsAny(step.Key, ".[] "):
			b.WriteString("[" + step.Key + "]")
		case i > 0:
			b.WriteString("." + step.Key)
		default:
			b.WriteString(step.Key)
		}
	}
	return b.String()
}
