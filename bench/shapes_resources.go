package main

import (
	"slices"
	"strconv"
	"strings"
)

// selectorShapes have a resource that selects pods for each workload.
func selectorShapes() []shape {
	service := func(selector string) string {
		return document("v1", "Service", "name: s$n, namespace: shop", "spec: {selector: {"+selector+"}}")
	}
	policy := func(namespace, spec string) string {
		return document("networking.k8s.io/v1", "NetworkPolicy", "name: p$n, namespace: "+namespace, "spec: "+spec)
	}
	both := func(name, about, resources string) []shape {
		const size = 500
		return []shape{
			{name, about, size, func(n int) job { return changes(n, "", each(n, resources)) }},
			{name + "-check", "the same through `check`", size, func(n int) job { return reviews(n, each(n, resources)) }},
		}
	}
	const peer = "{namespaceSelector: {matchLabels: {tenant: t$n}}, podSelector: {matchLabels: {team: x}}}"
	const others = "{matchExpressions: [{key: team, operator: Exists}, {key: app, operator: NotIn, values: [w$n]}]}"
	return slices.Concat(
		both("tenants", "$n policies that each select a namespace", tenantNamespace+tenantDeployment+policy("n$n", "{ingress: [{from: ["+peer+"]}]}")),
		both("not-in", "$n selectors that match all other pods", smallDeployment+policy("shop", "{podSelector: "+others+"}")),
		both("broad-services", "$n Services that all gain every pod", smallDeployment+service("team: x")),
		both("near-misses", "$n Services that nearly match a pod", withPodMetadata(smallDeployment, "        tier: web\n")+service("tier: web, app: v$n")),
		both("lone-selectors", "$n Services whose one label matches no pod", smallDeployment+service("app: w$n-old")),
		both("monitors", "$n ServiceMonitors that select a Service in any namespace", tenantDeployment+
			document("v1", "Service", "name: web, namespace: n$n, labels: {app: w$n}", "spec: {selector: {app: w$n, team: x}}")+
			document(operatorGroup+"/v1", "ServiceMonitor", "name: m$n, namespace: monitoring", "spec: {namespaceSelector: {any: true}, selector: {matchLabels: {app: w$n}}, podTargetLabels: [team]}")),
		[]shape{{"many-peers", "one policy with $n peers", 500, func(n int) job {
			peers := each(n, "  - podSelector: {matchLabels: {app: w$n, team: x}}\n")
			return changes(n, "", each(n, smallDeployment)+first(policy("shop", "\n  ingress:\n  - from:\n"))+indent(peers, 2))
		}}},
	)
}

// resourceShapes have one resource, or one line, that grows.
func resourceShapes() []shape {
	const lists = "  workloads: [{group: example.com, kind: Pipeline, pods: [{at: 'spec.steps[]'}]}]\n"
	pipeline := func(n int) string {
		return document("example.com/v1", "Pipeline", "name: a", "spec:\n  steps:\n"+each(n, "  - metadata:\n      labels:\n        step: s$n\n    spec:\n      containers: [{name: main, image: 'web:1'}]\n"))
	}
	sarif := func(n int, stdin string) job {
		return command("check -o sarif -c "+configFile, plainConfig, stdin, prints(n, `"ruleId"`)).failing()
	}
	diff := func(n int, text string) job {
		j := changes(n, "", "")
		j.command, j.files["all.yaml"] = append(j.command, "--diff", "all.yaml"), text
		return j
	}
	// owned makes a small Deployment the dependant of another.
	owned := func(owner string) string {
		return withMetadata(smallDeployment, "uid: u$n\n  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: w"+owner+", uid: u"+owner+", controller: true}]")
	}
	return []shape{
		{"pod-keys", "a template with $n labels, through `check`", 3000, func(n int) job {
			return reviews(1, withPodMetadata(first(smallDeployment), each(n, "        example.com/key-$n: v\n")))
		}},
		{"pod-findings", "a template with $n invalid labels", 1000, func(n int) job {
			return sarif(n, withPodMetadata(first(smallDeployment), each(n, "        key-$n: not valid\n")))
		}},
		{"repeated-keys", "a template with $n labels that each stand twice", 1000, func(n int) job {
			return changes(1, "", withPodMetadata(first(smallDeployment), each(n, "        key-$n: v\n        key-$n: v\n")))
		}},
		{"containers", "a pod with $n containers that read a label", 1000, func(n int) job {
			const container = "      - {name: c$n, image: web, env: [{name: A, valueFrom: {fieldRef: {fieldPath: \"metadata.labels['key-$n']\"}}}]}\n"
			return reviews(1, withPodMetadata(first(smallDeployment), each(n, "        key-$n: v\n"))+each(n, container))
		}},
		{"components", "a resource with $n templates", 1000, func(n int) job { return changes(n, lists, pipeline(n)) }},
		{"component-values", "the same, with a field and an image tag for each", 1000, func(n int) job {
			const values = "  - labels: {version: {image: tag}, api: {field: apiVersion, fit: true}}\n"
			return changes(n, values+lists, pipeline(n))
		}},
		{"component-volumes", "the same, with a known key that names a volume", 1000, func(n int) job {
			const key = "  - annotations: {backup.velero.io/backup-volumes: data}\n"
			return changes(n, key+lists, strings.ReplaceAll(pipeline(n), "      containers:", "      volumes: [{name: data}]\n      containers:"))
		}},
		{"component-findings", "the same, with an error for each", 1000, func(n int) job {
			j := sarif(n, pipeline(n))
			j.files[configFile] += lists
			return j
		}},
		{"aliases", "a resource with $n aliases of an edited map", 1000, func(n int) job {
			steps := "spec:\n  steps:\n  - metadata:\n      labels: &labels\n        step: first\n" + each(n-1, "  - metadata:\n      labels: *labels\n")
			return changes(n, lists, document("example.com/v1", "Pipeline", "name: a", steps))
		}},
		{"unknown-kind", "an unknown kind with $n templates", 1000, func(n int) job { return reviews(0, first(smallDeployment)+pipeline(n)) }},
		{"post-renderers", "a HelmRelease with $n post-renderers", 1000, func(n int) job {
			const entry = "  - kustomize: {patches: [{target: {name: w$n}, patch: '[{op: remove, path: /metadata/labels/podmeta}]'}]}\n"
			return changes(2, "", first(helmRelease)+"  postRenderers:\n"+each(n, entry))
		}},
		{"list-findings", "a List with $n errors, as SARIF", 1000, func(n int) job { return sarif(n, listHead+each(n, smallItem)) }},
		{"json-findings", "the same on one line of JSON", 1000, func(n int) job { return sarif(n, jsonList(n)) }},
		{"stream-diff", "a diff of $n Deployments", 2000, func(n int) job { return diff(n, each(n, smallDeployment)) }},
		{"json-diff", "the same on one line of JSON", 1000, func(n int) job { return diff(n, jsonList(n)) }},
		{"same-object", "one Deployment $n times", 1000, func(n int) job { return changes(n, "", each(n, first(smallDeployment))) }},
		{"dump", "$n workloads with one controller", 1000, func(n int) job {
			return reviews(1, numbered(withMetadata(smallDeployment, "uid: u$n"), n)+each(n, owned(strconv.Itoa(n))))
		}},
		{"owner-chain", "$n workloads that each control the next", 1000, func(n int) job { return reviews(1, each(n, owned("$next"))) }},
	}
}
