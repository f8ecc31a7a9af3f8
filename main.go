// Podmeta sets labels and annotations on the pods of Kubernetes workloads, as a KRM function or from the command line.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"podmeta.dev/podmeta/function/cli"
)

// By default the heap may double between collections, which takes too much memory on a large input. A lower percentage
// alone would collect too often on a medium one, so the collector counts a ballast too. Untouched, that takes no memory.
const (
	gcPercent    = 40
	ballastBytes = 16 << 20
)

var ballast []byte //nolint:unused // It only has to stay reachable.

func main() {
	if os.Getenv("GOGC") == "" {
		// This waits for the first collection, which a small input never comes to.
		runtime.AddCleanup(new(*int), func(percent int) {
			ballast = make([]byte, ballastBytes)
			debug.SetGCPercent(percent)
		}, gcPercent)
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
