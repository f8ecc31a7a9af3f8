//go:build e2e && !linux

package cluster_test

import "syscall"

// endWithParent asks for nothing, since only Linux offers it here.
func endWithParent() *syscall.SysProcAttr { return nil }
