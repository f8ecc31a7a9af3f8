package cli

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	gitignore "github.com/monochromegane/go-gitignore"
	"github.com/sourcegraph/conc/panics"
	"sigs.k8s.io/kustomize/kyaml/ext"
)

// A scope is what a folder takes from the kpt package around it.
type scope struct {
	subpackage string
	ignored    gitignore.IgnoreMatcher
}

// expand lists the files of a folder. Anything else stands for itself.
func expand(named, configFile string) []input {
	if info, err := os.Stat(named); named == stdinPath || err != nil || !info.IsDir() {
		return []input{{path: named}}
	}
	var inputs []input
	scopes := map[string]scope{}
	// The walk cannot fail, as errors become faults.
	_ = fs.WalkDir(os.DirFS(named), ".", func(name string, entry fs.DirEntry, err error) error {
		full, in, top := filepath.Join(named, filepath.FromSlash(name)), scopes[path.Dir(name)], name == "."
		switch {
		case err != nil:
			inputs = append(inputs, input{path: full, fault: unreadable(full, err)})
		case !top && (strings.HasPrefix(entry.Name(), ".") || in.ignored.Match(full, entry.IsDir())):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.IsDir() && (top || isPackage(full)):
			if !top && !contains(full, configFile) {
				in.subpackage = full
			}
			ignoreFile := filepath.Join(full, ext.IgnoreFileName())
			if in.ignored, err = readIgnored(ignoreFile); err != nil {
				inputs = append(inputs, input{path: ignoreFile, fault: unreadable(ignoreFile, err)})
				return fs.SkipDir
			}
			scopes[name] = in
		case entry.IsDir():
			scopes[name] = in
		case slices.Contains(extensions, strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))):
			inputs = append(inputs, input{path: full, found: true, subpackage: in.subpackage})
		}
		return nil
	})
	return inputs
}

// readIgnored reads a package's .krmignore with kpt's own matcher, so that a pattern means the same to both.
func readIgnored(file string) (ignored gitignore.IgnoreMatcher, err error) {
	if panics.Try(func() { ignored, err = gitignore.NewGitIgnore(file) }) != nil {
		return nil, errors.New(`a pattern has no name in it, like "/" or "!"`)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return gitignore.DummyIgnoreMatcher(false), nil
	}
	return ignored, err
}

func isPackage(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "Kptfile"))
	return err == nil
}

func contains(folder, file string) bool {
	// These fail only without a working folder, in which case nothing is inside.
	folder, _ = filepath.Abs(folder)
	file, _ = filepath.Abs(file)
	return strings.HasPrefix(file, folder+string(filepath.Separator))
}
