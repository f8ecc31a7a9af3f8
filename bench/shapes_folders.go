package main

import (
	"maps"
	"strings"
)

// eachFile makes n files, with $n filled in as each does.
func eachFile(n int, path, content string) files {
	all := files{}
	for i := range n {
		all[numbered(path, i)] = numbered(content, i)
	}
	return all
}

// onFiles runs inject on the folder apps, with the plain config and more.
func onFiles(moreConfig string, tree files, verify verifier) job {
	j := command("inject -c "+configFile+" apps", plainConfig+moreConfig, "", verify)
	maps.Copy(j.files, tree)
	return j
}

// folderShapes have many files.
func folderShapes() []shape {
	// Every environment defines the same objects, with its own values.
	environment := document("v1", "Namespace", "name: shop, labels: {env: e$n}", "") +
		document("v1", "ConfigMap", "name: settings, namespace: shop", "data: {env: e$n}") +
		document("v1", "Service", "name: web, namespace: shop", "spec: {selector: {app: w0, team: x}}") +
		first(usingSettings)
	environments := func(name, about, config, want string) shape {
		return shape{name, about, 300, func(n int) job {
			return onFiles(config, eachFile(n, "apps/e$n/all.yaml", environment), prints(n, want))
		}}
	}
	// The workloads are as near to one environment as to any other.
	tied := func(name, about, config, object, want string) shape {
		return shape{name, about, 200, func(n int) job {
			tree := eachFile(n, "apps/e$n/all.yaml", object)
			tree["apps/base/all.yaml"] = each(n, usingSettings)
			return onFiles(config, tree, prints(n, want))
		}}
	}
	same := document("v1", "ConfigMap", "name: settings, namespace: shop, labels: {env: same}", "data: {env: same}")
	const patch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: w$n, namespace: shop}\nspec: {template: {metadata: {labels: {team: old}}}}\n"
	patches := func(name, about, entry string) shape {
		return shape{name, about, 300, func(n int) job {
			tree := eachFile(n, "apps/p$n.yaml", patch)
			tree["apps/all.yaml"] = each(n, smallDeployment)
			tree["apps/kustomization.yaml"] = "resources: [all.yaml]\npatches:\n" + each(n, entry)
			return onFiles("", tree, prints(2*n, "team: x"))
		}}
	}
	edits := func(n int, tree files) job { return onFiles("", tree, prints(n, "team: x\n")) }
	return []shape{
		environments("environments", "$n environments with the same Service", "", "team: x\n"),
		environments("environment-namespaces", "the same, with a label from the Namespace", "  - propagate: [{from: {kind: Namespace}, labels: [env]}]\n", " env: e"),
		environments("environment-fields", "the same, with a `field` of a ConfigMap", "  - labels: {env: {field: data.env, from: {kind: ConfigMap, name: settings}}}\n", " env: e"),
		environments("environment-checksums", "the same, with a checksum", checksumRule, "sum: "),
		{"environment-check", "the same through `check`", 300, func(n int) job {
			return job{command: podmeta("check apps"), files: eachFile(n, "apps/e$n/all.yaml", environment), verify: checked(n)}
		}},
		tied("tied-labels", "$n workloads in a base, and as many overlays with their source", "  - propagate: [{from: {kind: ConfigMap}, labels: [env]}]\n", same, "env: same\n"),
		tied("tied-checksums", "the same, with a checksum", checksumRule, same, "sum: "),
		tied("tied-namespaces", "the same, with a `namespaceSelector`", "  - {selectors: [{namespaceSelector: env}], labels: {rule: r}}\n",
			document("v1", "Namespace", "name: shop, labels: {env: same}", ""), "rule: r"),
		tied("tied-services", "the same, with a Service that gains every pod", "",
			document("v1", "Service", "name: web, namespace: shop", "spec: {selector: {team: x}}"), "team: x\n"),
		patches("patches", "a kustomization with $n patches", "- path: p$n.yaml\n"),
		patches("patch-targets", "the same, each with a target", "- {path: p$n.yaml, target: {kind: Deployment, name: w$n}}\n"),
		patches("patch-selectors", "the same, each with a label selector", "- {path: p$n.yaml, target: {kind: Deployment, labelSelector: app=w$n}}\n"),
		{"overlay-chain", "$n kustomizations that each patch the next", 100, func(n int) job {
			tree := eachFile(n, "apps/e$n/patch.yaml", first(patch))
			maps.Copy(tree, eachFile(n, "apps/e$n/kustomization.yaml", "resources: [../e$next]\npatches: [{path: patch.yaml}]\n"))
			base := numbered("apps/e$n/", n)
			tree[base+"kustomization.yaml"], tree[base+"all.yaml"] = "resources: [all.yaml]\n", first(smallDeployment)
			return onFiles("", tree, prints(n+1, "team: x"))
		}},
		{"subpackages", "$n kpt subpackages, through the function", 500, func(n int) job {
			at := func(file string) string { return "annotations: {internal.config.kubernetes.io/path: p$n/" + file + "}" }
			items := item("{apiVersion: kpt.dev/v1, kind: Kptfile, metadata: {name: p$n, "+at("Kptfile")+"}}") +
				item(withMetadata(strings.TrimPrefix(smallDeployment, "---\n"), at("app.yaml")))
			return function(resourceListHead + each(n, items) + "functionConfig:\n" + indent(plainConfig, 2))
		}},
		{"overlays", "$n overlays that patch one base", 300, func(n int) job {
			tree := eachFile(n, "apps/e$n/patch.yaml", first(patch))
			maps.Copy(tree, eachFile(n, "apps/e$n/kustomization.yaml", "resources: [../base]\npatches: [{path: patch.yaml}]\n"))
			tree["apps/base/kustomization.yaml"], tree["apps/base/all.yaml"] = "resources: [all.yaml]\n", first(smallDeployment)
			return onFiles("", tree, prints(n+1, "team: x"))
		}},
		{"one-folder", "$n files in one folder", 500, func(n int) job { return edits(n, eachFile(n, "apps/w$n.yaml", smallDeployment)) }},
		{"deep-folder", "$n files, with a folder's depth a hundredth of that", 300, func(n int) job {
			return edits(n, eachFile(n, "apps/"+strings.Repeat("a/", n/100)+"w$n/app.yaml", smallDeployment))
		}},
		{"links", "$n links to a folder of as many files", 300, func(n int) job {
			j := edits(n, eachFile(n, "apps/shared/w$n.yaml", smallDeployment))
			j.links = eachFile(n, "apps/link-$n", "shared")
			return j
		}},
		{"ignored", "$n files, and as many lines in `.krmignore`", 300, func(n int) job {
			tree := eachFile(n, "apps/w$n.yaml", smallDeployment)
			tree["apps/.krmignore"] = each(n, "old-$n.yaml\n")
			return edits(n, tree)
		}},
	}
}
