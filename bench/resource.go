package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"
)

// A resource is kept as text, so that the largest input takes a moment to make.
type resource struct {
	apiVersion, kind, name, namespace string
	// label is one "key: value" of the resource's own, and body all that follows the metadata.
	label, body string
}

// text adds a host's annotations, unless index is negative.
func (r resource) text(index int) string {
	text := fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata:\n  name: %s\n", r.apiVersion, r.kind, r.name)
	if r.namespace != "" {
		text += "  namespace: " + r.namespace + "\n"
	}
	if r.label != "" {
		text += "  labels:\n    " + r.label + "\n"
	}
	if index >= 0 {
		text += fmt.Sprintf("  annotations:\n    internal.config.kubernetes.io/index: '%d'\n    internal.config.kubernetes.io/id: '%[1]d'\n", index)
	}
	return text + r.body
}

func stream(resources []resource) string {
	documents := make([]string, len(resources))
	for i, r := range resources {
		documents[i] = r.text(-1)
	}
	return strings.Join(documents, "---\n")
}

// list is what kubectl get -o yaml prints.
func list(resources []resource) string {
	var b strings.Builder
	b.WriteString("apiVersion: v1\nitems:\n")
	for _, r := range resources {
		b.WriteString(item(r.text(-1)))
	}
	return b.String() + "kind: List\n"
}

const resourceListHead = "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n"

func resourceList(resources []resource, config string) string {
	var b strings.Builder
	b.WriteString(resourceListHead)
	for i, r := range resources {
		b.WriteString(item(r.text(i)))
	}
	return b.String() + "functionConfig:\n" + indent(config, 2)
}

func jsonResourceList(resources []resource, config string) string {
	items := make([]string, len(resources))
	for i, r := range resources {
		items[i] = toJSON(r.text(i))
	}
	return fmt.Sprintf(`{"apiVersion": "config.kubernetes.io/v1", "kind": "ResourceList", "items": [%s], "functionConfig": %s}`+"\n",
		strings.Join(items, ",\n"), toJSON(config))
}

// toJSON panics on broken YAML, since all of it is this program's own.
func toJSON(text string) string {
	var indented bytes.Buffer
	compact, err := yaml.YAMLToJSON([]byte(text))
	if err == nil {
		err = json.Indent(&indented, compact, "", "  ")
	}
	if err != nil {
		panic(err)
	}
	return indented.String()
}

// each repeats a text n times, with $n counting from 0 and $next from 1.
func each(n int, text string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(numbered(text, i))
	}
	return b.String()
}

func numbered(text string, i int) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "$next", strconv.Itoa(i+1)), "$n", strconv.Itoa(i))
}

func item(text string) string { return "-" + indent(text, 2)[1:] }

func indent(text string, n int) string {
	pad := strings.Repeat(" ", n)
	return pad + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+pad) + "\n"
}
