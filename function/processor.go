package function

import (
	"slices"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/kio/kioutil"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// Processor is podmeta for other Go programs. It takes its config from the ResourceList.
type Processor struct{}

var _ framework.ResourceListProcessor = Processor{}

// Process edits the items in place and appends its results. If any is an error, it leaves the items as they were and
// returns the errors as framework.Results.
func (Processor) Process(list *framework.ResourceList) error {
	nodes, err := manifest.FromNodes(list.Items, list.FunctionConfig)
	var result *engine.Result
	if err != nil {
		result = engine.InvalidInput(err)
	} else {
		result = engine.Run(hostConfig(list.FunctionConfig.YNode()), nodes)
	}
	results := finding.Results(result.Shown())
	list.Results = append(list.Results, results...)
	if result.Failed() {
		return slices.DeleteFunc(results, func(r *framework.Result) bool { return r.Severity != framework.Error })
	}
	list.Items = nodes.Apply(result.Patch)
	return nil
}

func hostConfig(root *yaml.Node) []*config.Config {
	c := config.Parse(root)
	c.File = yamlnode.Text(root, "metadata", "annotations", kioutil.PathAnnotation)
	return []*config.Config{c}
}
