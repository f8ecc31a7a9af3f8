package suggest_test

import (
	"slices"
	"strings"
	"testing"

	"podmeta.dev/podmeta/internal/suggest"
)

func TestHint(t *testing.T) {
	for _, tc := range []struct {
		name, typed string
		candidates  []string
		want        string
	}{
		{"a slip", "lables", []string{"annotations", "labels"}, `; did you mean "labels"?`},
		{"case costs nothing", "KIND", []string{"KINDS", "kind"}, `; did you mean "kind"?`},
		{"a far name is offered with less faith", "Job", []string{"Deployment"}, `; the nearest is "Deployment"`},
		{"a tie does not depend on the order", "web", []string{"wed", "wea"}, `; did you mean "wea"?`},
		{"neither the name itself nor an empty one", "web", []string{"web", ""}, ""},
		{"no candidates", "web", nil, ""},
		{"text too long to be a name", strings.Repeat("a", 1000), []string{"a"}, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := suggest.Hint(tc.typed, slices.Values(tc.candidates)); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}
