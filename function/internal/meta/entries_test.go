package meta

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEntriesAgreeWithAGoMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // The test must repeat.
	for range 200 {
		want := map[string]string{}
		var halves [2][]Entry
		for i := range halves {
			for range random.IntN(40) {
				entry := Entry{fmt.Sprint("k", random.IntN(30)), fmt.Sprint(random.IntN(5))}
				halves[i], want[entry.Name] = append(halves[i], entry), entry.Value
			}
		}
		got := Merge(Sort(halves[0]), Sort(halves[1]))
		if got == nil || !maps.Equal(got.Map(), want) {
			t.Fatalf("got %#v, want %v", got, want)
		}
		var names []string
		for name := range got.All() {
			names = append(names, name)
		}
		if !slices.Equal(names, slices.Sorted(maps.Keys(want))) {
			t.Fatalf("the names are not sorted, each once: %v", names)
		}
		for i := range 31 {
			name := fmt.Sprint("k", i)
			wantValue, wantFound := want[name]
			if value, found := got.Lookup(name); value != wantValue || found != wantFound || got.Has(name) != found || got.Get(name) != value {
				t.Fatalf("%s in %v: got %q, %t", name, got, value, found)
			}
		}
	}
}
