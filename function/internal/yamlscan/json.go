package yamlscan

import (
	"strings"
	"sync"
	"unicode/utf8"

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

// hiddenEscapes covers JSON's escapes \/ and \u. The YAML parser refuses the first, and the second in a surrogate pair.
var hiddenEscapes = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(`\\`, "__", `\/`, "__", `\u`, "__") })

// JSONAsYAML overwrites what JSON allows and the YAML parser refuses or reads otherwise in a string: some escapes, and raw
// characters that YAML takes for line breaks or controls. Each token keeps its offset and its column. If it has changed
// anything, the strings' values have to be taken from the JSON.
func JSONAsYAML(json Source) (yaml Source, changed bool) {
	text := json.Text
	if strings.Contains(text, `\/`) || strings.Contains(text, `\ud`) || strings.Contains(text, `\uD`) {
		text = hiddenEscapes().Replace(text)
	}
	if json.unusual {
		text = strings.Map(func(r rune) rune {
			if isUsual(r) || r == '\r' {
				return r
			}
			return [...]rune{1: '_', 2: '¿', 3: '…'}[utf8.RuneLen(r)]
		}, text)
	}
	return json.With(text), text != json.Text
}
