package cluster

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/meta"
)

// patches is the CEL for a list of JSON patches.
type patches cel.Expression

// add appends a list, which has at most one patch for each of some keys.
func (l *patches) add(list string, keyBytes int) {
	if l.Text != "" {
		l.Text += " + "
	}
	l.Text += list
	l.LoopCost += cel.LoopCost(keyBytes, cel.PatchCost, cel.KeyTest{})
}

// ensure gives the pod a map if it has none. The server drops it again if it stays empty.
func (l *patches) ensure(m meta.Map) {
	l.add(fmt.Sprintf("(has(%s) ? [] : [%s])", cel.Field(m), cel.SetMap(m, "{}")), 0)
}

func setEach(m meta.Map, entries string) string {
	return fmt.Sprintf("%s.transformList(k, v, %s)", entries, cel.SetKey(m, "k", "v"))
}

func (p *program) patchLabels(mutation *patches, e *edits) {
	if e.set != "" {
		mutation.ensure(e.Map)
		mutation.add(setEach(e.Map, e.set), e.keyBytes())
	}
}

func (p *program) patchAnnotations(mutation *patches, e *edits) {
	kept := arrived(e.Map)
	switch {
	case e.removals.patterns != nil:
		kept = p.define("kept", cel.Filter(kept, meta.MaxAnnotationBytes, e.removals.passes()[0]))
		mutation.add("["+cel.SetMap(e.Map, kept)+"]", 0)
	case e.set != "":
		mutation.ensure(e.Map)
	}

	// size has a term for each thing that changes the size of the annotations.
	var size []string
	var removedBytes int
	if e.removals.exact != nil {
		var removed string
		removed, removedBytes = p.defineRemoved(e, kept)
		mutation.add(cel.RemoveEach(e.Map, removed), removedBytes)
		size = append(size, fmt.Sprintf(" - %s.map(k, %s).sum()", removed, cel.EntryBytes(kept+"[k]")))
	}
	if e.set == "" {
		return
	}
	size = append(size, fmt.Sprintf(" + %[1]s.transformList(k, v, %[3]s - (k in %[2]s ? %[4]s : 0)).sum()",
		e.set, kept, cel.EntryBytes("v"), cel.EntryBytes(kept+"[k]")))
	// The server refuses a pod whose annotations are too large, so such a pod gets none of the new ones.
	fits := p.define("annotationsFit", cel.Expression{
		Text:     fmt.Sprintf("%s%s <= %d", p.define("annotationBytes", cel.Bytes(kept)), strings.Join(size, ""), meta.MaxAnnotationBytes),
		LoopCost: cel.LoopCost(e.keyBytes()+removedBytes, cel.PatchCost, cel.KeyTest{}) + (e.longValues+3)*longestScan,
	})
	mutation.add("("+cel.If(fits, setEach(e.Map, e.set), "[]")+")", e.keyBytes())
}

// defineRemoved lists the keys that rules remove by name, that the pod has, and that no later rule sets again.
func (p *program) defineRemoved(e *edits, kept string) (variable string, keyBytes int) {
	names := map[string]bool{}
	for _, removal := range e.removals.exact {
		for _, name := range removal.keys {
			names[name], keyBytes = true, keyBytes+len(name)
		}
	}
	test := cel.In(kept)
	if slices.ContainsFunc(e.removals.exact, func(r exactRemoval) bool { return r.when != cel.True }) {
		test = test.And(removals{exact: e.removals.exact}.test())
	}
	if e.set != "" {
		test = test.And(cel.In(e.set).Not())
	}
	return p.define("removed", cel.Select(cel.List(slices.Sorted(maps.Keys(names))), keyBytes, test)), keyBytes
}
