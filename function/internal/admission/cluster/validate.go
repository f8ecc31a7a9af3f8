package cluster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ryanuber/go-glob"
	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/admission/cel"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

const (
	inOwnRule     = "move it to a rule without scope: cluster"
	fromNamespace = "from: {kind: Namespace}"
)

// validation collects what a policy cannot do of one rule, or cannot do safely. No config can lower these errors.
type validation struct {
	*rule.Rule
	errs []*config.FieldError
}

func validate(r *rule.Rule, mentioned meta.Set) []*config.FieldError {
	v := validation{Rule: r}
	for i, s := range r.Selectors {
		v.selector(s, r.Path.Key("selectors").Index(i))
	}
	for i, s := range r.Exclude {
		v.selector(s, r.Path.Key("exclude").Index(i))
	}
	v.actions()
	for i, name := range r.Remove.Annotations {
		v.notReserved(meta.Key{Map: meta.Annotations, Name: name}, r.Path.Key("remove", "annotations").Index(i))
	}
	for i, p := range r.Propagate {
		v.propagation(p, r.Path.Key("propagate").Index(i))
	}
	for _, value := range r.Values {
		v.value(value.Key, value.Value, r.Path.Key(value.Map.String(), value.Name))
	}
	if v.errs == nil {
		v.combinations(mentioned)
	}
	return v.errs
}

// cannot takes a text that goes on from "a rule with scope: cluster cannot".
func (v *validation) cannot(path yamlnode.Path, format string, args ...any) {
	v.errs = append(v.errs, &config.FieldError{Path: path, Reason: "a rule with scope: cluster cannot " + fmt.Sprintf(format, args...)})
}

func (v *validation) selector(s config.Selector, path yamlnode.Path) {
	const (
		byPod  = "select by lifecycle, podLabelSelector or serviceAccount"
		noKind = "a pod does not know its workload; " + byPod
	)
	for _, field := range []struct{ name, value, reason string }{
		{"group", s.Group, noKind},
		{"version", s.Version, noKind},
		{"kind", s.Kind, noKind},
		{"name", s.Name, noKind},
		{"component", s.Component, noKind},
		{"labelSelector", s.LabelSelector, "a pod does not know its workload's labels; for its own, use podLabelSelector"},
		{"annotationSelector", s.AnnotationSelector, "a pod does not know its workload's annotations; for its own, use podAnnotationSelector"},
		{"path", s.Path, "a pod does not know its file; select by namespace or namespaceSelector"},
		{"serviceAccountAnnotationSelector", s.ServiceAccountAnnotationSelector, "a policy sees only the account's name; use serviceAccount"},
	} {
		if field.value != "" {
			v.cannot(path.Key(field.name), "select by %s, since %s", field.name, field.reason)
		}
	}
	for _, field := range []struct{ name, value string }{
		{"namespaceSelector", s.NamespaceSelector}, {"podLabelSelector", s.PodLabelSelector}, {"podAnnotationSelector", s.PodAnnotationSelector},
	} {
		if slices.ContainsFunc(requirements(field.value), func(r labels.Requirement) bool {
			return r.Operator() == selection.GreaterThan || r.Operator() == selection.LessThan
		}) {
			v.cannot(path.Key(field.name), "compare numbers; list the values, as in `tier in (1, 2)`")
		}
	}
}

func (v *validation) actions() {
	if v.OnConflict == config.Fail {
		v.cannot(v.Path.Key("onConflict"), "fail on a conflict, since that would keep the pod from starting; choose keep or overwrite")
	}
	if len(v.Remove.Labels) > 0 {
		v.cannot(v.Path.Key("remove", "labels"), "remove labels, since a controller that selects by one would lose its pods; %s", inOwnRule)
	}
	switch {
	case !v.Require.IsEmpty():
		v.cannot(v.Path.Key("require"), "require keys, since a policy reports nothing; %s", inOwnRule)
	case len(v.Labels)+len(v.Annotations)+len(v.Propagate) == 0 && v.Remove.IsEmpty():
		v.cannot(v.Path.Key("scope"), "be without labels, annotations, propagate and remove, since a policy would have nothing to do; take scope away")
	}
}

