package cluster

import (
	"fmt"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// edits is what the rules so far do to one of the pod's maps.
type edits struct {
	meta.Map
	// set is the variable that holds the keys to set, or "".
	set string
	extent
	removals removals
}

// arrived is the variable that holds one of the pod's maps as it arrived.
func arrived(m meta.Map) string { return "variables." + m.String() }

func compile(rules []*rule.Rule) *program {
	p := &program{leftOut: leftOutByAll(rules), names: map[string]int{}}
	for _, m := range meta.Maps {
		p.define(m.String(), cel.Expression{Text: cel.FieldOrEmpty(m)})
	}
	labels, annotations := &edits{Map: meta.Labels}, &edits{Map: meta.Annotations}
	for i, r := range rules {
		p.rule = r
		selected := selects(r, p.leftOut)
		if selected != cel.True {
			selected = p.define(fmt.Sprint("rule", i+1), cel.Expression{Text: selected})
		}
		p.remove(annotations, r.Remove.Annotations, selected)
		for _, e := range []*edits{labels, annotations} {
			for _, v := range wanted(r, e.Map) {
				p.set(e, v, selected)
			}
		}
		if p.findings != nil {
			return p
		}
	}

	var mutation patches
	p.patchLabels(&mutation, labels)
	p.patchAnnotations(&mutation, annotations)
	if p.handsBack = labels.set != ""; p.handsBack {
		mutation = p.withHandBack(mutation, rules, labels)
	}
	p.account(cel.Expression(mutation))
	p.mutation = mutation.Text
	return p
}

// removals is what rules remove, each entry with the variable that tells whether its rule selects the pod.
type removals struct {
	exact    []exactRemoval
	patterns []cel.Pattern
}

type exactRemoval struct {
	keys []string
	when string
}

func (r *removals) add(entries []string, when string) {
	exact, patterns := cel.Split(entries, when)
	if r.patterns = append(r.patterns, patterns...); exact != nil {
		r.exact = append(r.exact, exactRemoval{exact, when})
	}
}

func (r removals) isEmpty() bool { return r.exact == nil && r.patterns == nil }

func (r removals) test() cel.KeyTest {
	var tests []cel.KeyTest
	for _, e := range r.exact {
		tests = append(tests, cel.Holds(e.when).And(cel.Among(e.keys)))
	}
	if r.patterns != nil {
		tests = append(tests, cel.Matching(r.patterns, cel.Spared(meta.Annotations)))
	}
	return cel.AnyOf(tests...)
}

func (r removals) passes() []cel.KeyTest {
	return cel.RemovalPasses(r.patterns, cel.Spared(meta.Annotations))
}

// remove notes what a rule removes from the pod, and takes it out of what earlier rules set.
func (p *program) remove(e *edits, entries []string, selected string) {
	if len(entries) == 0 {
		return
	}
	var own removals
	own.add(entries, selected)
	e.removals.add(entries, selected)
	// A second loop would be within the cost limits, but not within the 34 seconds of a request: the server's time for one
	// grows with the square of the number of annotations.
	if own.patterns != nil && len(e.removals.passes()) > 1 {
		p.fail("brings the patterns under remove to more than the API server can test on the largest pod; list keys, or use fewer and longer patterns")
	}
	if e.set != "" {
		e.set = p.defineNext("set"+title(e.Map), cel.Filter(e.set, e.keyBytes(), own.test().Not()))
	}
}

// set adds a rule's values to the keys to set.
func (p *program) set(e *edits, v values, selected string) {
	keeps := p.rule.OnConflict == config.Keep
	if keeps {
		held := cel.In(arrived(e.Map))
		if !e.removals.isEmpty() {
			held = held.And(e.removals.test().Not())
		}
		if e.set != "" {
			held = cel.AnyOf(held, cel.In(e.set))
		}
		absent := cel.Filter(v.Text, v.keyBytes(), held.Not())
		v.Text, v.LoopCost = absent.Text, v.LoopCost+absent.LoopCost
	}
	v.Text = cel.If(selected, v.Text, "{}")

	if e.set != "" {
		// CEL can join two maps only if they share no key.
		earlier := cel.Expression{Text: e.set}
		if !keeps {
			v.Expression = cel.Expression{Text: p.defineNext("new"+title(e.Map), v.Expression)}
			earlier = cel.Filter(e.set, e.keyBytes(), cel.In(v.Text).Not())
		}
		v.Text = fmt.Sprintf("[dyn(%s), dyn(%s)].transformMapEntry(i, entries, entries)", earlier.Text, v.Text)
		v.LoopCost += earlier.LoopCost
	}
	e.set = p.defineNext("set"+title(e.Map), v.Expression)
	e.extent = e.plus(v.extent)
}
