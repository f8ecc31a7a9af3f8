package cluster

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

// A policy cannot see the selector of a pod's controller. Even a label that the pod lacked takes it out of a selector
// with DoesNotExist or NotIn, and the controller then releases the pod and creates another, without end.
//
// So the policy also acts on that release, and gives the pod back the labels that it arrived with. The controller
// adopts it again, and deletes the replacement.

// createdOrReleased leaves out the garbage collector, which releases the pods of a controller that is being deleted.
var createdOrReleased = cel.Any("request.operation == 'CREATE'", cel.All(
	isControlled("oldObject"), cel.Not(isControlled("object")), "!request.userInfo.username.endsWith(':generic-garbage-collector')",
))

func isControlled(pod string) string {
	return pod + ".metadata.?ownerReferences.orValue([]).exists(owner, owner.?controller.orValue(false))"
}

// unmanaged tests for a label that admission added. The server notes who wrote which field before any policy runs.
const unmanaged = "!oldObject.metadata.?managedFields.orValue([]).exists(f, 'f:' + k in f.?fieldsV1[?'f:metadata'][?'f:labels'].orValue({}))"

// unmanagedCost allows for the ten managers that the server keeps of a pod's updates.
const unmanagedCost = 10 * 25

// replacedLabel is the label in which a pod with a controller keeps the value that the policy overwrote.
func replacedLabel(name string) string {
	return "replaced." + config.Group + "/" + strings.ReplaceAll(name, "/", "_")
}

// withHandBack turns the patches for a new pod into those for a new or a released one.
func (p *program) withHandBack(created patches, rules []*rule.Rule, e *edits) patches {
	labels := arrived(meta.Labels)
	exact, patterns, overwritten := labelsOf(rules)

	var released patches
	removeAdded := func(keys cel.Expression, keyBytes int) {
		keys.Text += ".filter(k, " + unmanaged + ")"
		keys.LoopCost += cel.LoopCost(keyBytes, cel.CollectCost, cel.KeyTest{}) + unmanagedCost*min(keyBytes, manyLabels)
		released.add(cel.RemoveEach(meta.Labels, p.defineNext("added", keys)), keyBytes)
	}
	if exact != nil {
		keyBytes := len(strings.Join(exact, ""))
		removeAdded(cel.Select(cel.List(exact), keyBytes, cel.In(labels)), keyBytes)
	}
	if patterns != nil {
		test := cel.In(labels).And(copied(patterns, meta.Labels))
		if exact != nil {
			test = test.And(cel.Among(exact).Not())
		}
		removeAdded(cel.Select(namespaceMap(meta.Labels), namespaceKeyBytes, test), namespaceKeyBytes)
	}

	for _, name := range overwritten {
		key, replaced := cel.String(name), cel.String(replacedLabel(name))
		created.add(fmt.Sprintf("(%s ? [%s] : [])",
			cel.All(key+" in "+labels, key+" in "+e.set, labels+"["+key+"] != "+e.set+"["+key+"]", isControlled("object")),
			cel.SetKey(meta.Labels, replaced, labels+"["+key+"]")), 0)
		released.add(fmt.Sprintf("(%s in %s ? [%s, %s] : [])", replaced, labels,
			cel.SetKey(meta.Labels, key, labels+"["+replaced+"]"), cel.RemoveKey(meta.Labels, replaced)), 0)
	}
	return patches{
		Text:     cel.If("request.operation == 'CREATE'", created.Text, released.Text),
		LoopCost: max(created.LoopCost, released.LoopCost),
	}
}

// manyLabels is more than the rules and a Namespace can be expected to give one pod.
const manyLabels = 1000

// labelsOf lists the labels that the rules may set, and those among them that they may overwrite.
func labelsOf(rules []*rule.Rule) (exact []string, patterns []cel.Pattern, overwritten []string) {
	for _, r := range rules {
		names := slices.Collect(maps.Keys(r.Labels))
		for _, p := range r.Propagate {
			copied, open := cel.Split(p.Labels, cel.True)
			names, patterns = append(names, copied...), append(patterns, open...)
		}
		if exact = append(exact, names...); r.OnConflict != config.Keep {
			overwritten = append(overwritten, names...)
		}
	}
	slices.Sort(exact)
	slices.Sort(overwritten)
	return slices.Compact(exact), patterns, slices.Compact(overwritten)
}
