// Podmeta sets labels and annotations on the pods of Kubernetes workloads, as a KRM function or from the command line.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"podmeta.dev/podmeta/function/cli"
)

// gcPercent lets the heap grow by half between collections, not double: in a build, memory is scarcer than time.
const gcPercent = 50

func main() {
	if os.Getenv("GOGC") == "" {
		// This waits for the first collection. Set at once, it would make small inputs pay for one that they do not need.
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, gcPercent)
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
