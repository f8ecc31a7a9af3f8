package meta

import "slices"

// Bookkeeping holds the keys in which hosts and deploy tools track a resource. A final * stands for any text.
var Bookkeeping = []string{
	"config.kubernetes.io/*",
	"config.k8s.io/*",
	"internal.config.kubernetes.io/*",
	"internal.config.k8s.io/*",
	"kustomize.config.kubernetes.io/*",
	"kustomize.config.k8s.io/*",
	"internal.kpt.dev/*",
	"postrenderer.helm.sh/*",
	"deployment.kubernetes.io/*",
	"kubectl.kubernetes.io/last-applied-configuration",
	"kapp.k14s.io/original*",
	"kapp.k14s.io/identity",
	"argocd.argoproj.io/tracking-id",
}

// IsBookkeeping reports whether a key describes one resource to a tool, and so must not spread to pods.
func IsBookkeeping(key string) bool {
	return slices.ContainsFunc(Bookkeeping, func(entry string) bool { return Match(entry, key) })
}
