package host

import (
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/kio/kioutil"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// packagePath is the folder of a resource's package, in `kpt fn render`. Older kpts set it only in subpackages.
const packagePath = "internal.config.kubernetes.io/package-path"

// packages tells the config's own kpt package from those below it, whose configs may have the same name.
type packages struct {
	// root is the config's own packagePath.
	root string
	// folders are the subpackages of `kpt fn eval`, which gives paths from the top; the deepest comes first.
	folders []string
	// tracksFiles is set if the host says which file each resource is from.
	tracksFiles bool
}

func findPackages(objects []*manifest.Object, c *config.Config) packages {
	p := packages{root: c.Metadata.Annotations[packagePath].Text}
	var roots []string
	for _, o := range objects {
		if p.root == "" {
			root, _ := annotationOf(o, packagePath)
			roots = append(roots, root)
		}
		// Plain manifests have no host, whatever annotations were left in them.
		p.tracksFiles = p.tracksFiles || !isPlainFile(o) && hostPathOf(o) != ""
		if o.Kind == "Kptfile" && path.Dir(o.APIVersion) == "kpt.dev" && path.Dir(hostPathOf(o)) != "." {
			p.folders = append(p.folders, path.Dir(hostPathOf(o)))
		}
	}
	if roots != nil {
		p.root = slices.Min(roots)
	}
	slices.Sort(p.folders)
	slices.Reverse(p.folders)
	return p
}

// pathInPackage is the path of an object's file below the config's own package.
func (h *Host) pathInPackage(o *manifest.Object) string {
	root, _ := annotationOf(o, packagePath)
	return h.pathBelowRoot(root, hostPathOf(o))
}

// pathBelowRoot puts a subpackage's folder before a path, since `kpt fn render` starts each path at its own package.
func (h *Host) pathBelowRoot(packageFolder, file string) string {
	subpackage := ""
	if packageFolder != "" {
		subpackage = strings.TrimPrefix(packageFolder, h.packages().root)
	}
	return strings.TrimPrefix(path.Clean(strings.ReplaceAll(subpackage+"/"+file, `\`, "/")), "/")
}

// Subpackage names the kpt subpackage that an object is in. It is empty for the config's own package.
func (h *Host) Subpackage(o *manifest.Object) string {
	if file := o.File(); file != nil && file.Subpackage != "" {
		return filepath.Base(file.Subpackage)
	}
	p := h.packages()
	if root, _ := annotationOf(o, packagePath); root != "" && root != p.root {
		return path.Base(strings.ReplaceAll(root, `\`, "/"))
	}
	for _, folder := range p.folders {
		if strings.HasPrefix(hostPathOf(o), folder+"/") {
			return path.Base(folder)
		}
	}
	return ""
}

// IsForeign reports whether a generated resource is another package's. kustomize gives a path to no file that it reads,
// so one that still has the path that it was generated with comes from a base in this same build.
func (h *Host) IsForeign(generated *manifest.Object) bool {
	if h.kustomize {
		return strings.HasPrefix(hostPathOf(generated), "podmeta-")
	}
	return h.Subpackage(generated) != ""
}

// Placement returns the annotations that put a generated resource into a file at the top of the package, or else where
// the one that it replaces was. There are none if the host does not keep track of files.
func (h *Host) Placement(file string, index int, replaced *manifest.Object) []yamlnode.Field {
	if !h.kustomize && !h.packages().tracksFiles {
		return nil
	}
	position := strconv.Itoa(index)
	if old := hostPathOf(replaced); old != "" && !h.kustomize {
		file = old
		position, _ = replaced.Peek("metadata", "annotations", kioutil.IndexAnnotation)
	}
	//nolint:staticcheck // Hosts want the legacy annotations to agree with the current ones.
	return []yamlnode.Field{
		yamlnode.TextField(kioutil.LegacyPathAnnotation, file), yamlnode.TextField(kioutil.LegacyIndexAnnotation, position),
		yamlnode.TextField(kioutil.PathAnnotation, file), yamlnode.TextField(kioutil.IndexAnnotation, position),
	}
}
