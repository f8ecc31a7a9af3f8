package podselector

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// kind is where the resources of one kind hold selectors.
type kind struct {
	entries []*entry
	// fields are the top-level fields that the entries read.
	fields []fieldpath.Pattern
}

// entry is a declared selector, ready to be looked for. The pattern of a path that is not declared is nil.
type entry struct {
	config.PodSelector

	// at and when both start at each site of scope, the part that they have in common.
	scope, at, when fieldpath.Pattern
	// wanted is what a value of when must have.
	wanted     []wanted
	unless     fieldpath.Condition
	withinName fieldpath.Pattern

	peers, selector, allNamespacesIf, namespaces, namespaceSelector, accountSelector fieldpath.Pattern
	readsLabels                                                                      []fieldpath.Pattern
}

// wanted is a path, and the texts of which it must lead to one.
type wanted struct {
	path  fieldpath.Pattern
	texts []string
}

// isMain reports whether the entry says which pods its resource is about. That is the selector which within refers to.
func (e *entry) isMain() bool { return e.Role == "" && e.Within == nil && !e.ThroughServices }

// compileKind leaves out the entries that have errors, which it reports below the given path.
func compileKind(declarations []config.PodSelector, path yamlnode.Path) (*kind, []*config.FieldError) {
	k := &kind{}
	var errs []*config.FieldError
	for i, declared := range declarations {
		e, more := compileEntry(declared, path.Index(i))
		if len(more) > 0 {
			errs = append(errs, more...)
			continue
		}
		k.entries = append(k.entries, e)
		patterns := []fieldpath.Pattern{slices.Concat(e.scope, e.at), slices.Concat(e.scope, e.when), e.withinName}
		for _, test := range e.unless {
			patterns = append(patterns, test.Pattern)
		}
		for _, p := range patterns {
			if len(p) > 0 && !slices.ContainsFunc(k.fields, func(field fieldpath.Pattern) bool { return field[0] == p[0] }) {
				k.fields = append(k.fields, p[:1])
			}
		}
	}
	return k, errs
}

func compileEntry(declared config.PodSelector, path yamlnode.Path) (*entry, []*config.FieldError) {
	e := &entry{PodSelector: declared}
	e.At = cmp.Or(e.At, "spec")
	var errs []*config.FieldError
	check := func(path yamlnode.Path, err error) {
		if err != nil {
			errs = append(errs, &config.FieldError{Path: path, Reason: err.Error()})
		}
	}
	below := func(text string, path yamlnode.Path) fieldpath.Pattern {
		if text == "" {
			return nil
		}
		pattern, err := fieldpath.Parse(text)
		check(path, err)
		return pattern
	}
	fromRoot := func(text string, path yamlnode.Path) fieldpath.Pattern {
		pattern, err := fieldpath.Parse(text)
		check(path, cmp.Or(err, startsWithField(pattern)))
		return pattern
	}

	e.at = fromRoot(e.At, path.Key("at"))
	e.peers = below(e.Peers, path.Key("peers"))
	e.selector = below(e.Selector, path.Key("selector"))
	e.allNamespacesIf = below(e.AllNamespacesIf, path.Key("allNamespacesIf"))
	e.namespaces = below(e.Namespaces, path.Key("namespaces"))
	e.namespaceSelector = below(e.NamespaceSelector, path.Key("namespaceSelector"))
	e.accountSelector = below(e.ServiceAccountSelector, path.Key("serviceAccountSelector"))
	for i, text := range e.ReadsLabels {
		e.readsLabels = append(e.readsLabels, below(text, path.Key("readsLabels").Index(i)))
	}
	if e.Within != nil {
		e.withinName = fromRoot(e.Within.Name, path.Key("within", "name"))
	}
	if e.Unless != "" {
		unless, err := fieldpath.ParseCondition(e.Unless)
		e.unless = unless
		for _, test := range unless {
			err = cmp.Or(err, startsWithField(test.Pattern))
		}
		check(path.Key("unless"), err)
	}
	if e.When != nil {
		e.when = fromRoot(e.When.Path, path.Key("when", "path"))
		if len(e.When.In) > 0 {
			e.wanted = []wanted{{fieldpath.Pattern{}, e.When.In}}
		}
		for _, field := range slices.Sorted(maps.Keys(e.When.Fields)) {
			e.wanted = append(e.wanted, wanted{below(field, path.Key("when", "fields", field)), e.When.Fields[field]})
		}
		shared := 0
		for shared < min(len(e.at), len(e.when)) && e.at[shared] == e.when[shared] {
			shared++
		}
		e.scope, e.at, e.when = e.at[:shared], e.at[shared:], e.when[shared:]
	}
	check(path, e.validate())
	return e, errs
}

// startsWithField makes sure that it is known which fields of a resource have to be parsed.
func startsWithField(pattern fieldpath.Pattern) error {
	if len(pattern) == 0 || pattern[0].Kind != fieldpath.OneKey {
		return errors.New("must start with a field of the resource, such as spec")
	}
	return nil
}

func (e *entry) validate() error {
	switch {
	case e.Selector == "" && (e.Peers == "" || e.NamespaceSelector == ""):
		return errors.New("needs selector, the path of the pods' label selector below at")
	case e.When != nil && (len(e.When.In) == 0) == (len(e.When.Fields) == 0):
		return errors.New("needs either when.in or when.fields")
	case e.ThroughServices && len(e.ReadsLabels) == 0:
		return errors.New("has throughServices but no readsLabels, so there is nothing to check")
	}
	return nil
}
