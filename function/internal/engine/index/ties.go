package index

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/phrase"
)

// Ties keeps the answer to one question about each list of tied definitions. All the workloads of a base meet the same
// list, which has a definition for each overlay. The zero Ties is ready, and is safe for concurrent use.
type Ties[V any] struct{ answers parallel.Cache[listID, V] }

// listID is equal for two slices of the same memory.
type listID struct {
	first  **workload.Resource
	length int
}

// Get returns the answer for a list, which nobody may change afterwards.
func (t *Ties[V]) Get(tied []*workload.Resource, answer func() V) V {
	const short = 8
	if len(tied) <= short {
		return answer()
	}
	return t.answers.Get(listID{&tied[0], len(tied)}, answer)
}

// Variants keeps what is left of each list of tied definitions without the copies, which overlays often are.
type Variants struct{ ties Ties[[]*workload.Resource] }

// Of leaves out each definition that is like the one before it. One Variants must always get the same test.
func (v *Variants) Of(tied []*workload.Resource, alike func(a, b *workload.Resource) bool) []*workload.Resource {
	if len(tied) < 2 {
		return tied
	}
	return v.ties.Get(tied, func() []*workload.Resource { return slices.CompactFunc(slices.Clone(tied), alike) })
}

// Distinct leaves out each definition of an object that has the same labels and annotations as the one before it.
func (x *Index) Distinct(tied []*workload.Resource) []*workload.Resource {
	return x.distinct.Of(tied, func(a, b *workload.Resource) bool { return a.Equal(b.Set) })
}

// TieError says that the nearest definitions of an object disagree.
type TieError []*workload.Resource

func (tied TieError) Error() string {
	var files []string
	for _, r := range tied {
		files = append(files, r.Origin.File)
	}
	slices.Sort(files)
	if files = slices.Compact(files); len(files) == 1 {
		return fmt.Sprintf("%s, which the input defines %d times with different values; keep one", tied[0], len(tied))
	}
	return fmt.Sprintf("%s, which has different values in %s, none of them nearer to the workload; run podmeta on one environment at a time",
		tied[0], phrase.Few(files, len(files)))
}
