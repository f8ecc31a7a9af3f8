//go:build e2e

package cluster_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// client sends manifests byte for byte, so that the server's own parser decides what they mean.
type client struct {
	url, token string
	http       *http.Client
}

// connect returns a client once the server has written its certificate and is ready.
func connect(url, token, certificateFile string) (*client, error) {
	certificate, err := os.ReadFile(certificateFile)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}}
	c := &client{url: url, token: token, http: &http.Client{Transport: transport, Timeout: time.Minute}}
	_, err = c.send(http.MethodGet, "/readyz", "", "")
	return c, err
}

// request is a way to write a resource.
type request struct {
	method, contentType, query string
}

var (
	create  = request{http.MethodPost, "application/yaml", "fieldValidation=Strict"}
	dryRun  = request{http.MethodPost, "application/yaml", "fieldValidation=Strict&dryRun=All"}
	replace = request{http.MethodPut, "application/yaml", "fieldValidation=Strict"}
	apply   = request{http.MethodPatch, "application/apply-patch+yaml", "fieldValidation=Strict&fieldManager=test"}
	// lenient drops unknown fields where the others refuse them.
	lenient = request{http.MethodPost, "application/yaml", "fieldValidation=Ignore&dryRun=All"}
)

// write sends one resource, to the given namespace unless that is "", and returns the server's version of it.
func (c *client) write(r request, namespace, manifest string) (object, error) {
	collection, name, err := locate(namespace, manifest)
	if err != nil {
		return nil, err
	}
	if r.method == http.MethodPost {
		name = ""
	}
	body, err := c.send(r.method, path.Join(collection, name)+"?"+r.query, r.contentType, manifest)
	if err != nil {
		return nil, err
	}
	var o object
	return o, json.Unmarshal(body, &o)
}

// store writes a resource that the server must accept, and reads it back.
func (c *client) store(t *testing.T, r request, namespace, manifest string) object {
	t.Helper()
	if _, err := c.write(r, namespace, manifest); err != nil {
		t.Fatalf("the server refuses: %v\n%.2000s", err, manifest)
	}
	return c.read(t, namespace, manifest)
}

// read returns the stored resource that has a manifest's kind and name.
func (c *client) read(t *testing.T, namespace, manifest string) object {
	t.Helper()
	collection, name, err := locate(namespace, manifest)
	must(t, err)
	body, err := c.send(http.MethodGet, path.Join(collection, name), "", "")
	must(t, err)
	var o object
	must(t, json.Unmarshal(body, &o))
	return o
}

// list returns the stored resources of a type, such as "apps/v1" and "ReplicaSet", in a namespace.
func (c *client) list(t *testing.T, namespace, apiVersion, kind string) []object {
	t.Helper()
	collection, _, err := locate(namespace, "{apiVersion: "+apiVersion+", kind: "+kind+"}")
	must(t, err)
	body, err := c.send(http.MethodGet, collection, "", "")
	must(t, err)
	var list struct {
		Items []object `json:"items"`
	}
	must(t, json.Unmarshal(body, &list))
	for _, item := range list.Items {
		// The server leaves these out of a list's items, and kubectl puts them back.
		item["apiVersion"], item["kind"] = apiVersion, kind
	}
	return list.Items
}

// delete removes the stored resource that has a manifest's kind and name.
func (c *client) delete(t *testing.T, namespace, manifest string) {
	t.Helper()
	collection, name, err := locate(namespace, manifest)
	must(t, err)
	_, err = c.send(http.MethodDelete, path.Join(collection, name), "", "")
	must(t, err)
}

var namespaces atomic.Int32

// newNamespace creates a namespace that no other test uses.
func (c *client) newNamespace(t *testing.T) string {
	t.Helper()
	name := fmt.Sprintf("test-%d", namespaces.Add(1))
	c.ensureNamespace(t, name)
	return name
}

func (c *client) ensureNamespace(t *testing.T, name string) {
	t.Helper()
	c.store(t, apply, "", namespaceManifest(name, metadata{}))
}

func (c *client) send(method, target, contentType, body string) ([]byte, error) {
	r, err := http.NewRequestWithContext(context.Background(), method, c.url+target, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Authorization", "Bearer "+c.token)
	r.Header.Set("Content-Type", contentType)
	response, err := c.http.Do(r)
	if err != nil {
		return nil, err
	}
	answer, err := io.ReadAll(response.Body)
	if err = errors.Join(err, response.Body.Close()); err != nil || response.StatusCode < http.StatusMultipleChoices {
		return answer, err
	}
	var status metav1.Status
	if json.Unmarshal(answer, &status) != nil {
		return nil, fmt.Errorf("%s: %s", response.Status, answer)
	}
	return nil, &apierrors.StatusError{ErrStatus: status}
}

// locate finds where a manifest goes. The kinds in these tests all have regular plurals.
func locate(namespace, manifest string) (collection, name string, err error) {
	var head metav1.PartialObjectMetadata
	if err := yaml.Unmarshal([]byte(manifest), &head); err != nil {
		return "", "", err
	}
	collection = "/apis/" + head.APIVersion
	if head.APIVersion == "v1" {
		collection = "/api/v1"
	}
	if namespace != "" {
		collection += "/namespaces/" + namespace
	}
	plural := strings.ToLower(head.Kind) + "s"
	if stem, ok := strings.CutSuffix(plural, "ys"); ok {
		plural = stem + "ies"
	}
	return collection + "/" + plural, head.Name, nil
}

// wantInvalid fails unless the server refused a resource for a reason that mentions the given text.
func wantInvalid(t *testing.T, err error, text string) {
	t.Helper()
	if !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), text) {
		t.Errorf("want the server to call it invalid because of %q, got error %.500v", text, err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
