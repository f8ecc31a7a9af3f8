package fieldpath

import (
	"fmt"
	"slices"

	"github.com/ryanuber/go-glob"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/internal/yamlnode"
)

// Site is where following a pattern ends. It has no Node if the rest of the pattern is missing or null there.
type Site struct {
	Node *yaml.Node
	Path yamlnode.Path
	Err  *ShapeError
	// Duplicate is the first key on the way that its map holds twice with one value.
	Duplicate *ShapeError
}

// ShapeError is a place where a resource does not have the shape that a path calls for.
type ShapeError struct {
	Path   yamlnode.Path
	Reason string
	// Line and Column are those of the node at fault, as the parser counted them.
	Line, Column int
	// Repeated is set if the fault is a key that stands twice.
	Repeated bool
}

func (e *ShapeError) Error() string { return e.Reason }

// Follow returns each site that the pattern leads to from a given one.
func (p Pattern) Follow(from Site) []Site { return p.appendSites(nil, from) }

// Nodes returns the nodes that the pattern leads to, and passes over what is missing or has the wrong shape.
func (p Pattern) Nodes(from *yaml.Node) []*yaml.Node {
	var nodes []*yaml.Node
	for _, site := range p.Follow(Site{Node: from}) {
		if site.Node != nil {
			nodes = append(nodes, site.Node)
		}
	}
	return nodes
}

// Exists reports whether the pattern leads to anything.
func (p Pattern) Exists(from Site) bool {
	return slices.ContainsFunc(p.Follow(from), func(s Site) bool { return s.Node != nil })
}

func (p Pattern) appendSites(sites []Site, from Site) []Site {
	if from, p = p.enterKeys(from); len(p) == 0 || from.Node == nil {
		return append(sites, from)
	}
	switch step, rest := p[0], p[1:]; {
	case step.Kind == EachKey && !yamlnode.IsMap(from.Node):
		return append(sites, from.Misshapen("a map"))
	case step.Kind == EachKey:
		if from = from.checkKeys(); from.Err != nil {
			return append(sites, from)
		}
		for key, value := range yamlnode.Entries(from.Node) {
			if step.entersKey(key.Value, value) {
				sites = rest.appendSites(sites, Site{Node: value, Path: from.Path.Key(key.Value), Duplicate: from.Duplicate})
			}
		}
	case !yamlnode.IsList(from.Node):
		return append(sites, from.Misshapen("a list"))
	default:
		items := yamlnode.Items(from.Node)
		first, end := 0, len(items)
		if step.Kind == OneItem {
			first, end = step.Index, min(step.Index+1, end)
		}
		for i := first; i < end; i++ {
			if step.entersItem(items[i]) {
				sites = rest.appendSites(sites, Site{Node: items[i], Path: from.Path.Index(i), Duplicate: from.Duplicate})
			}
		}
	}
	return sites
}

// enterKeys follows the plain keys at the start of the pattern, and returns the rest. Their paths share one array.
func (p Pattern) enterKeys(from Site) (Site, Pattern) {
	path := slices.Clip(from.Path)
	for ; len(p) > 0 && p[0].Kind == OneKey && from.Node != nil; p = p[1:] {
		path = append(slices.Grow(path, len(p)), yamlnode.Step{Key: p[0].Key})
		from = from.Enter(path)
	}
	return from, p
}

func (s Step) entersKey(key string, value *yaml.Node) bool {
	if s.Key == glob.GLOB {
		return len(value.Content) > 0 || yamlnode.IsMap(value)
	}
	return !yamlnode.IsNull(value) && glob.Glob(s.Key, key)
}

func (s Step) entersItem(item *yaml.Node) bool {
	return !yamlnode.IsNull(item) && (s.Key == "" || MatchesAny(s.Values, yamlnode.Text(item, s.Key)) != s.Negated)
}

// Along narrows the pattern to one place: at each step that may go several ways, it goes the way that a path does.
func (p Pattern) Along(path yamlnode.Path) Pattern {
	narrowed := slices.Clone(p)
	for i, step := range p[:min(len(p), len(path))] {
		if step.Kind == EachKey || step.Kind == EachItem {
			narrowed[i] = Of(path[i : i+1])[0]
		}
	}
	return narrowed
}

// Of is the pattern that leads along a path and nowhere else.
func Of(path yamlnode.Path) Pattern {
	p := make(Pattern, len(path))
	for i, step := range path {
		p[i] = Step{Key: step.Key}
		if step.InList {
			p[i] = Step{Kind: OneItem, Index: step.Index}
		}
	}
	return p
}

// IsSingle reports whether the pattern can lead to one place only.
func (p Pattern) IsSingle() bool {
	return !slices.ContainsFunc(p, func(s Step) bool { return s.Kind == EachKey || s.Kind == EachItem })
}

// First returns the first site that the pattern leads to, or an empty one.
func (p Pattern) First(from *yaml.Node) Site {
	site, rest := p.enterKeys(Site{Node: from})
	if len(rest) == 0 {
		return site
	}
	if sites := rest.Follow(site); len(sites) > 0 {
		return sites[0]
	}
	return Site{}
}

// Enter goes into a map by key. The path starts with the site's own, and its next step is the key.
func (s Site) Enter(path yamlnode.Path) Site {
	if !yamlnode.IsMap(s.Node) {
		return s.Misshapen("a map")
	}
	key := path[len(s.Path)].Key
	next := Site{Node: yamlnode.Get(s.Node, key), Path: slices.Clip(path[:len(s.Path)+1]), Duplicate: s.Duplicate}
	if yamlnode.Repeated(s.Node, key) != nil {
		for _, repeat := range s.Repeats() {
			switch {
			case repeat.Err.Path[len(s.Path)].Key != key:
			case repeat.Differs:
				return Site{Path: repeat.Err.Path, Err: repeat.Err}
			case next.Duplicate == nil:
				next.Duplicate = repeat.Err
			}
		}
	}
	if yamlnode.IsNull(next.Node) {
		next.Node = nil
	}
	return next
}

// Misshapen is the site with an error which says that its node is not what is wanted, such as "a map".
func (s Site) Misshapen(want string) Site {
	return s.Fail(s.Node, fmt.Sprintf("%s must be %s, but is %s; check its indentation and its dashes", s.Path, want, yamlnode.Describe(s.Node)))
}

// Fail is the site with an error at a node.
func (s Site) Fail(at *yaml.Node, reason string) Site {
	return Site{Path: s.Path, Err: &ShapeError{Path: s.Path, Reason: reason, Line: at.Line, Column: at.Column}}
}
