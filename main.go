// Podmeta sets labels and annotations on the pods of Kubernetes workloads, as a KRM function or from the command line.
package main

import (
	"os"

	"podmeta.dev/podmeta/function/cli"
	"podmeta.dev/podmeta/internal/gc"
)

func main() {
	gc.Pace()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
