// Package manual reads the code blocks of the README and the docs, for the tests that keep them true.
package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Page is a Markdown file.
type Page struct {
	// Path is relative to the repository's root.
	Path string
	// Prose is the text outside the code blocks.
	Prose  string
	Blocks []Block
}

// Block is a fenced code block.
type Block struct {
	Language, Text string
	// Note is the text of an HTML comment on the line before the block, which readers do not see.
	Note string
	Line int
}

var fenced = regexp.MustCompile("(?m)^(?:<!-- (.*) -->\n)?```(.*)\n((?s:.*?))^```$")

// Read returns the pages below a root that match any of the patterns.
func Read(root string, patterns ...string) ([]Page, error) {
	var pages []Page
	for _, pattern := range patterns {
		files, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			page := parse(string(text))
			if page.Path, err = filepath.Rel(root, file); err != nil {
				return nil, err
			}
			pages = append(pages, page)
		}
	}
	return pages, nil
}

func parse(text string) Page {
	page := Page{Prose: fenced.ReplaceAllString(text, "")}
	for _, at := range fenced.FindAllStringIndex(text, -1) {
		parts := fenced.FindStringSubmatch(text[at[0]:at[1]])
		page.Blocks = append(page.Blocks, Block{
			Note: parts[1], Language: parts[2], Text: parts[3], Line: 1 + strings.Count(text[:at[0]], "\n"),
		})
	}
	return page
}
