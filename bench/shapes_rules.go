package main

import "strings"

// ruleShapes have a rule, or a part of one, for each workload.
func ruleShapes() []shape {
	// Each rule sets its own value, so that the output shows how many found their workload.
	rules := func(name, selector, resources string) shape {
		return shape{"rules-" + name, "$n rules with `" + strings.NewReplacer("$n", "N", "|", `\|`).Replace(selector) + "`", 500, func(n int) job {
			config := each(n, "  - {selectors: [{"+selector+"}], labels: {rule: r$n}}\n")
			return changes(n, config, each(n, resources)).verifiedBy(prints(n, "rule: r"))
		}}
	}
	account := document("v1", "ServiceAccount", "name: a$n, namespace: shop, annotations: {role: r$n}", "")
	withAccount := smallDeployment + "      serviceAccountName: a$n\n"
	return []shape{
		rules("name", "name: w$n", smallDeployment),
		rules("name-prefix", "name: 'w$n(-.*)?'", smallDeployment),
		rules("name-choice", "name: 'w$n|old-w$n'", smallDeployment),
		rules("name-suffix", "name: '.*w$n'", smallDeployment),
		rules("namespace", "kind: Deployment, namespace: n$n", tenantDeployment),
		rules("same-name", "name: web, namespace: n$n", strings.Replace(tenantDeployment, "name: w$n", "name: web", 1)),
		rules("labels", "labelSelector: app=w$n", withMetadata(smallDeployment, "labels: {app: w$n}")),
		rules("annotations", "annotationSelector: app=w$n", withMetadata(smallDeployment, "annotations: {app: w$n}")),
		rules("pod-labels", "podLabelSelector: 'app in (w$n, old)'", smallDeployment),
		rules("pod-label-key", "podLabelSelector: k$n", withPodMetadata(smallDeployment, "        k$n: v\n")),
		rules("pod-annotations", "podAnnotationSelector: app=w$n", withPodMetadata(smallDeployment, "      annotations: {app: w$n}\n")),
		rules("account", "serviceAccount: a$n", withAccount),
		rules("account-annotations", "serviceAccountAnnotationSelector: role=r$n", account+withAccount),
		rules("namespace-labels", "namespaceSelector: tenant=t$n", tenantNamespace+tenantDeployment),
		{"rules-path", "$n rules with `path: apps/wN/.*`", 300, func(n int) job {
			config := each(n, "  - {selectors: [{path: apps/w$n/.*}], labels: {rule: r$n}}\n")
			return onFiles(config, eachFile(n, "apps/w$n/app.yaml", smallDeployment), prints(n, "rule: r"))
		}},
		{"rules-unmatched", "$n rules that match nothing", 500, func(n int) job {
			return changes(n, each(n, "  - {selectors: [{name: v$n}], labels: {rule: r$n}}\n"), each(n, smallDeployment))
		}},
		{"rules-require", "$n rules that require a value", 500, func(n int) job {
			return changes(n, each(n, "  - {selectors: [{name: w$n}], require: {labels: [app=w$n]}}\n"), each(n, smallDeployment))
		}},
		{"rules-one-pod", "$n rules for one workload", 1000, func(n int) job {
			return changes(1, each(n, "  - labels: {key-$n: v}\n"), first(smallDeployment)).verifiedBy(prints(n, "key-"))
		}},
		{"rule-selectors", "a rule with $n selectors", 500, func(n int) job {
			config := "  - labels: {rule: r}\n    selectors:\n" + each(n, "    - name: w$n\n")
			return changes(n, config, each(n, smallDeployment)).verifiedBy(prints(n, "rule: r"))
		}},
		{"rule-excludes", "a rule that excludes $n workloads by name", 500, func(n int) job {
			config := "  - labels: {rule: r}\n    exclude:\n" + each(n, "    - name: w$n\n")
			return changes(2*n, config, each(2*n, smallDeployment)).verifiedBy(prints(n, "rule: r"))
		}},
		{"rule-keys", "a rule that sets $n keys and removes as many", 1000, func(n int) job {
			config := "  - labels:\n" + each(n, "      new-$n: v\n") + "    remove:\n      labels:\n" + each(n, "      - old-$n\n")
			return changes(1, config, withPodMetadata(first(smallDeployment), each(n, "        old-$n: v\n"))).verifiedBy(prints(n, "new-"))
		}},
		{"rule-patterns", "a rule that removes $n patterns from as many keys", 500, func(n int) job {
			config := "  - remove:\n      labels:\n" + each(n, "      - old-$n/*\n")
			return changes(1, config, withPodMetadata(first(smallDeployment), each(n, "        old-$n/a: v\n")))
		}},
		{"configs", "$n configs of one rule", 500, func(n int) job {
			config := each(n, document("podmeta.dev/v1alpha1", "PodMetadata", "name: c$n", "spec: {rules: [{selectors: [{name: w$n}], labels: {rule: r$n}}]}"))
			return changes(n, config, each(n, smallDeployment)).verifiedBy(prints(n, "rule: r"))
		}},
		{"declared-kinds", "$n declared kinds, each with its CRD", 300, func(n int) job {
			config := "  workloads:\n" + each(n, "  - {group: "+operatorGroup+", kind: Kind$n, pods: [{at: spec, labels: podMetadata.labels, annotations: podMetadata.annotations}]}\n")
			return changes(n, config, each(n, "---\n"+crd("Kind$n", 0).text(-1)+document(operatorGroup+"/v1", "Kind$n", "name: a", "spec: {replicas: 1}")))
		}},
		{"policies", "$n resources that each get a policy", 200, func(n int) job {
			return changes(n, "  admission: {}\n", each(n, terraform)).verifiedBy(prints(n, "kind: MutatingAdmissionPolicyBinding"))
		}},
	}
}