func (v *validation) propagation(p config.Propagation, path yamlnode.Path) {
	if !isOwnNamespace(p.From) {
		v.cannot(path, "copy from anything but the pod's Namespace, which is all that a policy sees; write %s, or %s", fromNamespace, inOwnRule)
		return
	}
	for _, m := range meta.Maps {
		for i, entry := range rule.KeyLists(p.Keys)[m] {
			key, at := meta.Key{Map: m, Name: entry}, path.Key(m.String()).Index(i)
			start, _, isPattern := strings.Cut(entry, glob.GLOB)
			if !isPattern {
				v.key(key, at)
			}
			v.keepsLabel(key, at)
			// A pattern passes over such keys. That would surprise only someone who gave their prefix.
			if !isPattern || strings.Contains(start, "/") {
				v.takesAnyValue(key, at)
			}
		}
	}
}

func isOwnNamespace(from *config.Target) bool {
	return from != nil && (*from == config.Target{Kind: "Namespace"} || *from == config.Target{Kind: "Namespace", Version: "v1"})
}

func (v *validation) value(key meta.Key, value config.Value, path yamlnode.Path) {
	v.key(key, path)
	v.keepsLabel(key, path)
	c := value.Computed
	if c == nil {
		v.text(key, value.Text, path)
		return
	}
	if _, ok := namespaceField(c.Field); !ok || !isOwnNamespace(c.From) {
		v.cannot(path, "compute a value from anything but the name, a label or an annotation of the pod's Namespace; "+
			`write {field: "metadata.labels[KEY]", %s}, or %s`, fromNamespace, inOwnRule)
		return
	}
	if v.takesAnyValue(key, path) && c.Default != nil && !c.Fit {
		v.text(key, c.Default.Text, path.Key("default"))
	}
}

// key checks a key that the rule sets.
func (v *validation) key(key meta.Key, path yamlnode.Path) {
	if len(key.Refusals()) > 0 {
		v.cannot(path, "set %s, since the API server would refuse every pod with that key; use [prefix/]name", key)
	}
	v.notReserved(key, path)
}

func (v *validation) notReserved(key meta.Key, path yamlnode.Path) {
	if owner, reserved := known.Reserved(key); reserved {
		v.cannot(path, "change %s, which belongs to %s; use another key", key, owner)
	}
}

func (v *validation) keepsLabel(key meta.Key, path yamlnode.Path) {
	overwrites := v.OnConflict == "" || v.OnConflict == config.Overwrite
	if key.Map == meta.Labels && overwrites && !known.ReadByWebhook(key) {
		v.cannot(path, "overwrite %s, since a controller that selects by it would lose its pods and create more without end; "+
			"add onConflict: keep", key)
	}
}

func (v *validation) text(key meta.Key, text string, path yamlnode.Path) {
	reason, refused := known.MayRefuse(key, text)
	if key.Map == meta.Labels && len(content.IsLabelValue(text)) > 0 {
		reason, refused = "the API server would refuse every pod with that value", true
	}
	if refused {
		v.cannot(path, "set %s to %s, since %s; change it, or %s", key, phrase.Quote(text), reason, inOwnRule)
	}
}

// takesAnyValue checks a key, or a pattern for keys, whose value the Namespace gives.
func (v *validation) takesAnyValue(key meta.Key, path yamlnode.Path) bool {
	for _, name := range known.RefusableNames(key.Map) {
		if cel.Overlap(key.Name, name) {
			v.cannot(path, "take %s from the Namespace, since a wrong value for %s gets a pod refused; "+
				"name only other keys, or set a literal value for the pods that a namespaceSelector matches", key, name)
			return false
		}
	}
	return true
}
