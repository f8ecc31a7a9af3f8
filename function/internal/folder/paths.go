package folder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// RealPath makes a path absolute and resolves its links. Of a file that does not exist, it resolves the folder.
func RealPath(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	switch {
	case err != nil && filepath.Dir(path) != path:
		return filepath.Join(RealPath(filepath.Dir(path)), filepath.Base(path))
	case err != nil:
		return path
	case filepath.IsAbs(resolved):
		return resolved
	}
	return filepath.Join(workingFolder(), resolved)
}

// workingFolder has no links in it, so that ".." means to filepath what it means to the system. It is empty if the
// folder is gone.
func workingFolder() string {
	path, _ := os.Getwd()
	path, _ = filepath.EvalSymlinks(path)
	return path
}

// Relative shortens an absolute path that is below the working directory. It leaves others as they are.
func Relative(path string) string {
	if !filepath.IsAbs(path) {
		return path
	}
	if short, err := filepath.Rel(absolute("."), path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}

// Around returns the deepest folder that holds another folder and some paths, all of which are absolute.
func Around(folder string, paths ...string) string {
	for _, path := range paths {
		for !contains(folder, path) && filepath.Dir(folder) != folder {
			folder = filepath.Dir(folder)
		}
	}
	return folder
}

// contains reports whether a path is a folder or is below it.
func contains(folder, path string) bool {
	const separator = string(filepath.Separator)
	return strings.HasPrefix(path+separator, strings.TrimSuffix(folder, separator)+separator)
}

// Exists reports whether a path leads to a file or a folder.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Cause drops the path from an error, for a message that names the file as the user knows it.
func Cause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}
