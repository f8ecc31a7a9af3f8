package admission

import (
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/kio/kioutil"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// packagePath is the folder of a resource's package, in `kpt fn render`. Older kpts set it only in subpackages.
const packagePath = "internal.config.kubernetes.io/package-path"

// IsKptfile reports whether a type marks the folder of a kpt package.
func IsKptfile(gvk resid.Gvk) bool { return gvk.Group == "kpt.dev" && gvk.Kind == "Kptfile" }

// packages tells the config's own package from those below it, whose configs may have the same name.
type packages struct {
	// root is the config's own packagePath.
	root string
	// folders are the subpackages of `kpt fn eval`, which gives paths from the top; the deepest comes first.
	folders []string
	// hosted is set if a host keeps track of files, and kustomize if that host is kustomize.
	hosted, kustomize bool
}

func findPackages(c *config.Config, resources []*workload.Resource, underKustomize bool) packages {
	p := packages{kustomize: underKustomize, hosted: underKustomize}
	var roots []string
	for _, r := range resources {
		root, _ := r.Annotation(packagePath)
		roots = append(roots, root)
		// Plain manifests have no host, whatever annotations were left in them.
		p.hosted = p.hosted || r.HostPath() != "" && r.Object.IsHosted()
		if folder := path.Dir(r.HostPath()); IsKptfile(r.Gvk) && folder != "." {
			p.folders = append(p.folders, folder)
		}
	}
	if p.root = c.Metadata.Annotations[packagePath].Text; p.root == "" && roots != nil {
		p.root = slices.Min(roots)
	}
	slices.Sort(p.folders)
	slices.Reverse(p.folders)
	return p
}

// subpackageOf names the subpackage that a resource is in, or is "" for the config's own package.
func (p packages) subpackageOf(r *workload.Resource) string {
	if file := r.Object.File(); file != nil && file.Subpackage != "" {
		return filepath.Base(file.Subpackage)
	}
	if root, _ := r.Annotation(packagePath); root != "" && root != p.root {
		return path.Base(strings.ReplaceAll(root, `\`, "/"))
	}
	for _, folder := range p.folders {
		if strings.HasPrefix(r.HostPath(), folder+"/") {
			return path.Base(folder)
		}
	}
	return ""
}

// isForeign reports whether a generated resource is another package's. kustomize gives a path to no file that it reads,
// so one that still has the path that it was generated with comes from a base in this same build.
func (p packages) isForeign(r *workload.Resource) bool {
	if p.kustomize {
		return strings.HasPrefix(r.HostPath(), "podmeta-")
	}
	return p.subpackageOf(r) != ""
}

// placement puts a policy and its binding in a file of their own at the top of the package, or where they were before.
func (p packages) placement(g generated, old *workload.Resource) []yamlnode.Field {
	if !p.hosted {
		return nil
	}
	file, index := g.name+".yaml", strconv.Itoa(slices.Index([]string{policyKind, bindingKind}, g.kind))
	if old != nil && old.HostPath() != "" && !p.kustomize {
		file, index = old.HostPath(), old.Set[meta.Annotations][kioutil.IndexAnnotation]
	}
	//nolint:staticcheck // Hosts want the legacy annotations to agree with the current ones.
	return []yamlnode.Field{
		yamlnode.TextField(kioutil.LegacyPathAnnotation, file), yamlnode.TextField(kioutil.LegacyIndexAnnotation, index),
		yamlnode.TextField(kioutil.PathAnnotation, file), yamlnode.TextField(kioutil.IndexAnnotation, index),
	}
}
