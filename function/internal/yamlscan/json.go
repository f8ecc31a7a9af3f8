package yamlscan

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// FormOf tells a document that is a JSON object from any other.
func FormOf(document Source) Form {
	start := len(document.Text) - len(strings.TrimLeft(document.Text, " \t\r\n"))
	if document.At(start) != '{' {
		return Document
	}
	// gjson recurses, so the depth is checked first.
	k := scanner{Source: document}
	k.flow(start)
	if k.badIndent || !gjson.Valid(document.Text) {
		return Document
	}
	return JSON
}

// eachMember visits an object's keys, each with its value if that is a string. It returns false for any other JSON.
func eachMember(text string, visit func(key, value string)) bool {
	object := gjson.Parse(text)
	if object.IsObject() {
		object.ForEach(func(key, value gjson.Result) bool {
			visit(key.Str, value.Str)
			return true
		})
	}
	return object.IsObject()
}

// jsonAt follows keys. Of two members with one key it takes the later, where gjson.Get would take the earlier.
func jsonAt(text string, keys []string) gjson.Result {
	value := gjson.Parse(text)
	for _, name := range keys {
		object := value
		value = gjson.Result{}
		if !object.IsObject() {
			break
		}
		object.ForEach(func(key, member gjson.Result) bool {
			if key.Str == name {
				value = member
			}
			return true
		})
	}
	return value
}

func jsonItems(text, key string) []Span {
	var items []Span
	if list := jsonAt(text, []string{key}); list.IsArray() {
		list.ForEach(func(_, item gjson.Result) bool {
			items = append(items, Span{item.Index, item.Index + len(item.Raw)})
			return true
		})
	}
	return items
}

var (
	jsonString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"`) })
	jsonEscape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|\\.`)
	})
)

// JSONAsYAML rewrites what JSON allows and the YAML parser refuses: tabs around the outermost braces, the escape \/ and
// surrogate pairs. Each string is padded to its old length, so every token stays where it was.
func JSONAsYAML(text string) string {
	text = strings.ReplaceAll(text, "\t", " ")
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
