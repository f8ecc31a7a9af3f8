// Package parallel runs loops on all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// itemsPerCore is how many items make it worth waking another core, which costs a small run half a megabyte.
	itemsPerCore = 32
	// longestBatch is the most items that a core takes at a time. Neighbors share cache lines, which cores would fight over.
	longestBatch = 32
)

// ForEach calls do for each item, in no fixed order, and returns when all calls have.
func ForEach[T any](items []T, do func(i int, item T)) {
	cores := max(min(runtime.GOMAXPROCS(0), len(items)/itemsPerCore), 1)
	batch := min(len(items)/cores/itemsPerCore+1, longestBatch)
	var taken atomic.Int64
	work := func() {
		for {
			first := int(taken.Add(int64(batch))) - batch
			if first >= len(items) {
				return
			}
			for i := first; i < min(first+batch, len(items)); i++ {
				do(i, items[i])
			}
		}
	}
	var helpers sync.WaitGroup
	for range cores - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// Map returns what convert gives for each item, in the items' order.
func Map[T, R any](items []T, convert func(T) R) []R {
	results := make([]R, len(items))
	ForEach(items, func(i int, item T) { results[i] = convert(item) })
	return results
}
