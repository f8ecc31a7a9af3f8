package rule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// computed is a value that a rule takes from the input.
type computed struct {
	*value.Expression
	// from is nil for the workload itself.
	from *target
}

var errRevealsData = errors.New("would copy a Secret's data to the pods, where anyone who may list them can read it; " +
	"to restart them when it changes, use checksum: [Secret]")

func compileComputed(written config.Computed, path yamlnode.Path, errs *fieldErrors) *computed {
	expression, err := value.Compile(written)
	errs.add(path.Key("field"), err)
	c := &computed{Expression: expression}
	if written.From != nil {
		c.from = compileTarget(*written.From, path.Key("from"), errs)
		if c.from.namesSecrets() && c.RevealsData() {
			errs.add(path.Key("field"), errRevealsData)
		}
	}
	return c
}

// expressions lists the computed values of all the rules.
func (s *Set) expressions() []*value.Expression {
	var all []*value.Expression
	for _, r := range s.Rules {
		for _, v := range r.Values {
			if v.computed != nil {
				all = append(all, v.computed.Expression)
			}
		}
	}
	return all
}

// readsMetadata reports whether the value may depend on a label or annotation that the given rules change.
func (c *computed) readsMetadata(rules []*Rule) bool {
	if c.Image != "" {
		return c.Container == "" && slices.ContainsFunc(rules, func(r *Rule) bool {
			return r.remove[meta.Annotations].Has(value.DefaultContainer.Name) ||
				slices.ContainsFunc(r.Values, func(v Value) bool { return v.Key == value.DefaultContainer })
		})
	}
	return c.Field != "" && c.Field != "metadata.name" && c.Field != "metadata.namespace"
}

// compute sets a key to a computed value.
func (e *evaluation) compute(r *Rule, key meta.Key, c *computed) {
	if !e.mayHold(key) {
		e.noteDeletedMap(r, key)
		return
	}
	if c.NeedsPodSpec() && (e.subject.IsPostRendered() || e.subject.Spec == nil && c.Image == "") {
		e.unsupported(r, key.Map, fmt.Sprintf("take %s for %s from a pod spec that the manifest does not hold", c, key),
			"exclude these pods, or give them a value that does not come from the pod spec")
		return
	}
	source := &Source{What: c.String(), Computed: &c.Computed}
	text, err := e.textOf(r, key, c, source)
	found, changes := c.result(text, err), e.buildChanges(key, c, source.Resource)
	if e.leaves(r, key, found, changes, source) {
		return
	}
	if (err == nil || found.has) && !e.keeps(r, key) {
		defer e.doubt(r, key, found, changes, source)
	}
	if isAbsent(err) && c.Default != nil {
		err, source = nil, &Source{What: "the default", Computed: &c.Computed}
	} else if isAbsent(err) {
		err = fmt.Errorf("%w; give the value a default, or exclude these pods", err)
	}
	switch {
	case err != nil:
		e.noSource(NoSource{Rule: r, Message: fmt.Sprintf("%s cannot take %s for %s of %s: %v", r, c, key, e.Pods(), err)}, key.Map)
		return
	case !found.has:
		// The pods use no data for a checksum.
		return
	}
	if source.Unquoted {
		e.obstacles().Unquoted = append(e.obstacles().Unquoted, Change{Key: key, Rule: r, Source: source})
	}
	e.set(author{r, source}, key, found.text)
}

// result is what a key gets, given what was read for it.
func (c *computed) result(text string, err error) result {
	switch {
	case isAbsent(err) && c.Default != nil:
		text = c.Default.Text
	case err != nil, text == "" && len(c.Checksum) > 0:
		return result{}
	}
	if c.Fit {
		text = value.Fit(text)
	}
	return result{text, true}
}

// textOf returns a computed value as it is found, and notes in source where that is.
func (e *evaluation) textOf(r *Rule, key meta.Key, c *computed, source *Source) (string, error) {
	if c.Field != "" {
		return e.field(r, c, source)
	}
	if c.Image != "" {
		image, _, err := e.image(c)
		if err != nil {
			return "", err
		}
		return image.Part(c.Image)
	}
	sum, missing, err := e.pass.values.Pod(e.subject.Template).Checksum(c.Checksum)
	if missing != nil {
		e.noSource(NoSource{Rule: r, Partial: true, Message: fmt.Sprintf(
			"the checksum for %s of %s leaves out %s, which the input lacks, so a change there will not restart them; add that to the input, "+
				"or lower no-source under the rule's checks", key, e.Pods(), phrase.Few(missing, len(missing)))}, key.Map)
	}
	if sum == "" && err == nil && c.Default != nil {
		return "", &value.AbsentError{}
	}
	return sum, err
}

// image returns the image that a value is from, and the resource that gives it. A patch that has one for the container
// wins over its workload.
func (e *evaluation) image(c *computed) (value.Image, *workload.Resource, error) {
	container := e.container(c)
	if e.hasBase() {
		own := e.pass.values.Pod(e.Template)
		if patched, err := own.Image(cmp.Or(container, own.Container(c.Expression, ""))); !isAbsent(err) {
			return patched, e.Resource, err
		}
	}
	image, err := e.pass.values.Pod(e.subject.Template).Image(container)
	return image, e.base(), err
}

// container names the container whose image a value is from, before any patch.
func (e *evaluation) container(c *computed) string {
	defaultContainer, _ := e.subject.pod.Get(value.DefaultContainer)
	return e.pass.values.Pod(e.subject.Template).Container(c.Expression, defaultContainer)
}

func isAbsent(err error) bool {
	_, is := errors.AsType[*value.AbsentError](err)
	return is
}

func (e *evaluation) field(r *Rule, c *computed, source *Source) (string, error) {
	resource, err := e.sourceOf(c.from, func(a, b *workload.Resource) bool {
		first, firstErr := e.pass.field(c, a)
		second, secondErr := e.pass.field(c, b)
		return first == second && (firstErr == nil) == (secondErr == nil)
	})
	if isAbsent(err) && e.isCovered(r) {
		// A default in the manifest would keep the cluster's policy from setting the value that the Namespace has.
		err = errors.New("means the pods' Namespace, which is not in the input; add it")
	}
	if err != nil {
		return "", fmt.Errorf("`from` %w", err)
	}
	scalar, err := e.pass.field(c, resource)
	if c.from == nil && e.hasBase() && !c.IsIdentity() {
		if patched, patchErr := e.pass.field(c, e.Resource); hasSay(patchErr) {
			resource, scalar, err = e.Resource, patched, patchErr
		}
	}
	source.Resource, source.Unquoted = resource, scalar.Fraction && e.pass.index.Host.RewritesItems()
	return scalar.Text, err
}

// field reads a resource's field as this pass sees it.
func (p resourcePass) field(c *computed, r *workload.Resource) (value.Scalar, error) {
	switch change := p.editsOf(r).at(c.Expression); {
	case change == nil:
		return p.values.Field(c.Expression, r)
	case change.Has:
		return value.Scalar{Text: change.New}, nil
	}
	return value.Scalar{}, &value.AbsentError{Reason: fmt.Sprintf("%s has no %s", r, c.Field)}
}
