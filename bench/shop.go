package main

import (
	"fmt"
	"strings"
)

var services = []string{
	"storefront", "catalog", "cart", "checkout", "payments", "shipping", "mailer", "pricing", "search", "reviews", "stock", "cache",
}

// shop is an application of 35 resources, 12 of them Deployments. The suffix sets its names apart from another shop's.
func shop(namespace, suffix string) []resource {
	var resources []resource
	for i, service := range services {
		name := service + suffix
		resources = append(resources, deployment(name, namespace, i),
			resource{"v1", "Service", name, namespace, "app: " + name, fmt.Sprintf(serviceBody, name)})
		if i < len(services)-1 {
			resources = append(resources, resource{"v1", "ServiceAccount", name, namespace, "tier: backend", ""})
		}
	}
	return resources
}

// deployment varies in size with n.
func deployment(name, namespace string, n int) resource {
	var env strings.Builder
	for _, peer := range services[:n%5] {
		fmt.Fprintf(&env, "        - name: %s_ADDRESS\n          value: %s:8080\n", strings.ToUpper(peer), peer)
	}
	return resource{"apps/v1", "Deployment", name, namespace, "app: " + name, fmt.Sprintf(deploymentBody, name, env.String())}
}

// fleet is a shop in each of n namespaces.
func fleet(n int) []resource {
	var resources []resource
	for _, namespace := range namespaces(n) {
		resources = append(resources, shop(namespace.name, "")...)
	}
	return resources
}

func namespaces(n int) []resource {
	resources := make([]resource, n)
	for i := range resources {
		resources[i] = resource{"v1", "Namespace", fmt.Sprintf("team-%d", i), "", fmt.Sprintf("example.com/cost-center: cc-%d", i), ""}
	}
	return resources
}

// crowd is n shops in one namespace, whose Services also select on a label that all the pods share.
func crowd(n int) []resource {
	track := strings.NewReplacer(
		"      labels:\n", "      labels:\n        track: stable\n",
		"  selector:\n    app:", "  selector:\n    track: stable\n    app:")
	var resources []resource
	for i := range n {
		for _, r := range shop("shared", fmt.Sprintf("-%d", i)) {
			r.body = track.Replace(r.body)
			resources = append(resources, r)
		}
	}
	return resources
}

// manyKeys is one Deployment whose template has n labels.
func manyKeys(n int) []resource {
	const key = "      labels:\n"
	labels := []byte(key)
	for i := range n {
		labels = fmt.Appendf(labels, "        example.com/key-%d: value-%[1]d\n", i)
	}
	r := deployment("wide", "shared", 0)
	r.body = strings.Replace(r.body, key, string(labels), 1)
	return []resource{r}
}

const serviceBody = `spec:
  type: ClusterIP
  selector:
    app: %s
  ports:
  - name: http
    port: 8080
    targetPort: 8080
`

const deploymentBody = `spec:
  selector:
    matchLabels:
      app: %[1]s
  template:
    metadata:
      labels:
        app: %[1]s
    spec:
      serviceAccountName: %[1]s
      terminationGracePeriodSeconds: 10
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
      containers:
      - name: main
        image: registry.example.com/retail/online-shop/services/%[1]s:v2.14.3
        ports:
        - containerPort: 8080
        env:
        - name: LISTEN_PORT
          value: '8080'
%[2]s        resources:
          requests:
            cpu: 150m
            memory: 96Mi
          limits:
            cpu: 500m
            memory: 256Mi
        readinessProbe:
          periodSeconds: 5
          grpc:
            port: 8080
        livenessProbe:
          periodSeconds: 15
          grpc:
            port: 8080
        securityContext:
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
`
