package value_test

import (
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"podmeta.dev/podmeta/function/internal/value"
)

func FuzzFit(f *testing.F) {
	for _, text := range []string{"", "1.2.3+build/7-", "é", "-a_", "\xff", "a123456789b123456789c123456789d123456789e123456789f123456789g1-3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		fitted := value.Fit(text)
		if refusals := validation.IsValidLabelValue(fitted); len(refusals) > 0 {
			t.Errorf("%q became %q: %v", text, fitted, refusals)
		}
		if len(validation.IsValidLabelValue(text)) == 0 && fitted != text {
			t.Errorf("%q was valid, but became %q", text, fitted)
		}
	})
}
