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

// hostMarks are the keys that a host adds to each resource that it sends.
var hostMarks = []string{
	"internal.config.kubernetes.io/*",
	"internal.config.k8s.io/*",
	"config.kubernetes.io/path",
	"config.kubernetes.io/index",
	"config.kubernetes.io/origin",
	"config.k8s.io/id",
	"kustomize.config.k8s.io/id",
	"internal.kpt.dev/*",
	"postrenderer.helm.sh/*",
}

// IsHostMark reports whether a host has added a key. People type some other bookkeeping keys themselves.
func IsHostMark(key string) bool {
	return slices.ContainsFunc(hostMarks, func(entry string) bool { return Match(entry, key) })
}
