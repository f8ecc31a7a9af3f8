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

// configuredFleet gives each Deployment a ConfigMap of its own, and a Secret that it shares with its shop.
func configuredFleet(n int) []resource {
	var resources []resource
	for _, namespace := range namespaces(n) {
		resources = append(resources, resource{"v1", "Secret", "database", namespace.name, "", "stringData:\n  user: " + namespace.name + "\n  url: postgres://db:5432/shop\n"})
		for _, r := range shop(namespace.name, "") {
			if r.kind == "Deployment" {
				r.body += fmt.Sprintf(references, r.name)
				resources = append(resources, resource{"v1", "ConfigMap", r.name, r.namespace, "", "data:\n" + each(8, "  SETTING_$n: "+r.name+"-$n\n")})
			}
			resources = append(resources, r)
		}
	}
	return resources
}

// references continues deploymentBody.
const references = `        envFrom:
        - configMapRef:
            name: %s
      volumes:
      - name: database
        secret:
          secretName: database
`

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
