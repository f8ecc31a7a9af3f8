package docs_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestEachPageAndExampleIsListed(t *testing.T) {
	prose := map[string]string{}
	for _, page := range pages(t) {
		prose[filepath.ToSlash(page.Path)] = page.Prose
	}
	for page := range prose {
		list, target := "README.md", strings.TrimSuffix(page, "/README.md")
		if example, ok := strings.CutPrefix(target, "examples/"); ok {
			list, target = "examples/README.md", example
		}
		if strings.Contains(page, "/") && !strings.Contains(prose[list], "]("+target+")") {
			t.Errorf("%s has no link to %s", list, target)
		}
	}
}
