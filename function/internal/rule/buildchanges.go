package rule

import (
	"errors"
	"strings"

	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
)

// buildChanges returns the patches and kustomizations that set what a key's value is taken from. source is the resource
// in which a field was looked for.
func (e *evaluation) buildChanges(key meta.Key, c *computed, source *workload.Resource) []buildChange {
	switch {
	case !e.pass.index.Host.HasBuilds():
		return nil
	case e.lacksBase() && !e.isSureWithoutBase(c, source):
		return []buildChange{{file: "the patch's workload, which is not in the input", result: unknown}}
	case c.Image != "":
		return e.imageChanges(key, c)
	case c.Field == "":
		return e.checksumChanges(key, c)
	case source == nil:
		return nil
	}
	return e.fieldChanges(key, c, source)
}

// isSureWithoutBase reports whether a patch gives a value itself, or takes it from a source in its own build.
func (e *evaluation) isSureWithoutBase(c *computed, source *workload.Resource) bool {
	switch {
	case c.Image != "":
		_, _, err := e.image(c)
		return !isAbsent(err)
	case c.from != nil:
		return source != nil && !e.pass.sourcesOf(c.from).accounts && e.listersOf(e.Resource).BuildsOn(e.listersOf(source))
	case c.Field == "" || c.IsIdentity():
		return false
	}
	_, err := e.pass.field(c, e.Resource)
	return hasSay(err)
}

// patchesOf returns the patches of a source, other than the template's own, that concern a key.
func (e *evaluation) patchesOf(key meta.Key, source *workload.Resource) (patches []*workload.Resource) {
	for _, patch := range e.pass.index.PatchesOf(source) {
		answersForItself := source == e.Resource && e.holds(patch, key)
		if patch != e.Resource && !answersForItself && e.concerns(key, source, e.listersOf(patch)) {
			patches = append(patches, patch)
		}
	}
	return patches
}

// podPatches returns what the patches of the workload, with the template's own, have for these pods.
func (e *evaluation) podPatches(key meta.Key) (templates []*workload.Template) {
	for _, patch := range e.patchesOf(key, e.base()) {
		if t := e.templateIn(patch); t != nil {
			templates = append(templates, t)
		}
	}
	if e.hasBase() {
		templates = append(templates, e.Template)
	}
	return templates
}

func (e *evaluation) changeBy(patch *workload.Resource, to result) buildChange {
	return buildChange{file: patch.Origin.File, in: e.listersOf(patch), result: to, isPatch: true}
}

func (e *evaluation) fieldChanges(key meta.Key, c *computed, source *workload.Resource) (changes []buildChange) {
	foundIn := source
	if c.from == nil {
		source = e.base()
	}
	for _, patch := range e.patchesOf(key, source) {
		if patched, err := e.pass.field(c, patch); hasSay(err) && !c.IsIdentity() {
			change := e.changeBy(patch, c.result(patched.Text, err))
			change.mayHoldKey = c.from == nil
			changes = append(changes, change)
		}
	}
	changes = append(changes, e.settingChanges(key, c, source)...)
	if c.from != nil && e.pass.sourcesOf(c.from).accounts && source.GroupKind() == workload.ServiceAccountKind {
		for _, t := range e.podPatches(key) {
			// A patch that names no account has the default one.
			if t.Spec != nil && t.Spec.ServiceAccount != "default" && t.Spec.ServiceAccount != source.Name {
				changes = append(changes, e.changeBy(t.Resource, unknown))
			}
		}
	}
	return e.withoutOverridden(changes, foundIn)
}

// settingChanges returns the kustomizations that set a field of a source.
func (e *evaluation) settingChanges(key meta.Key, c *computed, source *workload.Resource) (changes []buildChange) {
	settings := e.listersOf(source).Settings()
	if settings == nil {
		return nil
	}
	steps := make([]string, len(c.Path))
	for i, step := range c.Path {
		steps[i] = step.Key
	}
	field := strings.Join(steps, ".")
	for i, s := range settings {
		// A kustomization that gives the pods the key itself overrides whatever podmeta writes.
		setsKey := s.OnPods && s.Key == key && s.In.BuildsOn(e.listersOf(e.Resource))
		if s.Field != field || setsKey || !s.AppliesTo(source.Kind, source.Name) || !e.concerns(key, source, s.In) {
			continue
		}
		if field == host.NameField {
			s.Value = source.Name
			for _, below := range settings[:i+1] {
				if below.Field == field && s.In.BuildsOn(below.In) {
					s.Value = below.Rename(s.Value)
				}
			}
		}
		changes = append(changes, buildChange{file: s.File(), in: s.In, result: c.result(s.Value, nil)})
	}
	return changes
}

// hasSay reports, given the error of reading a field in a patch, whether the patch sets or deletes that field.
func hasSay(err error) bool {
	absent, isAbsent := errors.AsType[*value.AbsentError](err)
	return !isAbsent || absent.Deleted
}

func (e *evaluation) checksumChanges(key meta.Key, c *computed) (changes []buildChange) {
	if !e.pass.index.Host.HasPatches() {
		return nil
	}
	pod := e.pass.values.Pod(e.subject.Template)
	for object, patch := range pod.DataPatches(c.Checksum) {
		if e.concerns(key, object, e.listersOf(patch)) {
			changes = append(changes, e.changeBy(patch, unknown))
		}
	}
	for _, t := range e.podPatches(key) {
		if e.pass.values.Pod(t).UsesMoreThan(pod, c.Checksum) {
			changes = append(changes, e.changeBy(t.Resource, unknown))
		}
	}
	return changes
}

func (e *evaluation) imageChanges(key meta.Key, c *computed) (changes []buildChange) {
	resultOf := func(image string) result { return c.result(value.Image{Reference: image}.Part(c.Image)) }
	concerns := func(in host.Listers) bool { return e.concerns(key, e.base(), in) }
	// follow adds what `images` make of an image. It returns the image as the kustomization that lists its file has it.
	follow := func(image string, from host.Listers) string {
		for _, s := range e.pass.index.Host.ImageSettings(image, from, concerns) {
			changes = append(changes, buildChange{file: s.File(), in: s.In, result: resultOf(s.Value)})
			if from.AlwaysBuildsOn(s.In) {
				image = s.Value
			}
		}
		return image
	}
	image, foundIn, err := e.image(c)
	if err == nil {
		follow(image.Reference, e.listersOf(foundIn))
	}
	pod, container := e.pass.values.Pod(e.subject.Template), e.container(c)
	defaultContainer, _ := e.subject.pod.Get(value.DefaultContainer)
	for _, t := range e.podPatches(key) {
		if e.listersOf(foundIn).IsAbove(e.listersOf(t.Resource)) {
			continue
		}
		patchedContainer, exists := pod.PatchedContainer(c.Expression, defaultContainer, t)
		isSame := exists && (patchedContainer == container || container == "")
		patched, err := e.pass.values.Pod(t).Image(patchedContainer)
		if isSame && (err != nil || t == e.Template) {
			continue
		}
		if err != nil && exists {
			patched, err = pod.Image(patchedContainer)
		}
		change := e.changeBy(t.Resource, unknown)
		if err == nil {
			built := follow(patched.Reference, change.in)
			change.result, change.mayHoldKey = resultOf(built), isSame
		}
		changes = append(changes, change)
	}
	return e.withoutOverridden(changes, foundIn)
}
