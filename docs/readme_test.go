package docs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheReadmeLinksToEachPageAndExample(t *testing.T) {
	readme, err := os.ReadFile(filepath.Join(root, "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages(t) {
		target := filepath.ToSlash(strings.TrimSuffix(page.Path, string(filepath.Separator)+"README.md"))
		if strings.Contains(target, "/") && !strings.Contains(string(readme), "]("+target+")") {
			t.Errorf("the README has no link to %s", target)
		}
	}
}
