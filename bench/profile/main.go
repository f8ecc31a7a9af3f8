// Profile is podmeta, but writes a CPU profile to the file that $CPUPROFILE names. It leaves the garbage collector
// at its default, where the real program comes close to GOGC=50.
package main

import (
	"log"
	"os"
	"runtime/pprof"

	"podmeta.dev/podmeta/function/cli"
)

func main() {
	file, err := os.Create(os.Getenv("CPUPROFILE")) //nolint:gosec // The caller names the file.
	if err != nil {
		log.Fatal("CPUPROFILE: ", err)
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		log.Fatal(err)
	}
	exitCode := cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	pprof.StopCPUProfile()
	os.Exit(exitCode)
}
