package value

import (
	"slices"

	"podmeta.dev/podmeta/function/internal/engine/index"
	"podmeta.dev/podmeta/function/internal/fieldpath"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// Reader takes values from one input. It is safe for concurrent use.
type Reader struct {
	index *index.Index
	// images and checksums are set if some expression needs them.
	images, checksums bool
	// Many workloads may share one source, which is parsed for the first of them.
	fields   parallel.Cache[fieldOf, scalarOrError]
	data     parallel.Cache[*workload.Resource, *data]
	distinct index.Variants
}

// NewReader returns a Reader that can compute the given expressions. It also reads fields that none names.
func NewReader(x *index.Index, expressions []*Expression) *Reader {
	return &Reader{
		index:     x,
		images:    slices.ContainsFunc(expressions, func(e *Expression) bool { return e.Image != "" }),
		checksums: slices.ContainsFunc(expressions, func(e *Expression) bool { return len(e.Checksum) > 0 }),
	}
}

// Cache keeps the values that were read for one workload, so that it is not parsed again for each of its templates.
// It is not safe for concurrent use.
type Cache struct {
	reader *Reader
	specs  map[*workload.PodSpec]podSpec
	fields map[fieldOf]scalarOrError
}

// NewCache returns an empty Cache, or nil for a nil Reader.
func (r *Reader) NewCache() *Cache {
	if r == nil {
		return nil
	}
	return &Cache{r, map[*workload.PodSpec]podSpec{}, map[fieldOf]scalarOrError{}}
}

// Pod is a template with what values need of its pod spec.
type Pod struct {
	reader *Reader
	*workload.Template
	podSpec
}

type podSpec struct {
	// images goes with the names in the pod spec's Containers. imageErr is set if a key on the way to one has two values.
	images     []string
	imageErr   error
	references []*reference
}

// Pod reads a template's pod spec.
func (c *Cache) Pod(t *workload.Template) Pod {
	if _, isRead := c.specs[t.Spec]; !isRead && t.Spec != nil {
		c.readSpecs(t.Resource)
	}
	return Pod{c.reader, t, c.specs[t.Spec]}
}

// readSpecs reads the pod specs of all of a resource's templates in one parse.
func (c *Cache) readSpecs(r *workload.Resource) {
	var images, references []fieldpath.Pattern
	if c.reader.images {
		images = imagePatterns
	}
	if patterns, words := usePatterns(); c.reader.checksums && r.Object.MayHold(words) {
		references = patterns
	}
	var all []index.Fields
	if len(images)+len(references) > 0 {
		all = c.reader.index.AllPodSpecFields(r, slices.Concat(images, references)...)
	}
	for i, t := range r.Templates {
		var spec podSpec
		if all != nil {
			spec.readImages(all[i][:len(images)])
			spec.readReferences(all[i][len(images):])
		}
		c.specs[t.Spec] = spec
	}
}
