//go:build unix

// Meter runs a command and writes to a file its wall and user time in nanoseconds, its peak memory in bytes and its exit code:
//
//	meter FILE COMMAND [ARG...]
//
// Linux starts a child's peak at its parent's, so the benchmark, which holds the inputs, cannot be that parent.
// This program stays near 2 MB.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(file string, command []string) error {
	cmd := exec.Command(command[0], command[1:]...) //nolint:gosec // Running the caller's command is the job.
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	start := time.Now()
	// A command that has run and failed has a state, and the caller judges its exit code.
	if err := cmd.Run(); cmd.ProcessState == nil {
		return err
	}
	wall := time.Since(start)
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	reading := fmt.Appendln(nil, wall.Nanoseconds(), cmd.ProcessState.UserTime().Nanoseconds(), peak, cmd.ProcessState.ExitCode())
	return os.WriteFile(file, reading, 0o600) //nolint:gosec // The caller names the file.
}
