package manifest

import (
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// flaw finds what is valid YAML, but keeps kubectl from reading the tree as the resources that its author meant.
// Documents that are no resources, such as a chart's values, may hold anything.
func (t *Tree) flaw(o *Object) (node *yaml.Node, reason string) {
	root := t.Root
	switch items := yamlnode.Get(root, itemsKey); {
	case slices.ContainsFunc(yamlnode.Items(root), hasType):
		return root, "this is an array of resources, which kubectl does not read; put them under the items of a v1 List, or into one document each"
	case o.List != nil && !yamlnode.IsMap(root) && !yamlnode.IsNull(root):
		return root, fmt.Sprintf("this item of a %s must be a resource, but is %s", o.List.Kind, yamlnode.Describe(root))
	case o.Kind == "" && yamlnode.Get(root, "metadata") != nil && (o.List != nil || o.APIVersion != "" && yamlnode.Get(root, "spec") != nil):
		return root, "this resource has no kind"
	case o.Kind == "" && o.APIVersion != "" && slices.ContainsFunc(yamlnode.Items(items), hasType):
		return root, "this list has no kind; if the file is not cut short, add kind: List"
	case o.Kind == "":
		return nil, ""
	case t.isList(o.Kind) && !yamlnode.IsList(items) && !yamlnode.IsNull(items):
		return items, fmt.Sprintf("the items of a %s must be a list, but are %s; check their dashes", o.Kind, yamlnode.Describe(items))
	}
	return twoResources(root)
}

// refusals returns why kubectl refuses a resource or a list that podmeta can read, if it does.
func (t *Tree) refusals(isList bool) []*Error {
	line, reason := t.badSeparator()
	// A list's items answer for their own values.
	if !isList {
		if node, cause := yamlnode.NotJSON(t.Root); node != nil {
			line, reason = node.Line, cause
		}
	}
	if reason == "" {
		return nil
	}
	err := t.parsed.segment.errorAt(line, "kubectl refuses this resource: "+reason)
	err.Readable = true
	return []*Error{err}
}

// badSeparator finds a line that is valid YAML, but breaks kubectl's way of cutting a stream at each line that starts
// with three dashes.
func (t *Tree) badSeparator() (line int, reason string) {
	if t.shared || t.parsed.segment.Sound {
		return 0, ""
	}
	inHead := true
	for text := range strings.Lines(t.parsed.Text) {
		line++
		rest, isSeparator := strings.CutPrefix(text, yamlscan.DocumentMarker)
		rest = strings.TrimSpace(rest)
		switch isBlank := rest == "" || rest[0] == '#'; {
		case isSeparator && !isBlank:
			return line, "a line that starts with --- may hold only a comment"
		case inHead && text[0] == '%':
			return line, "it takes no directive such as %YAML; remove the line"
		default:
			inHead = inHead && isBlank
		}
	}
	return 0, ""
}

func hasType(n *yaml.Node) bool {
	return yamlnode.Text(n, apiVersionKey) != "" && yamlnode.Text(n, kindKey) != ""
}

// twoResources finds two resources that have run together into one map, of which kubectl would apply only the second.
func twoResources(root *yaml.Node) (node *yaml.Node, reason string) {
	repeats := yamlnode.Repeats(root)
	if !slices.ContainsFunc(repeats, func(r yamlnode.Repeat) bool { return r.Differs }) {
		return nil, ""
	}
	for _, key := range []string{kindKey, apiVersionKey} {
		if second := yamlnode.Repeated(root, key); second != nil {
			return second, fmt.Sprintf("this resource has %q twice; a --- line or a list item's dash is probably missing", key)
		}
	}
	return nil, ""
}
