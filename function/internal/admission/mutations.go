package admission

import (
	"fmt"
	"maps"
	"slices"

	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// mutations returns the CEL that carries out what is deferred for one map of a component's pods. Each expression is a
// list of JSON patches, and sees the pod as the one before left it.
func mutations(m meta.Map, d rule.Deferred, reserved []string) []cel.Expression {
	var all []cel.Expression
	exact, patterns := cel.Split(d.Remove, cel.True)
	if exact != nil {
		all = append(all, cel.Expression{
			Text:     cel.RemoveEach(m, fmt.Sprintf("%s.filter(k, k in %s)", cel.List(exact), cel.FieldOrEmpty(m))),
			LoopCost: cel.PatchesCost(exact),
		})
	}
	for _, stays := range cel.RemovalPasses(patterns, slices.Concat(reserved, cel.Spared(m))) {
		kept := cel.Filter(cel.FieldOrEmpty(m), meta.MaxAnnotationBytes, stays)
		all = append(all, cel.Expression{Text: "[" + cel.SetMap(m, kept.Text) + "]", LoopCost: kept.LoopCost})
	}
	if len(d.Set) > 0 {
		all = append(all, setEach(m, d.Set, ""))
	}
	if len(d.Default) > 0 {
		all = append(all, setEach(m, d.Default, "!(k in "+cel.Field(m)+"), "))
	}
	return all
}

// setEach gives a pod that lacks the map a whole one, since an empty map does not last from one expression to the next.
func setEach(m meta.Map, values map[string]string, filter string) cel.Expression {
	literal := cel.Map(values)
	return cel.Expression{
		Text: fmt.Sprintf("has(%s) ? %s.transformList(k, v, %s%s) : [%s]",
			cel.Field(m), literal, filter, cel.SetKey(m, "k", "v"), cel.SetMap(m, literal)),
		LoopCost: cel.PatchesCost(slices.Collect(maps.Keys(values))),
	}
}
