package workload

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// pattern is a path that may lead to several places, such as spec.tasks[type=job].pods.*.template.
type pattern []move

// move is one step of a pattern.
type move struct {
	kind moveKind
	// key is the key to enter, or the field that an item must have with the given value.
	key, value string
}

type moveKind int

const (
	intoKey moveKind = iota
	intoValues
	intoItems
)

// itself is the pattern that leads to the resource.
const itself = "."

func parsePattern(text string) (pattern, error) {
	parsed := pattern{}
	if text == itself {
		return parsed, nil
	}
	for rest := text; ; {
		end := strings.IndexAny(rest+".", ".[")
		switch key := rest[:end]; {
		case key == "*":
			parsed = append(parsed, move{kind: intoValues})
		case key == "":
			return nil, errors.New("a field name is missing")
		case strings.ContainsAny(key, "]*=$ \t\n"), !utf8.ValidString(key):
			return nil, fmt.Errorf("%q is not a field name", key)
		default:
			parsed = append(parsed, move{key: key})
		}
		for rest = rest[end:]; strings.HasPrefix(rest, "["); {
			filter, after, closed := strings.Cut(rest[1:], "]")
			key, value, _ := strings.Cut(filter, "=")
			if !closed || filter != "" && (key == "" || value == "" || strings.ContainsAny(key, "[ ")) {
				return nil, errors.New("write [] for each item of a list, or [field=value] for some")
			}
			parsed, rest = append(parsed, move{intoItems, key, value}), after
		}
		if rest == "" {
			return parsed, nil
		}
		var dotted bool
		if rest, dotted = strings.CutPrefix(rest, "."); !dotted {
			return nil, errors.New("a dot must follow ]")
		}
	}
}

// parseKeys reads a pattern that leads to one place, which can therefore be created.
func parseKeys(text string) ([]string, error) {
	parsed, err := parsePattern(text)
	if err != nil {
		return nil, err
	}
	keys := make([]string, len(parsed))
	for i, step := range parsed {
		if step.kind != intoKey {
			return nil, errors.New("only field names are allowed here, no [] or *")
		}
		keys[i] = step.key
	}
	return keys, nil
}

// site is where following a pattern ends. It has no node if the rest of the pattern is missing there.
type site struct {
	node  *yaml.Node
	path  yamlnode.Path
	fault *Fault
}

// Fault is a place where a resource does not have the shape that its kind calls for.
type Fault struct {
	Path   yamlnode.Path
	Reason string
	node   *yaml.Node
}

// follow returns each site that the pattern leads to from a given one.
func (p pattern) follow(from site) []site {
	if len(p) == 0 || from.node == nil {
		return []site{from}
	}
	var sites []site
	switch step := p[0]; {
	case step.kind == intoKey:
		return p[1:].follow(from.enter(step.key))
	case step.kind == intoItems && yamlnode.IsList(from.node):
		for i, item := range yamlnode.Items(from.node) {
			if !yamlnode.IsNull(item) && (step.key == "" || yamlnode.Text(item, step.key) == step.value) {
				sites = append(sites, p[1:].follow(site{node: item, path: from.path.Index(i)})...)
			}
		}
	case step.kind == intoItems:
		return []site{from.misshapen("a list")}
	case yamlnode.IsMap(from.node):
		seen := map[string]bool{}
		for key, value := range yamlnode.Entries(from.node) {
			if path := from.path.Key(key.Value); seen[key.Value] {
				sites = append(sites, repeated(key, path))
			} else if seen[key.Value] = true; len(value.Content) > 0 || yamlnode.IsMap(value) {
				sites = append(sites, p[1:].follow(site{node: value, path: path})...)
			}
		}
	default:
		return []site{from.misshapen("a map")}
	}
	return sites
}

// beside follows the pattern to one node. At each [] and * it goes the way that the given path does.
func (p pattern) beside(path yamlnode.Path, n *yaml.Node) *yaml.Node {
	for i, step := range p {
		switch {
		case step.kind == intoKey:
			n = yamlnode.Get(n, step.key)
		case i >= len(path):
			return nil
		case !path[i].InList:
			n = yamlnode.Get(n, path[i].Key)
		case path[i].Index < len(yamlnode.Items(n)):
			n = yamlnode.Items(n)[path[i].Index]
		default:
			return nil
		}
	}
	return n
}

// exists reports whether the pattern leads to anything.
func (p pattern) exists(from site) bool {
	return slices.ContainsFunc(p.follow(from), func(s site) bool { return s.node != nil })
}

// enter goes into a map by key.
func (s site) enter(key string) site {
	if !yamlnode.IsMap(s.node) {
		return s.misshapen("a map")
	}
	next := site{node: yamlnode.Get(s.node, key), path: s.path.Key(key)}
	if second := yamlnode.Repeated(s.node, key); second != nil {
		return repeated(second, next.path)
	}
	if yamlnode.IsNull(next.node) {
		next.node = nil
	}
	return next
}

func (s site) misshapen(want string) site {
	reason := fmt.Sprintf("%s must be %s, but is %s; check its indentation and its dashes", s.path, want, yamlnode.Describe(s.node))
	return site{path: s.path, fault: &Fault{s.path, reason, s.node}}
}

func repeated(key *yaml.Node, path yamlnode.Path) site {
	reason := fmt.Sprintf("%s has the key %q twice; keep one", path[:len(path)-1], key.Value)
	if len(path) == 1 {
		reason = "the resource" + reason
	}
	return site{path: path, fault: &Fault{path, reason, key}}
}
