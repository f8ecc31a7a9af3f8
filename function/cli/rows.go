package cli

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"strings"
	"text/tabwriter"

	"k8s.io/apimachinery/pkg/labels"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
)

// A row is one pod template, as list shows it.
type row struct {
	APIVersion  string            `json:"apiVersion"`
	Kind        string            `json:"kind"`
	Namespace   string            `json:"namespace,omitempty"`
	Name        string            `json:"name"`
	Component   string            `json:"component"`
	Lifecycle   config.Lifecycle  `json:"lifecycle"`
	Fields      string            `json:"fields"`
	Rules       []string          `json:"rules,omitempty"`
	Labels      map[string]string `json:"labels,omitempty"`
	Annotations map[string]string `json:"annotations,omitempty"`
	File        string            `json:"file"`
	Line        int               `json:"line"`
	Source      string            `json:"source,omitempty"`
}

func rowsOf(outcomes []*rule.Outcome) []row {
	rows := make([]row, len(outcomes))
	for i, at := range engine.Locations(outcomes) {
		o := outcomes[i]
		rows[i] = row{
			APIVersion: at.Resource.APIVersion, Kind: o.Resource.Kind, Namespace: o.Resource.Namespace, Name: at.Resource.Name,
			Component: o.Component.Name, Lifecycle: o.Lifecycle, Fields: fieldsOf(o),
			Labels: o.Before()[meta.Labels].Map(), Annotations: o.Before()[meta.Annotations].Map(),
			File: at.File, Line: at.Line, Source: at.Source,
		}
		for _, r := range o.Rules {
			// Without a config there is only the default rule, which is no news.
			if o.Status != rule.UnknownKind && r.Config.Kind != "" && !isFlagRule(r) {
				rows[i].Rules = append(rows[i].Rules, r.DisplayName)
			}
		}
	}
	return rows
}

func fieldsOf(o *rule.Outcome) string {
	var fields []string
	for _, m := range meta.Maps {
		if o.Fields[m].Route == workload.InManifest {
			fields = append(fields, m.String())
		}
	}
	switch {
	case o.Err != nil || o.IsBroken():
		return "broken"
	case o.Fields[meta.Labels].Route == workload.ByPostRenderer:
		return "post-renderer"
	case o.Resource.Inferred:
		return "by-shape"
	case len(fields) == len(meta.Maps):
		return "both"
	default:
		return cmp.Or(strings.Join(fields, ""), "none")
	}
}

type column struct {
	header string
	cell   func(*row) string
}

func (o *listOptions) columns() []column {
	columns := []column{
		{"KIND", func(r *row) string { return r.Kind }},
		{"NAMESPACE", func(r *row) string { return r.Namespace }},
		{"NAME", func(r *row) string { return r.Name }},
		{"COMPONENT", func(r *row) string { return r.Component }},
		{"LIFECYCLE", func(r *row) string { return string(r.Lifecycle) }},
		{"FIELDS", func(r *row) string { return r.Fields }},
	}
	if o.configFiles != nil {
		columns = append(columns, column{"RULES", func(r *row) string { return strings.Join(r.Rules, ",") }})
	}
	columns = append(columns, column{"AT", func(r *row) string { return fmt.Sprintf("%s:%d", r.File, r.Line) }})
	for _, key := range o.labelColumns {
		columns = append(columns, column{strings.ToUpper(path.Base(key)), func(r *row) string {
			if value, has := r.Labels[key]; has {
				return cmp.Or(value, `""`)
			}
			return ""
		}})
	}
	if o.showLabels {
		columns = append(columns, column{"LABELS", func(r *row) string { return labels.Set(r.Labels).String() }})
	}
	return columns
}

func writeTable(w io.Writer, columns []column, rows []row) error {
	table, cells := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0), make([]string, len(columns))
	line := func(cell func(column) string) {
		for i, c := range columns {
			cells[i] = cmp.Or(finding.Printable(cell(c)), "-")
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t")) // Flush returns the error.
	}
	line(func(c column) string { return c.header })
	for i := range rows {
		line(func(c column) string { return c.cell(&rows[i]) })
	}
	return table.Flush()
}
