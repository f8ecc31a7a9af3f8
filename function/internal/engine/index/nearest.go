package index

import (
	"cmp"
	"path"
	"slices"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/resid"

	"podmeta.dev/podmeta/function/internal/host"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/parallel"
)

// kind holds the resources of one kind, read when they are first asked for.
type kind struct {
	resources func() []*workload.Resource
	// all holds the resources whatever their name.
	all    func() *Definitions
	byName func() map[name]*Definitions
	// byPreviousName holds the resources that kustomize renamed, by their namespace now and each name that they had.
	byPreviousName func() map[name]*Definitions
	// anywhere holds the resources of each name, now or before kustomize changed it, whatever their namespace.
	anywhere func() map[string]*Definitions
	// patchedBy holds what each patch applies to, and patches the reverse.
	patchedBy parallel.Cache[*workload.Resource, targets]
	patches   func() map[*manifest.Object][]*workload.Resource
}

type name struct{ namespace, name string }

func (x *Index) newKind(groupKind workload.GroupKind) *kind {
	k := &kind{}
	k.resources = sync.OnceValue(func() []*workload.Resource {
		return x.Select(func(gvk resid.Gvk) bool { return workload.GroupKindOf(gvk) == groupKind })
	})
	k.all = sync.OnceValue(func() *Definitions { return &Definitions{All: k.resources(), host: x.Host} })
	k.byName = sync.OnceValue(func() map[name]*Definitions {
		return withBuilds(x.Host, k.resources(), func(r *workload.Resource) []name { return []name{nameOf(r)} })
	})
	k.byPreviousName = sync.OnceValue(func() map[name]*Definitions {
		return withBuilds(x.Host, k.resources(), previousNames)
	})
	k.anywhere = sync.OnceValue(func() map[string]*Definitions {
		return withBuilds(x.Host, k.resources(), func(r *workload.Resource) []string {
			return slices.Compact([]string{r.Name, r.FirstName()})
		})
	})
	k.patches = sync.OnceValue(func() map[*manifest.Object][]*workload.Resource { return x.findPatches(groupKind) })
	return k
}

func nameOf(r *workload.Resource) name {
	if r.GroupKind() == workload.NamespaceKind {
		return name{name: r.Name}
	}
	return name{r.Namespace, r.Name}
}

func previousNames(r *workload.Resource) []name {
	var names []name
	for _, previous := range slices.Compact(slices.Clone(r.Origin.PreviousNames)) {
		names = append(names, name{r.Namespace, previous})
	}
	return names
}

// withBuilds is group for definitions that can tell which builds they are in.
func withBuilds[K comparable](h *host.Host, resources []*workload.Resource, keys func(*workload.Resource) []K) map[K]*Definitions {
	groups := group(resources, keys)
	for _, d := range groups {
		d.host = h
	}
	return groups
}

func group[K comparable](resources []*workload.Resource, keys func(*workload.Resource) []K) map[K]*Definitions {
	groups := map[K]*Definitions{}
	for _, r := range resources {
		for _, key := range keys(r) {
			if groups[key] == nil {
				groups[key] = &Definitions{}
			}
			groups[key].All = append(groups[key].All, r)
		}
	}
	return groups
}

// Definitions is the resources that have one kind, namespace and name. A repository with a folder for each environment
// has several.
type Definitions struct {
	All []*workload.Resource

	once sync.Once
	// in holds the definitions that stand in each file and folder, and below those at any depth of each folder.
	in, below map[string][]*workload.Resource

	host       *host.Host
	buildsOnce sync.Once
	builds     host.Builds[*workload.Resource]
}

// Named returns the definitions of an object, or nil if there is none. The namespace is "" for a Namespace, and for a
// resource whose namespace is not known.
func (x *Index) Named(kind workload.GroupKind, namespace, objectName string) *Definitions {
	if k := x.byKind[kind]; k != nil {
		return k.byName()[name{namespace, objectName}]
	}
	return nil
}

// DefinitionsOf returns a resource's definitions, itself among them. It is nil for a patch of nothing in the input.
func (x *Index) DefinitionsOf(r *workload.Resource) *Definitions {
	return x.byKind[r.GroupKind()].byName()[nameOf(r)]
}