var terraform = document("terraform.core.oam.dev/v1beta2", "Configuration", "name: bucket-$n, namespace: shop", `spec: {hcl: ""}`)

// sourceShapes take values from other resources.
func sourceShapes() []shape {
	ownSettings := document("v1", "ConfigMap", "name: s$n, namespace: shop, labels: {tier: t$n}", "data: {tier: t$n}")
	return []shape{
		{"shared-configmap", "$n checksums of one ConfigMap with as many keys", 1000, func(n int) job {
			return changes(n, checksumRule, settings(n)+each(n, usingSettings)).verifiedBy(prints(n, "sum: "))
		}},
		{"shared-keys", "the same, where each pod uses one key", 1000, func(n int) job {
			pod := smallDeployment + "        env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: key-$n}}}]\n"
			return changes(n, checksumRule, settings(n)+each(n, pod)).verifiedBy(prints(n, "sum: "))
		}},
		{"shared-field", "the same, with a `field` of it", 1000, func(n int) job {
			config := "  - labels: {tier: {field: data.key-0, from: {kind: ConfigMap, name: settings}}}\n"
			return changes(n, config, settings(n)+each(n, smallDeployment)).verifiedBy(prints(n, "tier: value"))
		}},
		{"many-references", "one pod that uses $n ConfigMaps", 1000, func(n int) job {
			pod := first(smallDeployment) + "        envFrom:\n" + each(n, "        - configMapRef: {name: s$n}\n")
			return changes(1, checksumRule, each(n, ownSettings)+pod).verifiedBy(prints(1, "sum: "))
		}},
		{"many-sources", "$n rules, each with its own `from`", 500, func(n int) job {
			config := each(n, "  - {selectors: [{name: w$n}], propagate: [{from: {kind: ConfigMap, name: s$n}, labels: [tier]}]}\n")
			return changes(n, config, each(n, ownSettings+smallDeployment)).verifiedBy(prints(3*n, "tier: t"))
		}},
		{"labelled-sources", "the same, where `from` has a label selector", 300, func(n int) job {
			config := each(n, "  - {selectors: [{name: w$n}], propagate: [{from: {kind: ConfigMap, labelSelector: tier=t$n}, labels: [tier]}]}\n")
			return changes(n, config, each(n, ownSettings+smallDeployment)).verifiedBy(prints(3*n, "tier: t"))
		}},
		{"namespace-sources", "$n rules that each copy from their own Namespace", 300, func(n int) job {
			config := each(n, "  - {selectors: [{namespace: n$n}], propagate: [{from: {kind: Namespace}, labels: [tenant]}]}\n")
			return changes(n, config, each(n, tenantNamespace+tenantDeployment)).verifiedBy(prints(2*n, "tenant: t"))
		}},
		{"owners", "$n workloads that copy from their owners", 500, func(n int) job {
			owned := withMetadata(smallDeployment, "ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: s$n}]")
			return changes(n, "  - propagate: [{from: {kind: ConfigMap}, labels: [tier]}]\n", each(n, ownSettings+owned)).verifiedBy(prints(3*n, "tier: t"))
		}},
		{"missing-sources", "$n pods whose ConfigMap is missing", 1000, func(n int) job {
			return changes(n, checksumRule, each(n, ownSettings+smallDeployment+"        envFrom: [{configMapRef: {name: gone-$n}}]\n"))
		}},
	}
}
