package podselector

import (
	"testing"
)

func TestTheBuiltInKindsAreSound(t *testing.T) {
	catalog, _ := NewCatalog(nil)
	for _, group := range BuiltIn.Groups() {
		declarations, err := BuiltIn.Read(group)
		if err != nil {
			t.Fatalf("group %q: %v", group, err)
		}
		_, errs := compileKinds(declarations)
		for _, err := range append(errs, catalog.checkReferences(declarations)...) {
			t.Errorf("group %q: %v", group, err)
		}
		for _, declared := range declarations {
			if declared.Group != group || declared.Source == "" {
				t.Errorf("%s in the file of group %q must have that group, and a source", declared.Kind, group)
			}
		}
	}
	selectors, err := podSpecSelectors()
	if _, errs := compileKind(selectors, nil); err != nil || errs != nil {
		t.Errorf("the pod spec: %v %v", err, errs)
	}
}
