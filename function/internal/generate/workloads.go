package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/workload"
)

type catalogGroup struct {
	Name       string
	Components []catalogRow
	Sources    []string
}

type catalogRow struct{ Kind, Component, At, Labels, Annotations, Notes string }

type field struct{ Name, Description string }

func workloadsPage() ([]byte, error) {
	fields, err := describeFields("workloads", "pods")
	if err != nil {
		return nil, err
	}
	return render("workloads.md.tmpl", fields)
}

func catalogPage() ([]byte, error) {
	groups, err := catalogGroups()
	if err != nil {
		return nil, err
	}
	return render("catalog.md.tmpl", groups)
}

// catalogGroups has Kubernetes' own groups first.
func catalogGroups() ([]catalogGroup, error) {
	var own, operators []catalogGroup
	for _, name := range workload.Groups() {
		workloads, err := workload.BuiltIn(name)
		if err != nil {
			return nil, fmt.Errorf("group %q: %w", name, err)
		}
		group := catalogGroup{Name: cmp.Or(name, "core")}
		for _, w := range workloads {
			for _, c := range w.Pods {
				group.Components = append(group.Components, describe(w.Kind, c))
			}
			if source := plain(w.Source); source != "" && !slices.Contains(group.Sources, source) {
				group.Sources = append(group.Sources, source)
			}
		}
		if strings.Contains(name, ".") {
			operators = append(operators, group)
		} else {
			own = append(own, group)
		}
	}
	return append(own, operators...), nil
}

func describe(kind string, c config.Component) catalogRow {
	c = workload.WithDefaults(c)
	if c.Versions != nil {
		kind += " (" + strings.Join(c.Versions, ", ") + ")"
	}
	cell := func(text string) string {
		switch {
		case text != "":
			return code(text)
		case c.Overrides != "":
			return ""
		case c.PodSelector != "":
			return "[policy](admission.md)"
		}
		return "none"
	}
	r := catalogRow{kind, cmp.Or(c.Component, workload.MainComponent), "", cell(c.Labels), cell(c.Annotations), notesOnComponent(c)}
	switch {
	case c.Resources != "":
		r.At, r.Labels, r.Annotations = code(c.Resources), "by kind", "by kind"
	case c.At != "":
		r.At = code(c.At)
	}
	return r
}

func notesOnComponent(c config.Component) string {
	var notes []string
	add := func(applies bool, note string) {
		if applies {
			notes = append(notes, strings.TrimSuffix(note, ".")+".")
		}
	}
	add(c.Overrides != "", "Overrides "+code(c.Overrides))
	add(c.Lifecycle == config.Batch, "Batch")
	add(c.Immutable, strings.TrimSpace("Immutable "+c.ImmutableKind))
	// Every resource of use has a spec.
	add(c.When != "" && c.When != "spec", "Needs "+code(c.When))
	add(c.Unless != "", "Not with "+code(c.Unless))
	add(c.Fallback, "Only where no other component applies")
	add(c.PartOf != "", "Part of "+code(c.PartOf))
	if c.Inherits != nil {
		add(true, "Without the field, the pods take their "+c.Inherits.Kind+"'s keys")
	}
	add(c.WinningLabels != "", code(c.WinningLabels)+" wins")
	add(c.NamespaceAt != "", "Runs in "+code(c.NamespaceAt))
	add(c.NonEmpty, "No empty keys or values")
	add(c.Shared.Labels != "" && c.Shared.Labels == c.Shared.Annotations, "Both also land on "+plain(c.Shared.Labels))
	add(c.Shared.Labels != "" && c.Shared.Labels != c.Shared.Annotations, "Labels also land on "+plain(c.Shared.Labels))
	add(c.Shared.Annotations != "" && c.Shared.Labels != c.Shared.Annotations, "Annotations also land on "+plain(c.Shared.Annotations))
	add(c.PodSelector != "", "A policy selects "+code(c.PodSelector))
	add(c.NameAt != "", code("{name}")+" is "+code(c.NameAt))
	add(c.Note != "", plain(c.Note))
	return strings.Join(notes, " ")
}
