// Package docs_test checks the manual's configs and links. Its commands are run by e2e/manual.
package docs_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/cli"
	"podmeta.dev/podmeta/internal/manual"
)

const root = ".."

func pages(t *testing.T) []manual.Page {
	t.Helper()
	pages, err := manual.Read(root, "*.md", "docs/*.md", "examples/*.md", "examples/*/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found %d pages: %v", len(pages), err)
	}
	return pages
}

var podMetadata = regexp.MustCompile(`(?m)^kind: ` + config.Kind + `$`)

// configs holds every PodMetadata by its place. A block that starts at spec is one with its head left out.
func configs(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, page := range pages(t) {
		for _, block := range page.Blocks {
			if strings.HasPrefix(block.Text, "spec:") {
				block.Text = fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: manual}\n%s", config.APIVersion, config.Kind, block.Text)
			}
			if block.Language == "yaml" && podMetadata.MatchString(block.Text) {
				texts[fmt.Sprintf("%s:%d", page.Path, block.Line)] = block.Text
			}
		}
	}
	files, err := filepath.Glob(filepath.Join(root, "examples/*/*.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if podMetadata.Match(text) {
			texts[file] = string(text)
		}
	}
	return texts
}

func TestConfigsFitTheSchemaAndAreAccepted(t *testing.T) {
	schema, err := config.Schema()
	if err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	for place, text := range configs(t) {
		t.Run(place, func(t *testing.T) {
			var value map[string]any
			if err := yaml.UnmarshalStrict([]byte(text), &value); err != nil {
				t.Fatal(err)
			}
			if err := resolved.Validate(value); err != nil {
				t.Errorf("the schema refuses it: %v", err)
			}

			file := filepath.Join(t.TempDir(), "podmeta.yaml")
			if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			var output bytes.Buffer
			noPods := strings.NewReader("{apiVersion: v1, kind: ConfigMap, metadata: {name: empty}}")
			if cli.Run([]string{"inject", "-c", file}, noPods, &output, &output) != 0 {
				t.Errorf("podmeta refuses it:\n%s", &output)
			}
		})
	}
}

var (
	link        = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func TestRelativeLinksResolve(t *testing.T) {
	anchors := map[string][]string{}
	for _, page := range pages(t) {
		for _, match := range heading.FindAllStringSubmatch(page.Prose, -1) {
			words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
			anchors[page.Path] = append(anchors[page.Path], strings.ReplaceAll(words, " ", "-"))
		}
	}
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(page.Prose, -1) {
			target, anchor := page.Path, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page.Path), match[1])
			}
			if _, err := os.Stat(filepath.Join(root, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", page.Path, target)
			} else if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s links to #%s, which is no heading of %s", page.Path, anchor, target)
			}
		}
	}
}
