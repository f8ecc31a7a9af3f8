//go:build !unix

package rewrite

import "io/fs"

// copyOwner does nothing on Windows, where a new file takes its access rights from its folder.
func copyOwner(string, fs.FileInfo) {}
