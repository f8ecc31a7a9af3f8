package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/kube-openapi/pkg/validation/spec"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

func prunedFields(ctx *Context, o *rule.Outcome) []finding.Finding {
	if !mayBePruned(o) {
		return nil
	}
	var findings []finding.Finding
	for _, m := range meta.Maps {
		edits := o.Edits(m)
		written := slices.IndexFunc(edits, func(c rule.Change) bool { return c.Has })
		if written < 0 || o.Fields[m].IsOwn() {
			continue
		}
		var objections []string
		for crd, schema := range ctx.schemas().For(o.Resource) {
			if objection := objectionOf(schema, o, m); objection != "" {
				objections = append(objections, cmp.Or(crd.Origin.Path, "the input")+" "+objection)
			}
		}
		if objections != nil {
			findings = append(findings, o.AboutChange(config.PrunedField, edits[written], fmt.Sprintf(
				", but the %s CRD in %s; upgrade the CRD, or declare the right field under workloads in a config", o.Resource.Kind, slices.Min(objections))))
		}
	}
	return findings
}

// objectionOf says why a resource's schema would not keep the edits to one map. It is "" if it would.
func objectionOf(schema *yaml.Node, o *rule.Outcome, m meta.Map) string {
	var created []yamlnode.Path
	for _, other := range meta.Maps {
		if len(o.Edits(other)) > 0 {
			created = append(created, o.Fields[other].Path)
		}
	}
	mapSchema, objection := follow(schema, o.Fields[m], created)
	if mapSchema == nil {
		return objection
	}
	return judge(mapSchema, o.AfterIn(m), o.Edits(m), o.Fields[m].Path)
}

func mayBePruned(o *rule.Outcome) bool { return o.IsEdited() && workload.IsCustom(o.Resource.Gvk) }

// findSchemas asks for what the input's CRDs say about the fields that are edited.
func (c *Context) findSchemas() index.Schemas {
	paths := map[workload.GroupKind][]yamlnode.Path{}
	for _, o := range c.Outcomes {
		for _, field := range o.Fields {
			if kind := o.Resource.GroupKind(); field.Route == workload.InManifest && mayBePruned(o) {
				paths[kind] = append(paths[kind], field.Path[:min(field.Existing+1, len(field.Path))])
			}
		}
	}
	return c.Index.Schemas(paths)
}

// follow returns the schema of a field's map. It returns none if anything goes there, or with the reason why nothing does.
func follow(schema *yaml.Node, field workload.Field, created []yamlnode.Path) (mapSchema *yaml.Node, objection string) {
	for i, step := range field.Path {
		here := field.Path[:i]
		if yamlnode.Get(schema, refKey) != nil {
			return nil, referenceAt(here)
		}
		if i >= field.Existing+1 {
			if kind := yamlnode.Text(schema, "type"); kind != "" && kind != "object" {
				return nil, fmt.Sprintf("wants %s to be of type %s, so the API server would refuse it", here, kind)
			}
			for _, required := range yamlnode.Texts(schema, "required") {
				if !isOnAny(here.Key(required), created) && yamlnode.Get(schema, "properties", required, "default") == nil {
					return nil, fmt.Sprintf("requires %s, so the API server would refuse the %s that podmeta creates", here.Key(required), here)
				}
			}
		}
		next, open := child(schema, step)
		switch {
		case open:
			return nil, ""
		case next == nil:
			return nil, dropped(field.Path[:i+1])
		}
		schema = next
	}
	return schema, ""
}

func isOnAny(prefix yamlnode.Path, paths []yamlnode.Path) bool {
	return slices.ContainsFunc(paths, func(p yamlnode.Path) bool { return len(p) >= len(prefix) && slices.Equal(p[:len(prefix)], prefix) })
}

// child is the schema of one step below a schema. Open means that there is none, and that any value is kept.
func child(schema *yaml.Node, step yamlnode.Step) (next *yaml.Node, open bool) {
	if step.Key == "metadata" && yamlnode.IsTrue(yamlnode.Get(schema, "x-kubernetes-embedded-resource")) {
		return nil, true
	}
	additional := yamlnode.Get(schema, "additionalProperties")
	switch next = yamlnode.Get(schema, "properties", step.Key); {
	case step.InList:
		next = yamlnode.Get(schema, "items")
	case next == nil && yamlnode.IsMap(additional):
		next = additional
	}
	return next, next == nil && (yamlnode.IsTrue(additional) || yamlnode.IsTrue(yamlnode.Get(schema, "x-kubernetes-preserve-unknown-fields")))
}

func dropped(path yamlnode.Path) string {
	return fmt.Sprintf("has no field %s, so the API server would drop or refuse it", path)
}

// refKey is not allowed in a CRD, and the validator panics on it.
const refKey = "$ref"

func referenceAt(path yamlnode.Path) string {
	return fmt.Sprintf("has a %s in its schema for %s, which the API server does not allow", refKey, cmp.Or(path.String(), "the resource"))
}

// judge validates a map as the API server does.
func judge(schema *yaml.Node, values meta.Entries, edits []rule.Change, path yamlnode.Path) (objection string) {
	hasRef := false
	schema = yamlnode.Copy(schema, func(key string) bool {
		hasRef = hasRef || key == refKey
		return false
	})
	if hasRef {
		return referenceAt(path)
	}
	if kind := yamlnode.Text(schema, "type"); kind == "" || kind == "object" {
		for _, c := range edits {
			if next, open := child(schema, yamlnode.Step{Key: c.Name}); c.Has && next == nil && !open {
				return dropped(path.Key(c.Name))
			}
		}
	}
	var decoded spec.Schema
	text, err := yaml.NewRNode(schema).MarshalJSON()
	if err != nil || decoded.UnmarshalJSON(text) != nil {
		return fmt.Sprintf("has a schema for %s that cannot be read", path)
	}
	object := make(map[string]any, len(values))
	for key, value := range values.All() {
		object[key] = value
	}
	var refusals []string
	for _, err := range validate.NewSchemaValidator(&decoded, nil, path.String(), strfmt.Default).Validate(object).Errors {
		refusals = append(refusals, strings.Replace(err.Error(), " in body", "", 1))
	}
	if refusals == nil {
		return ""
	}
	return "would make the API server refuse it: " + slices.Min(refusals)
}
