//go:build e2e

package e2e

import (
	"errors"
	"io"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// resources holds manifests as values, by Kind/namespace/name, since each host has its own order and layout.
type resources map[string]map[string]any

// parse reads a stream as Kubernetes would, and with none of podmeta's code.
func parse(t *testing.T, stream string) resources {
	t.Helper()
	parsed := resources{}
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(stream))
	for {
		var u unstructured.Unstructured
		err := decoder.Decode(&u.Object)
		if errors.Is(err, io.EOF) {
			return parsed
		}
		must(t, err)
		id := path.Join(u.GetKind(), u.GetNamespace(), u.GetName())
		if parsed[id] != nil {
			t.Fatalf("%s is there twice", id)
		}
		if u.Object != nil {
			parsed[id] = u.Object
		}
	}
}

// expected is the output that the example in dir promises.
func expected(t *testing.T, dir string) resources {
	t.Helper()
	return parse(t, read(t, dir, "expected.yaml"))
}

func wantResources(t *testing.T, stream string, want resources) {
	t.Helper()
	if diff := cmp.Diff(want, parse(t, stream)); diff != "" {
		t.Errorf("resources (-want +got):\n%s", diff)
	}
}
