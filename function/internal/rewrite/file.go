// Package rewrite carries changes to files: it prints them as a diff, or makes them on disk.
package rewrite

import "podmeta.dev/podmeta/function/internal/yamledit"

// Edit replaces the bytes from Start to End.
type Edit = yamledit.Change

// File is the change to one file.
type File struct {
	Path string
	// Old is the bytes that were read. A file that IsNew has none, and must not exist.
	Old   string
	IsNew bool
	// Edits are in order, and do not overlap.
	Edits []Edit
}

// New is the bytes that the file is to have.
func (f File) New() string { return yamledit.Changed(f.Old, f.Edits) }
