package main

import "strings"

// The texts here are for each, which fills in $n.

// smallDeployment is about the least that a cluster accepts. Fields of the pod spec can be appended, indented by six.
const smallDeployment = `---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: w$n
  namespace: shop
spec:
  selector:
    matchLabels:
      app: w$n
  template:
    metadata:
      labels:
        app: w$n
    spec:
      containers:
      - name: main
        image: web:1
`

// usingSettings takes its environment from the ConfigMap that settings makes.
const usingSettings = smallDeployment + "        envFrom: [{configMapRef: {name: settings}}]\n"

func settings(keys int) string {
	return document("v1", "ConfigMap", "name: settings, namespace: shop", "data:\n"+each(keys, "  key-$n: value\n"))
}

// tenantDeployment has a namespace of its own.
var tenantDeployment = strings.Replace(smallDeployment, "namespace: shop", "namespace: n$n", 1)

const tenantNamespace = "---\n{apiVersion: v1, kind: Namespace, metadata: {name: n$n, labels: {tenant: t$n}}}\n"

// smallItem and smallJSON are smallDeployment as an item of a List, and on one line.
var (
	smallItem = item(strings.TrimPrefix(smallDeployment, "---\n"))
	smallJSON = strings.Join(strings.Fields(toJSON(smallDeployment)), "")
)

const listHead = "apiVersion: v1\nkind: List\nitems:\n"

func jsonList(n int) string {
	return `{"apiVersion":"v1","kind":"List","items":[` + strings.TrimSuffix(each(n, smallJSON+","), ",") + "]}"
}

// document is a resource whose name and other fields are written in flow style.
func document(apiVersion, kind, metadata, fields string) string {
	return "---\napiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata: {" + metadata + "}\n" + fields + "\n"
}

// withMetadata adds a field to the metadata of a small Deployment.
func withMetadata(deployment, field string) string {
	return strings.Replace(deployment, "metadata:\n", "metadata:\n  "+field+"\n", 1)
}

// withPodMetadata adds lines, indented by six or more, after the pod labels of a small Deployment.
func withPodMetadata(deployment, lines string) string {
	return strings.Replace(deployment, "    spec:\n", lines+"    spec:\n", 1)
}

const helmRelease = `---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: release-$n
  namespace: team-$n
spec:
  interval: 10m
  chart:
    spec:
      chart: storefront
      version: 2.14.x
      sourceRef:
        kind: HelmRepository
        name: retail
  install:
    remediation:
      retries: 3
  values:
    replicaCount: 2
    ingress:
      enabled: true
      hosts:
      - host: shop-$n.example.com
    resources:
      requests:
        cpu: 150m
        memory: 96Mi
`
