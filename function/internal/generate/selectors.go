package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/podselector"
)

// selectingRow is the kinds of one group of which the same can be said.
type selectingRow struct{ Group, Kinds, Selectors, Namespaces string }

func selectorsPage() ([]byte, error) {
	var rows []selectingRow
	var sources []string
	for _, group := range podselector.BuiltIn.Groups() {
		kinds, err := podselector.BuiltIn.Read(group)
		if err != nil {
			return nil, fmt.Errorf("group %q: %w", group, err)
		}
		for _, kind := range kinds {
			rows = addSelectingKind(rows, kind)
			project, _, _ := strings.Cut(kind.Source, " ")
			sources = append(sources, project)
		}
	}
	slices.Sort(sources)
	slices.SortStableFunc(rows, func(a, b selectingRow) int { return strings.Compare(a.Group, b.Group) })
	fields, err := describeFields("selectingKinds", "selectors")
	if err != nil {
		return nil, err
	}
	return render("selectors.md.tmpl", struct {
		Rows    []selectingRow
		Sources string
		Fields  []field
	}{rows, strings.Join(slices.Compact(sources), ", "), fields})
}

func addSelectingKind(rows []selectingRow, kind config.SelectingKind) []selectingRow {
	var roles, namespaces []string
	add := func(list *[]string, applies bool, text string) {
		if applies && !slices.Contains(*list, text) {
			*list = append(*list, text)
		}
	}
	for _, s := range kind.Selectors {
		add(&roles, !s.ThroughServices, cmp.Or(s.Role, "selector"))
		add(&roles, len(s.ReadsLabels) > 0, "target labels")
		add(&roles, s.OptIn, "opt-in")
		switch {
		case s.Within != nil:
			add(&namespaces, true, "those of its "+s.Within.Kind)
		case s.AllNamespaces:
			add(&namespaces, true, "all")
		case s.Selector != "":
			add(&namespaces, true, "its own")
		}
		add(&namespaces, s.RootNamespace != "", "all from "+code(s.RootNamespace))
		add(&namespaces, s.NamespaceSelector+s.Namespaces != "" || s.Syntax == config.CiliumSyntax, "those that it selects")
	}
	row := selectingRow{cmp.Or(kind.Group, "core"), kind.Kind, strings.Join(roles, ", "), strings.Join(namespaces, ", or ")}
	for i, other := range rows {
		if other.Group == row.Group && other.Selectors == row.Selectors && other.Namespaces == row.Namespaces {
			rows[i].Kinds += ", " + kind.Kind
			return rows
		}
	}
	return append(rows, row)
}

// describeFields lists the fields of the items of spec.LIST[].INNER. It takes the descriptions from the schema, so that
// editors and the manual say the same.
func describeFields(list, inner string) ([]field, error) {
	schema, err := config.Schema()
	if err != nil {
		return nil, err
	}
	item := schema.Properties["spec"].Properties[list].Items.Properties[inner].Items
	var fields []field
	for _, name := range item.PropertyOrder {
		fields = append(fields, field{name, plain(item.Properties[name].Description)})
	}
	return fields, nil
}
