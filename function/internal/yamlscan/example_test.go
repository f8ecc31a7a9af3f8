package yamlscan_test

import (
	"fmt"

	"podmeta.dev/podmeta/function/internal/yamlscan"
)

func Example() {
	segment := yamlscan.Segment{Source: yamlscan.NewSource("shop:\n  stock:\n  - apples\n  - pears\n  owner: Ada\n")}
	if !segment.Survey(nil).Sound {
		return
	}
	owner, _ := segment.Peek("shop", "owner")
	mask := &yamlscan.Mask{}
	mask.Include("shop", "owner")
	masked, _ := segment.Masked(mask)
	fmt.Printf("%s %q\n", owner.Text, masked)
	// Output: Ada "shop:\n  stock:\n\n\n  owner: Ada\n"
}
