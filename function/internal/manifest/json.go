package manifest

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// verdict is a yes or no that is worked out once.
type verdict uint8

const (
	unknown verdict = iota
	yes
	no
)

// isJSON reports whether the piece is valid JSON of modest depth.
func (p *piece) isJSON() bool {
	if p.json == unknown {
		p.json = no
		if text := strings.TrimSpace(p.raw()); strings.HasPrefix(text, "{") {
			k := skimmer{source: p.file.with(text)}
			if k.flowEnd(0); !k.crooked && gjson.Valid(text) {
				p.json = yes
			}
		}
	}
	return p.json == yes
}

var (
	jsonString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"`) })
	jsonEscape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|\\.`)
	})
)

// jsonAsYAML rewrites the two JSON escapes that kyaml's parser refuses: \/ and surrogate pairs.
// Each string is padded to its old length, so every token stays where it was.
func jsonAsYAML(text string) string {
	if !strings.Contains(text, `\/`) && !strings.Contains(text, `\ud`) && !strings.Contains(text, `\uD`) {
		return text
	}
	return jsonString().ReplaceAllStringFunc(text, func(quoted string) string {
		short := jsonEscape().ReplaceAllStringFunc(quoted, func(escape string) string {
			switch {
			case escape == `\/`:
				return "/"
			case len(escape) > len(`\u0000`):
				return fmt.Sprintf(`\U%08X`, []rune(gjson.Parse(`"` + escape + `"`).Str)[0])
			}
			return escape
		})
		return short + strings.Repeat(" ", len(quoted)-len(short))
	})
}
