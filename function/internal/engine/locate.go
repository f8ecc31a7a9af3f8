package engine

import (
	"maps"
	"slices"

	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/parallel"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Locations returns where each outcome's template is, with its line.
func Locations(outcomes []*rule.Outcome) []finding.Location {
	locations, pointers := make([]finding.Location, len(outcomes)), make([]*finding.Location, len(outcomes))
	for i, o := range outcomes {
		locations[i], pointers[i] = o.Resource.Locate(o.Path), &locations[i]
	}
	locate(pointers)
	return locations
}

func locateFindings(findings []finding.Finding) {
	locations := make([]*finding.Location, len(findings))
	for i := range findings {
		locations[i] = &findings[i].Location
	}
	locate(locations)
}

// locate looks up lines and columns. Most objects have no finding, so no positions are kept while reading, and each
// object that needs some is parsed once more.
func locate(locations []*finding.Location) {
	byObject := map[*manifest.Object][]*finding.Location{}
	for _, location := range locations {
		if location.Object != nil {
			byObject[location.Object] = append(byObject[location.Object], location)
		}
	}
	parallel.ForEach(slices.Collect(maps.Keys(byObject)), func(_ int, o *manifest.Object) {
		paths := make([]yamlnode.Path, len(byObject[o]))
		for i, location := range byObject[o] {
			paths[i] = location.Path
		}
		for i, position := range o.Locate(paths) {
			byObject[o][i].Position, byObject[o][i].Object = position, nil
		}
	})
}
