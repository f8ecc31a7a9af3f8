// Profile is podmeta, but writes a CPU profile to the file that $CPUPROFILE names.
package main

import (
	"log"
	"os"
	"runtime/pprof"

	"podmeta.dev/podmeta/function/cli"
	"podmeta.dev/podmeta/internal/gc"
)

func main() {
	file, err := os.Create(os.Getenv("CPUPROFILE")) //nolint:gosec // The caller names the file.
	if err != nil {
		log.Fatal("CPUPROFILE: ", err)
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		log.Fatal(err)
	}
	gc.Pace()
	exitCode := cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	pprof.StopCPUProfile()
	os.Exit(exitCode)
}
