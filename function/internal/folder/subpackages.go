package folder

import (
	"cmp"
	"slices"
)

// settleSubpackages makes each file's subpackage independent of the order of the paths, since it enters the names of
// generated policies. A search sees a subpackage only on its way down from a folder around it, so the answer is that
// of a search which takes the outer paths first.
func (f *finder) settleSubpackages(paths []string) {
	if len(paths) > 0 {
		f.Top = paths[0]
	}
	if !f.metPackage || len(paths) == 1 {
		return
	}
	realPaths := map[string]string{}
	for _, path := range paths {
		realPaths[path] = RealPath(path)
	}
	outerFirst := slices.SortedStableFunc(slices.Values(paths), func(a, b string) int { return cmp.Compare(realPaths[a], realPaths[b]) })
	settled := search(outerFirst, f.options)
	for path, i := range f.indexOf {
		f.Files[i].Subpackage = settled.subpackageOf(path)
	}
	if i := slices.IndexFunc(paths, func(path string) bool { return settled.subpackageOf(realPaths[path]) == "" }); i >= 0 {
		f.Top = paths[i]
	}
}

// subpackageOf takes the real path of a file or a folder.
func (f *finder) subpackageOf(path string) string {
	if i, isFile := f.indexOf[path]; isFile {
		return f.Files[i].Subpackage
	}
	return f.subpackages[path]
}
