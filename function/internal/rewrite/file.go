// Package rewrite carries changes to files: it prints them as a diff, or makes them on disk.
package rewrite

import "github.com/aymanbagabas/go-udiff"

// Edit replaces the bytes from Start to End.
type Edit = udiff.Edit

// File is the change to one file.
type File struct {
	Path string
	// Old is the bytes that were read. A file that IsNew has none, and must not exist.
	Old   string
	IsNew bool
	// Edits are in order, and do not overlap.
	Edits []Edit
}
