// Package gc paces the garbage collector. The parser makes much garbage, while what a run keeps only grows, and Go's own
// pace suits that badly: it takes too much memory at the end of a large input, and collects too often before.
package gc

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

const (
	// percent is how much the heap may grow between collections.
	percent = 40
	// ballastBytes counts as part of the heap, so that a small one may grow by more. Untouched, it takes no memory.
	ballastBytes = 12 << 20
	// itemsPerStep is how often Expect sets the pace, which stops all goroutines for a moment.
	itemsPerStep = 256
)

// ballast is nil as long as Go's own pace holds.
var ballast atomic.Pointer[[ballastBytes]byte]

// Pace sets the pace for the whole process, unless GOGC does. It is for a main function to call.
func Pace() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// This waits for the first collection, which a small input never comes to.
	runtime.AddCleanup(new(*int), func(percent int) {
		ballast.Store(new([ballastBytes]byte))
		debug.SetGCPercent(percent)
	}, percent)
}

// Expect announces a number of items, and about how many bytes will be kept of each. The heap may then grow at once to
// the size that it will reach anyway, which spares most collections on the way. Call next for each item, from any
// goroutine. In a program that has not called Pace, it does nothing.
func Expect(items, bytesEach int) (next func()) {
	var taken atomic.Int64
	return func() {
		left := items - int(taken.Add(1))
		if left%itemsPerStep != 0 || ballast.Load() == nil {
			return
		}
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		live := max(int(sample[0].Value.Uint64()), ballastBytes) //nolint:gosec // No heap is that large.
		debug.SetGCPercent(percent + (100+percent)*left*bytesEach/live)
	}
}
