//go:build e2e

package cluster_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"sigs.k8s.io/yaml"
)

// object is a decoded resource, or a map within one.
type object map[string]any

func decode(t *testing.T, manifest string) object {
	t.Helper()
	var o object
	must(t, yaml.Unmarshal([]byte(manifest), &o))
	return o
}

// at follows a dotted path, and returns nil if no map is there.
func (o object) at(path string) object {
	for key := range strings.SplitSeq(path, ".") {
		o, _ = o[key].(map[string]any)
	}
	return o
}

func (o object) name() string { return fmt.Sprint(o.at("metadata")["name"]) }

// manifest writes the resource as JSON, which is YAML too.
func (o object) manifest(t *testing.T) string {
	t.Helper()
	text, err := json.Marshal(o)
	must(t, err)
	return string(text) + "\n"
}

// pairs is a map of labels or of annotations.
type pairs = map[string]string

// with returns base and more in one map, in which more wins.
func with(base, more pairs) pairs {
	all := pairs{}
	maps.Copy(all, base)
	maps.Copy(all, more)
	return all
}

// metadata is the part of an object's metadata that podmeta changes.
type metadata struct {
	Labels      pairs `json:"labels,omitempty"`
	Annotations pairs `json:"annotations,omitempty"`
}

func (o object) metadataAt(t *testing.T, path string) metadata {
	t.Helper()
	text, err := json.Marshal(o.at(path))
	must(t, err)
	var m metadata
	must(t, json.Unmarshal(text, &m))
	return m
}

// wantMetadata compares the labels and annotations at a path.
func (o object) wantMetadata(t *testing.T, path string, want metadata) {
	t.Helper()
	if diff := cmp.Diff(want, o.metadataAt(t, path), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s of %s (-want +got):\n%s", path, o.at("metadata")["name"], diff)
	}
}

// plainSpec is the least that a pod needs.
const plainSpec = "{containers: [{name: app, image: app}]}"

func pod(name string, m metadata, spec string) string {
	return "apiVersion: v1\nkind: Pod\nmetadata:\n  name: " + name + "\n" + m.fields("  ") + "spec: " + spec + "\n"
}

func namespaceManifest(name string, m metadata) string {
	return "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: " + name + "\n" + m.fields("  ")
}

// fields writes the maps that have entries as YAML, each on a line.
func (m metadata) fields(indent string) string {
	var text string
	if len(m.Labels) > 0 {
		text += indent + "labels: " + flow(m.Labels) + "\n"
	}
	if len(m.Annotations) > 0 {
		text += indent + "annotations: " + flow(m.Annotations) + "\n"
	}
	return text
}

// flow writes a map without a YAML library, which would share its faults with podmeta's writer.
func flow(values pairs) string {
	var entries []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, quote(key)+": "+quote(values[key]))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// quote relies on YAML having all of Go's escapes.
func quote(text string) string { return strconv.QuoteToASCII(text) }
