package rule

import (
	"errors"
	"fmt"
	"slices"

	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/value"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/phrase"
)

// In a source folder, values are taken from files that a kustomization may still change. podmeta builds nothing, but
// it tells where a build would give a key another value than the one that it wrote.

// isPatchOfSubject reports whether the template is in a patch whose workload is in the input.
func (e *evaluation) isPatchOfSubject() bool { return e.subject.base != nil }

// notePatchedImage reports a patch that replaces the image which a value is from. Since a patch gains no key, its pods
// would keep the value of the old image.
func (e *evaluation) notePatchedImage(r *Rule, key meta.Key, c *computed) {
	if c.Image == "" || !e.isPatchOfSubject() || !e.Resource.Origin.Patch.IsListed() {
		return
	}
	original, _, _ := e.unpatchedImage(c)
	patched, _, err := e.image(c)
	if err != nil || patched.HasSame(c.Image, original.Reference) {
		return
	}
	change := "takes " + c.String() + " away"
	if text, err := patched.Part(c.Image); err == nil {
		change = fmt.Sprintf("changes %s to %s", c, phrase.Quote(text))
	}
	e.noSource(NoSource{Rule: r, Partial: true, Message: fmt.Sprintf(
		"this patch %s, but %s takes %s from the workload that it patches; add that key to the patch, and podmeta will keep it current",
		change, r, key)}, key.Map)
}

// staleness is the files by which a build changes what a value is from.
type staleness struct {
	files []string
	// inWorkload is set if they are patches of the workload itself, which could hold the key.
	inWorkload bool
}

// noteStale reports such files, if there are any. It returns whether the key must be left as it is: a patch spells out
// a key for its own build, where the value that podmeta found would be wrong.
func (e *evaluation) noteStale(r *Rule, key meta.Key, source *Source, stale staleness) (leave bool) {
	if len(stale.files) == 0 {
		return false
	}
	fix := "run podmeta in the outermost kustomization, where it sees the change"
	if stale.inWorkload {
		fix = "add that key to the pods in the same patch, and podmeta will keep it current"
	}
	files := slices.Compact(slices.Sorted(slices.Values(stale.files)))
	e.noSource(NoSource{Rule: r, Partial: true, Message: fmt.Sprintf("%s takes %s of %s from %s, which a build changes through %s; %s",
		r, key, e.Pods(), source, phrase.Few(files, len(files)), fix)}, key.Map)
	return !e.MayGain()
}

// patchesOf returns those patches of a key's source that concern the pods, and for which changes is true.
func (e *evaluation) patchesOf(source *workload.Resource, key meta.Key, changes func(patch *workload.Resource) bool) staleness {
	stale := staleness{inWorkload: source == e.subject.Resource}
	for _, patch := range e.pass.index.PatchesOf(source) {
		if changes(patch) && e.concerns(patch, source, key) {
			stale.files = append(stale.files, patch.Origin.File)
		}
	}
	return stale
}

// concerns reports whether a patch of a key's source matters to the pods. A patch of their own workload does not if it
// holds the key, since it then gets a value of its own.
func (e *evaluation) concerns(patch, source *workload.Resource, key meta.Key) bool {
	holdsKey := func(t *workload.Template) bool { return t.Component == e.Component && (t.MayGain() || t.Has(key)) }
	return patch != e.Resource && (source != e.Resource || !slices.ContainsFunc(patch.Templates, holdsKey)) && e.isBuiltWith(patch, source)
}

// isBuiltWith reports whether the pods meet a source with one of its patches applied.
func (e *evaluation) isBuiltWith(patch, source *workload.Resource) bool {
	h, own := e.pass.index.Host, e.Resource.Origin
	if own.Patch != nil {
		return h.BuildsOn(own, patch.Origin)
	}
	together := func(other *host.Origin) bool { return h.BuildsOn(own, other) || h.BuildsOn(other, own) }
	// A source that is deployed apart from the workload gets to the cluster with its patches.
	return together(patch.Origin) || !together(source.Origin)
}

// staleness finds what a build changes of a computed value. source is the resource that a field was read from.
func (e *evaluation) staleness(key meta.Key, c *computed, source *workload.Resource) (stale staleness) {
	switch {
	case c.Image != "":
		stale.files = e.imageChangers(c)
	case !e.pass.index.Host.HasPatches():
	case c.Field == "":
		for object, patch := range e.pass.values.Pod(e.subject.Template).DataPatches(c.Checksum) {
			if e.isBuiltWith(patch, object) {
				stale.files = append(stale.files, patch.Origin.File)
			}
		}
	case source != nil && !c.IsIdentity():
		unpatched, err := e.pass.field(c, source)
		return e.patchesOf(source, key, func(patch *workload.Resource) bool {
			patched, patchErr := e.pass.field(c, patch)
			return hasSay(patchErr) && (patched.Text != unpatched.Text || (patchErr == nil) != (err == nil))
		})
	}
	return stale
}

// hasSay reports, given the error of reading a field in a patch, whether the patch sets or deletes that field.
func hasSay(err error) bool {
	absent, isAbsent := errors.AsType[*value.AbsentError](err)
	return !isAbsent || absent.Deleted
}

func (e *evaluation) imageChangers(c *computed) []string {
	image, from, err := e.image(c)
	if err != nil {
		return nil
	}
	var patch *host.Origin
	if e.Resource.Origin.Patch != nil {
		patch = e.Resource.Origin
	}
	return e.pass.index.Host.ImageChangers(image.Reference, from, patch, func(other string) bool { return !image.HasSame(c.Image, other) })
}
