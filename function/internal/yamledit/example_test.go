package yamledit_test

import (
	"fmt"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function/internal/yamledit"
	"podmeta.dev/podmeta/function/internal/yamlscan"
	"podmeta.dev/podmeta/internal/yamlnode"
)

func Example() {
	source := yamlscan.NewSource("shop:\n    closed: true\n    name: corner # since 1950\n")
	parsed := yamledit.Parsed{Segment: yamlscan.Segment{Source: source}, Root: yaml.MustParse(source.Text).YNode()}

	var edits yamledit.Edits
	edits.Key("shop").Key("owner").Set(yamlnode.String("Ada"))
	edits.Key("shop").Key("closed").Remove()

	splices := yamledit.Editor{}.Splices(&parsed, &edits)
	fmt.Print(yamledit.Changed(source.Text, yamledit.Changes(&source, splices)))
	// Output:
	// shop:
	//     name: corner # since 1950
	//     owner: Ada
}