// Nearest returns the definitions that a resource sees: those in its own file, or else those under the closest folder
// around it that has any. There, one in the folder itself hides those in subfolders. More than one is a tie.
// A patch sees those in its own build rather than those of another.
func (d *Definitions) Nearest(from *workload.Resource) []*workload.Resource {
	if d == nil {
		return nil
	}
	nearest := d.nearestByFolder(from)
	if from.Origin.Patch == nil || d.host == nil || len(d.All) == 1 {
		return nearest
	}
	own := d.host.ListersOf(from.Origin)
	isOfAnotherBuild := func(r *workload.Resource) bool {
		listers := d.host.ListersOf(r.Origin)
		return listers != nil && !listers.Meets(own)
	}
	if built := d.builtBy(own); built != nil && slices.ContainsFunc(nearest, isOfAnotherBuild) {
		return built
	}
	return nearest
}

// builtBy returns the definitions that are in the build of one of some kustomizations.
func (d *Definitions) builtBy(listers host.Listers) []*workload.Resource {
	d.buildsOnce.Do(func() {
		d.builds = host.Builds[*workload.Resource]{}
		for _, r := range d.All {
			d.builds.Add(r, d.host.ListersOf(r.Origin))
		}
	})
	return inOrder(d.builds.Of(listers))
}

func (d *Definitions) nearestByFolder(from *workload.Resource) []*workload.Resource {
	if len(d.All) == 1 || from.Origin.Path == "" {
		return d.All
	}
	d.once.Do(d.indexFolders)
	for at := from.Origin.Path; ; at = path.Dir(at) {
		switch {
		case d.in[at] != nil:
			return d.in[at]
		case d.below[at] != nil:
			return d.below[at]
		case at == path.Dir(at):
			return d.All
		}
	}
}

// IsNearest reports whether a definition is among those that Nearest returns. It takes no longer for a large tie.
func (d *Definitions) IsNearest(definition, from *workload.Resource) bool {
	nearest := d.Nearest(from)
	if from.Origin.Patch != nil {
		return slices.Contains(nearest, definition)
	}
	if len(nearest) == 1 || len(nearest) == len(d.All) {
		return len(nearest) > 1 || nearest[0] == definition
	}
	// A tie is one of the lists that indexFolders made, and the definition is in those of its own file and folders.
	is := func(list []*workload.Resource) bool { return len(list) > 0 && &list[0] == &nearest[0] }
	file := definition.Origin.Path
	found := is(d.in[file]) || is(d.in[path.Dir(file)])
	for at := file; !found && at != path.Dir(at); at = path.Dir(at) {
		found = is(d.below[path.Dir(at)])
	}
	return found
}

func (d *Definitions) indexFolders() {
	d.in, d.below = map[string][]*workload.Resource{}, map[string][]*workload.Resource{}
	for _, r := range d.All {
		file := r.Origin.Path
		d.in[file], d.in[path.Dir(file)] = append(d.in[file], r), append(d.in[path.Dir(file)], r)
		for at := file; at != path.Dir(at); at = path.Dir(at) {
			d.below[path.Dir(at)] = append(d.below[path.Dir(at)], r)
		}
	}
}

// NamespaceOf returns the nearest definitions of the pods' Namespace. For pods that name none, that is the input's only one.
func (x *Index) NamespaceOf(t *workload.Template) []*workload.Resource {
	if k := x.byKind[workload.NamespaceKind]; k != nil && t.Namespace == "" && len(k.byName()) == 1 {
		for _, only := range k.byName() {
			return only.Nearest(t.Resource)
		}
	}
	return x.Named(workload.NamespaceKind, "", t.Namespace).Nearest(t.Resource)
}

// ServiceAccountOf returns the nearest definitions of the account that the pods run as.
func (x *Index) ServiceAccountOf(t *workload.Template) []*workload.Resource {
	if t.Spec == nil {
		return nil
	}
	return x.Referenced(t, workload.ServiceAccountKind, t.Spec.ServiceAccount)
}

// Matching returns the resources whose type matches. If a name is given, it returns only those that have or had it.
func (x *Index) Matching(match func(resid.Gvk) bool, objectName string) []*workload.Resource {
	if objectName == "" {
		return x.Select(match)
	}
	var resources []*workload.Resource
	for _, t := range x.types {
		if !match(t.Gvk) {
			continue
		}
		for _, r := range cmp.Or(x.byKind[workload.GroupKindOf(t.Gvk)].anywhere()[objectName], &Definitions{}).All {
			if r.Gvk == t.Gvk {
				resources = append(resources, r)
			}
		}
	}
	return resources
}
