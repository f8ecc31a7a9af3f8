package host

import (
	"os"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/folder"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// StdinName is the name of the file that a command reads from stdin.
const StdinName = "<stdin>"

// Disk is the input of a command, with the search that found its files.
type Disk struct {
	manifest.Files
	Found folder.Found
}

// diskFile is what the disk tells about a file. It is all empty for stdin.
type diskFile struct {
	// path starts at the working directory, however the file was named, and has slashes.
	path string
	// key is the file's key in the listings, if there are any.
	key string
	// inFolder is set for a file that was found in a folder, and not named itself.
	inFolder bool
}

// readDisk looks at the disk once for each file, so that no resource has to.
func (h *Host) readDisk(found folder.Found) {
	h.listings, h.files = onDisk().listingsAround(found.Folders), map[string]diskFile{}
	workingFolder := folder.RealPath(".")
	for _, f := range found.Files {
		path := f.Path
		if !filepath.IsLocal(path) {
			// The working directory may be reached through a link, so only real paths can be compared.
			if relative, err := filepath.Rel(workingFolder, folder.RealPath(filepath.Dir(path))); err == nil {
				path = filepath.Join(relative, filepath.Base(path))
			}
		}
		file := diskFile{path: filepath.ToSlash(filepath.Clean(path)), inFolder: !f.Named}
		if len(h.listings.folders) > 0 {
			file.key = folder.RealPath(f.Path)
		}
		h.files[f.Path] = file
	}
}

// diskFile takes the name for the path if the search did not find the file, as with a policy file that no path leads to.
func (h *Host) diskFile(name string) diskFile {
	if file, found := h.files[name]; found || name == StdinName {
		return file
	}
	return diskFile{path: filepath.ToSlash(filepath.Clean(name))}
}

// FilesConsulted lists the files that a command may open to learn what the kustomizations around its input do.
func FilesConsulted(found folder.Found) []string {
	var files []string
	recording := onDisk()
	recording.read = func(file string) []*yaml.Node {
		files = append(files, file)
		return readFromDisk(file)
	}
	for _, k := range recording.listingsAround(found.Folders).kustomizations {
		k.replacements()
	}
	return files
}

// listingsAround reads the kustomizations that are in the given folders, or in any folder above one. The keys are real paths.
func (s store) listingsAround(folders []string) listings {
	var found []*kustomization
	visited := map[string]bool{}
	for _, named := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		// kustomize resolves the links to a folder before it reads the paths in its kustomization.
		for at := folder.RealPath(named); !visited[at]; at = filepath.Dir(at) {
			visited[at] = true
			if k := s.kustomizationIn(at); k != nil {
				found = append(found, k)
			}
		}
	}
	return listingsOf(found)
}

func onDisk() store { return store{read: readFromDisk, key: folder.RealPath} }

// readFromDisk leaves out what is no regular file, since reading a pipe would hang. A file that is one list, as
// replacements may be, stands for its items.
func readFromDisk(file string) []*yaml.Node {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil
	}
	if documents := parseDocuments(string(text)); len(documents) > 0 {
		return documents
	}
	list, err := yaml.Parse(string(text))
	if err != nil {
		return nil
	}
	if _, excess := yamlnode.Measure(list.YNode()); excess != nil {
		return nil
	}
	return slices.DeleteFunc(yamlnode.Items(list.YNode()), func(item *yaml.Node) bool { return !yamlnode.IsMap(item) })
}
