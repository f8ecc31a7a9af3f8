// Baseline is the least that a function on the stock kyaml framework can do for podmeta's job: it sets one label and
// one annotation on the pod templates of the built-in workloads. It reads no config and checks nothing.
package main

import (
	"fmt"
	"os"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

var templatePaths = map[string][]string{
	"Deployment":  {"spec", "template"},
	"StatefulSet": {"spec", "template"},
	"DaemonSet":   {"spec", "template"},
	"ReplicaSet":  {"spec", "template"},
	"Job":         {"spec", "template"},
	"CronJob":     {"spec", "jobTemplate", "spec", "template"},
}

func main() {
	streams := &kio.ByteReadWriter{Reader: os.Stdin, Writer: os.Stdout, KeepReaderAnnotations: true}
	if err := framework.Execute(framework.ResourceListProcessorFunc(process), streams); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func process(list *framework.ResourceList) error {
	for _, item := range list.Items {
		path, ok := templatePaths[item.GetKind()]
		if !ok {
			continue
		}
		err := item.PipeE(yaml.Lookup(path...),
			yaml.Tee(yaml.SetLabel("team", "x")),
			yaml.Tee(yaml.SetAnnotation("example.com/owner", "platform")))
		if err != nil {
			return fmt.Errorf("%s %s: %w", item.GetKind(), item.GetName(), err)
		}
	}
	return nil
}
