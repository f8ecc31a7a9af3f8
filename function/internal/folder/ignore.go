package folder

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	gitignore "github.com/monochromegane/go-gitignore"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An ignoreFile is a parsed .krmignore. The matcher is kpt's own, so that a pattern means the same to both.
type ignoreFile struct{ gitignore.IgnoreMatcher }

// An ignoreList holds the .krmignore files of the folders around a path, up to the top of its kpt package.
type ignoreList []*ignoreFile

func (l ignoreList) lists(path string, isDir bool) bool {
	if len(l) == 0 {
		return false
	}
	path = absolute(path)
	return slices.ContainsFunc(l, func(file *ignoreFile) bool { return file.Match(path, isDir) })
}

// ignoredAbove goes from the working directory to a path that was named. It returns the .krmignore files on the way,
// and whether one lists the path or a folder around it. As under kpt, a package is free of those outside it.
func (f *finder) ignoredAbove(path string, isDir bool) (list ignoreList, listed bool) {
	path = absolute(path)
	top := Around(absolute("."), path)
	steps := []string{path}
	for step := path; step != top && filepath.Dir(step) != step; {
		step = filepath.Dir(step)
		steps = append(steps, step)
	}
	for _, step := range slices.Backward(steps) {
		listed = listed || list.lists(step, isDir || step != path)
		if len(list) > 0 && Exists(filepath.Join(step, kptfile)) {
			list, listed = nil, false
		}
		if step != path {
			list = f.withIgnoreFile(list, step)
		}
	}
	return list, listed
}

// withIgnoreFile adds a folder's .krmignore, if it has one, to a copy of the list.
func (f *finder) withIgnoreFile(list ignoreList, folder string) ignoreList {
	key := absolute(folder)
	file, known := f.ignoreFiles[key]
	if !known {
		var err error
		file, err = readIgnoreFile(key)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			f.Files = append(f.Files, File{Path: Relative(filepath.Join(folder, ignoreFileName)), Err: err})
		}
		f.ignoreFiles[key] = file
	}
	if file == nil {
		return list
	}
	return append(slices.Clip(list), file)
}

func readIgnoreFile(folder string) (file *ignoreFile, err error) {
	path := filepath.Join(folder, ignoreFileName)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	// The matcher has no other way to refuse a pattern.
	defer func() {
		if recover() != nil {
			err = errors.New(`a pattern has no name in it, like "/" or "!"`)
		}
	}()
	text := transform.NewReader(bytes.NewReader(raw), unicode.BOMOverride(transform.Nop))
	return &ignoreFile{gitignore.NewGitIgnoreFromReader(folder, text)}, nil
}

// absolute keeps links, since patterns go by the names that users see.
func absolute(path string) string {
	full, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return full
}
