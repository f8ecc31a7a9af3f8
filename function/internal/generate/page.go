package main

import (
	"bytes"
	"embed"
	"fmt"
	"strings"
	"text/template"
)

// The templates hold the prose of the generated pages.
//
//go:embed *.md.tmpl
var templates embed.FS

func render[T any](name string, data T) ([]byte, error) {
	page, err := template.New(name).Funcs(template.FuncMap{"row": row, "code": code}).ParseFS(templates, name)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "<!-- Generated from function/internal/generate/%s by `make generate`. Do not edit. -->\n\n", name)
	err = page.Execute(&out, data)
	return out.Bytes(), err
}

// row is a line of a Markdown table.
func row(cells ...string) string {
	var b strings.Builder
	for _, cell := range cells {
		b.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	return b.String() + "|"
}

// code sets texts as code, between commas.
func code(texts ...string) string { return "`" + strings.Join(texts, "`, `") + "`" }

// plain keeps Markdown from reading anything into a phrase that was written for messages.
func plain(text string) string { return strings.NewReplacer("*", `\*`, "<", `\<`).Replace(text) }
