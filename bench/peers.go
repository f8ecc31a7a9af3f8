package main

import "slices"

// yqEdit is the quickest of the expressions that were tried. yq evaluates it for one document at a time, and holds no more
// than that. Unlike podmeta, it does not find the template of a CronJob or of an operator's kind.
const yqEdit = `with(select(.spec.template).spec.template.metadata; .labels.team = "x" | .annotations["example.com/owner"] = "platform")`

// yqPostRenderer gives a HelmRelease one patch, where podmeta writes three.
const yqPostRenderer = `.spec.postRenderers += [{"kustomize": {"patches": [{"target": {"kind": "Deployment"}, "patch": "` +
	`apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: any\nspec:\n  template:\n    metadata:\n` +
	`      labels:\n        team: x\n      annotations:\n        example.com/owner: platform\n"}]}}]`

func yq(expression, stdin string) job {
	return job{command: []string{"yq", expression}, stdin: stdin, verify: edited(stdin)}
}

// yqOnFolder gives yq as many files at once as a command line holds.
func yqOnFolder(flags ...string) []string {
	command := append([]string{"find", "manifests", "-name", "*.yaml", "-exec", "yq"}, flags...)
	return append(command, yqEdit, "{}", "+")
}

func baseline(stdin string) job {
	return job{command: []string{"baseline"}, stdin: stdin, verify: edited(stdin)}
}

// peerOf is what a table calls the job that podmeta is compared with.
func peerOf(j job) string {
	switch {
	case slices.Contains(j.command, "yq"):
		return "yq"
	case j.command[0] == "podmeta":
		return "plain `fleet`"
	}
	return j.command[0]
}
