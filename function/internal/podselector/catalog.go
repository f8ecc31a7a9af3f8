package podselector

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/apigroup"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/workload"
	"podmeta.dev/podmeta/internal/yamlnode"
)

var (
	//go:embed kinds/*.yaml
	kindFiles embed.FS
	//go:embed podspec.yaml
	podSpecFile string
)

// BuiltIn holds the selecting kinds that podmeta knows.
var BuiltIn = apigroup.Folder[config.SelectingKind]{Files: kindFiles, Name: "kinds"}

// podSpecSelectors returns the selectors that a pod spec holds.
func podSpecSelectors() ([]config.PodSelector, error) {
	return apigroup.Decode[config.PodSelector](podSpecFile)
}

var podSpecKind = sync.OnceValue(func() *kind {
	// The built-in data has no errors, as a test proves.
	selectors, _ := podSpecSelectors()
	compiled, _ := compileKind(selectors, nil)
	return compiled
})

// Catalog holds the built-in selecting kinds and those that configs declare. It is safe for concurrent use.
type Catalog struct {
	mutex sync.Mutex
	kinds map[workload.GroupKind]*kind
	// loaded holds the groups whose built-in kinds are among the kinds.
	loaded map[string]bool
}

// NewCatalog checks the configs' declarations, of which a later one wins. Each finding is an invalid-config.
func NewCatalog(configs []*config.Config) (*Catalog, []finding.Finding) {
	c := &Catalog{kinds: map[workload.GroupKind]*kind{}, loaded: map[string]bool{}}
	var findings []finding.Finding
	for _, each := range configs {
		kinds, errs := compileKinds(each.Spec.SelectingKinds)
		maps.Copy(c.kinds, kinds)
		findings = append(findings, finding.OfConfigErrors(each, errs...)...)
	}
	for _, each := range configs {
		findings = append(findings, finding.OfConfigErrors(each, c.checkReferences(each.Spec.SelectingKinds)...)...)
	}
	return c, findings
}

// kind returns nil for a kind that selects no pods.
func (c *Catalog) kind(id workload.GroupKind) *kind {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.loaded[id.Group] {
		c.loaded[id.Group] = true
		// The group may have no file. Those that there are have no errors, as a test proves.
		builtIn, _ := BuiltIn.Read(id.Group)
		kinds, _ := compileKinds(builtIn)
		maps.Copy(kinds, c.kinds)
		c.kinds = kinds
	}
	if k := c.kinds[id]; k != nil && len(k.entries) > 0 {
		return k
	}
	return nil
}

func declarationPath(i int) yamlnode.Path { return yamlnode.Keys("spec", "selectingKinds").Index(i) }

func compileKinds(declarations []config.SelectingKind) (map[workload.GroupKind]*kind, []*config.FieldError) {
	kinds := map[workload.GroupKind]*kind{}
	var errs []*config.FieldError
	for i, declared := range declarations {
		path, id := declarationPath(i), workload.GroupKind{Group: declared.Group, Kind: declared.Kind}
		switch {
		case declared.Kind == "" || declared.Selectors == nil:
			errs = append(errs, &config.FieldError{Path: path, Reason: "a selecting kind needs a kind and a list under selectors"})
		case strings.Contains(declared.Group, "/"):
			errs = append(errs, &config.FieldError{Path: path.Key("group"), Reason: "must be the API group alone, without a version"})
		case kinds[id] != nil:
			errs = append(errs, &config.FieldError{Path: path, Reason: fmt.Sprintf("%s is declared twice; list all its selectors in one entry", declared.Kind)})
		}
		compiled, more := compileKind(declared.Selectors, path.Key("selectors"))
		kinds[id], errs = compiled, append(errs, more...)
	}
	return kinds, errs
}

func (c *Catalog) checkReferences(declarations []config.SelectingKind) (errs []*config.FieldError) {
	for i, declared := range declarations {
		for j, selector := range declared.Selectors {
			if selector.Within == nil {
				continue
			}
			other := c.kind(workload.GroupKind{Group: selector.Within.Group, Kind: selector.Within.Kind})
			if other == nil || !slices.ContainsFunc(other.entries, (*entry).isMain) {
				errs = append(errs, &config.FieldError{
					Path:   declarationPath(i).Key("selectors").Index(j).Key("within", "kind"),
					Reason: "must name a selecting kind, with its group, that has a selector of pods with neither role nor within",
				})
			}
		}
	}
	return errs
}
