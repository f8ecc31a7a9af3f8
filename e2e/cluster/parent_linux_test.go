//go:build e2e

package cluster_test

import "syscall"

// endWithParent keeps a panic or a timeout, which skip TestMain's cleanup, from leaving a server behind.
func endWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
