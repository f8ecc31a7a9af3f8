// Package folder finds the manifest files that the paths on a command line stand for.
package folder

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// The files that change how a folder is searched.
const (
	ChartFile      = "Chart.yaml"
	kptfile        = "Kptfile"
	ignoreFileName = ".krmignore"
)

// SteersSearch reports whether a file of this name changes how its folder is searched.
func SteersSearch(name string) bool {
	return name == ChartFile || name == kptfile || name == ignoreFileName
}

// Extensions are those of the files that are taken from a folder.
var Extensions = []string{"yaml", "yml", "json"}

// File is a file to read.
type File struct {
	// Path starts with the path that was named.
	Path string
	// Named is set for a file that was named itself, and not just found in a folder.
	Named bool
	// Subpackage is the folder of the kpt subpackage that holds the file, if any.
	Subpackage string
	// Err is why the path could not be searched.
	Err error
}

// Found is what some paths stand for.
type Found struct {
	Files []File
	// Folders are those that were searched, and those of the files that were named.
	Folders []string
	// Top is the first of the paths that is not in a subpackage of another.
	Top     string
	Skipped Skipped
}

// Find lists the files of some paths, each once. Files that only a link leads to come last, so that a file goes by
// its own name wherever it has one. A kpt package that holds one of the configs does not count as a subpackage.
func Find(paths, configs []string) Found { return find(paths, options{configs: configs}) }

// FindShallow is Find without the subfolders.
func FindShallow(paths, configs []string) Found {
	return find(paths, options{configs: configs, shallow: true})
}

type options struct {
	configs []string
	shallow bool
}

func find(paths []string, o options) Found {
	f := search(paths, o)
	f.settleSubpackages(paths)
	return f.Found
}

func search(paths []string, o options) *finder {
	f := &finder{
		options: o, charts: map[string]bool{},
		subpackages: map[string]string{}, indexOf: map[string]int{}, ignoreFiles: map[string]*ignoreFile{},
	}
	for _, path := range paths {
		f.addNamed(path)
	}
	// A linked folder may add links of its own.
	for len(f.links) > 0 {
		link := f.links[0]
		f.links = f.links[1:]
		f.follow(link)
	}
	slices.Sort(f.Folders)
	f.Folders = slices.Compact(f.Folders)
	return f
}

type finder struct {
	Found
	options
	links  []entry
	charts map[string]bool
	// metPackage is set once a folder with a Kptfile has been searched.
	metPackage bool

	// These are keyed by absolute path. The first has each folder that was searched, with the subpackage that holds it.
	subpackages map[string]string
	indexOf     map[string]int
	ignoreFiles map[string]*ignoreFile
}

// An entry is a file or a folder, with what it inherits from the folders around it.
type entry struct {
	path string
	// real is absolute and has no links in it.
	real       string
	subpackage string
	ignored    ignoreList
	// besideChart is set if the entry's folder has a Chart.yaml.
	besideChart bool
}

func (f *finder) addNamed(path string) {
	info, err := os.Stat(path)
	if path == Stdin || err != nil {
		f.addFile(entry{path: path, real: path}, true) // Reading it will give the error.
		return
	}
	e := entry{path: path, real: RealPath(path)}
	var listed bool
	switch e.ignored, listed = f.ignoredAbove(path, info.IsDir()); {
	case listed:
		f.Skipped.Ignored++
	case info.IsDir():
		f.addFolder(e, true)
	default:
		f.Folders = append(f.Folders, filepath.Dir(path))
		f.addFile(e, true)
	}
}

func (f *finder) addFile(e entry, named bool) {
	if i, seen := f.indexOf[e.real]; seen {
		f.Files[i].Named = f.Files[i].Named || named
		return
	}
	f.indexOf[e.real] = len(f.Files)
	f.Files = append(f.Files, File{Path: e.path, Named: named, Subpackage: e.subpackage})
}

func (f *finder) addFolder(folder entry, named bool) {
	if _, searched := f.subpackages[folder.real]; searched {
		return
	}
	f.subpackages[folder.real] = folder.subpackage
	children, err := os.ReadDir(folder.path)
	if err != nil {
		f.Files = append(f.Files, File{Path: folder.path, Err: err})
		return
	}
	f.Folders = append(f.Folders, filepath.Clean(folder.path))
	has := func(name string) bool {
		return slices.ContainsFunc(children, func(child fs.DirEntry) bool { return child.Name() == name })
	}
	f.metPackage = f.metPackage || has(kptfile)
	if has(kptfile) && !named {
		folder.ignored = nil
		if !slices.ContainsFunc(f.configs, func(config string) bool { return contains(folder.real, RealPath(config)) }) {
			folder.subpackage, f.subpackages[folder.real] = folder.path, folder.path
		}
	}
	if has(ignoreFileName) {
		folder.ignored = f.withIgnoreFile(folder.ignored, folder.path)
	}
	folder.besideChart = has(ChartFile)
	for _, child := range children {
		e := folder
		e.path, e.real = filepath.Join(folder.path, child.Name()), filepath.Join(folder.real, child.Name())
		switch {
		case strings.HasPrefix(child.Name(), "."):
		case child.Type()&fs.ModeSymlink != 0:
			f.links = append(f.links, e)
		default:
			f.addFound(e, child.Type())
		}
	}
}

func (f *finder) addFound(e entry, mode fs.FileMode) {
	name := filepath.Base(e.path)
	switch {
	case mode.IsDir() && f.shallow, !mode.IsDir() && !isManifestName(name):
	case e.ignored.lists(e.path, mode.IsDir()):
		f.Skipped.Ignored++
	case mode.IsDir() && e.besideChart && (name == "templates" || name == "charts"):
		f.addChart(filepath.Dir(e.path))
	case mode.IsDir():
		f.addFolder(e, false)
	case mode.IsRegular():
		f.addFile(e, false)
	default:
		f.Skipped.Special = append(f.Skipped.Special, e.path)
	}
}

func (f *finder) follow(link entry) {
	switch info, err := os.Stat(link.path); {
	case err == nil:
		link.real = RealPath(link.path)
		f.addFound(link, info.Mode())
	case isManifestName(link.path):
		f.addFound(link, 0) // Reading it will give the error.
	case !link.ignored.lists(link.path, true):
		f.Skipped.BrokenLinks = append(f.Skipped.BrokenLinks, link.path)
	}
}

func isManifestName(name string) bool {
	return slices.Contains(Extensions, strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
}
