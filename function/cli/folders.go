package cli

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// expand lists the files of a folder. Anything else stands for itself.
func expand(named, configFile string) []input {
	if info, err := os.Stat(named); named == stdinPath || err != nil || !info.IsDir() {
		return []input{{path: named}}
	}
	var inputs []input
	subpackages := map[string]string{}                                                           // by folder
	_ = fs.WalkDir(os.DirFS(named), ".", func(name string, entry fs.DirEntry, err error) error { // Errors become faults.
		full, subpackage := filepath.Join(named, filepath.FromSlash(name)), subpackages[path.Dir(name)]
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			inputs = append(inputs, input{path: full, fault: unreadable(full, err)})
		case hidden && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			if subpackages[name] = subpackage; name != "." && isOtherPackage(full, configFile) {
				subpackages[name] = full
			}
		case !hidden && slices.Contains(extensions, strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))):
			inputs = append(inputs, input{path: full, found: true, subpackage: subpackage})
		}
		return nil
	})
	return inputs
}

// isOtherPackage reports whether a folder is a kpt package, and not the config's own.
func isOtherPackage(folder, configFile string) bool {
	if _, err := os.Stat(filepath.Join(folder, "Kptfile")); err != nil {
		return false
	}
	// These fail only without a working folder, in which case nothing is inside.
	folder, _ = filepath.Abs(folder)
	configFile, _ = filepath.Abs(configFile)
	return !strings.HasPrefix(configFile, folder+string(filepath.Separator))
}
