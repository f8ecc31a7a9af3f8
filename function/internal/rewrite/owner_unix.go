//go:build unix

package rewrite

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner keeps a user's files theirs when podmeta runs as root, as in a container. Other users may keep only the
// group, and only if they are in it, so a refusal is no error.
func copyOwner(path string, from fs.FileInfo) {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok && os.Lchown(path, int(stat.Uid), int(stat.Gid)) != nil {
		_ = os.Lchown(path, -1, int(stat.Gid))
	}
}
