// Package parallel runs loops on all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// itemsPerCore is how many items make it worth waking another core, which costs a small run half a megabyte.
const itemsPerCore = 32

// ForEach calls do for each item, in no fixed order, and returns when all calls have.
func ForEach[T any](items []T, do func(i int, item T)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < len(items); i = int(next.Add(1)) - 1 {
			do(i, items[i])
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)/itemsPerCore) - 1 {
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
