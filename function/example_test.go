package function_test

import (
	"fmt"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/function"
)

func ExampleProcessor() {
	list := &framework.ResourceList{
		FunctionConfig: yaml.MustParse(`
apiVersion: podmeta.dev/v1alpha1
kind: PodMetadata
metadata:
  name: platform
spec:
  rules:
  - name: team
    labels: {team: web}
`),
		Items: []*yaml.RNode{yaml.MustParse(`
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels:
      app: shop
  template:
    metadata:
      labels:
        app: shop
`)},
	}

	if err := (function.Processor{}).Process(list); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(list.Items[0].MustString())
	fmt.Println(list.Results[0].Message)

	// Output:
	// apiVersion: apps/v1
	// kind: Deployment
	// metadata:
	//   name: shop
	// spec:
	//   selector:
	//     matchLabels:
	//       app: shop
	//   template:
	//     metadata:
	//       labels:
	//         app: shop
	//         team: web
	// rule "team" selects 1 pod template and has changes for 1
}
