package known

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/phrase"
)

const prometheusExample = "istio/istio samples/addons/prometheus.yaml"

var (
	prometheusScrape = annotation("prometheus.io/scrape")

	// Prometheus has no keys of its own. These are a convention that scrape configs follow. They see a key
	// with each punctuation mark turned into _, so prometheus.io.scrape works too.
	prometheus = Reader{Name: "the usual Prometheus scrape config", ignoresPunctuation: true}
)

var prometheusRows = []Row{
	{Key: prometheusScrape, Reader: prometheus, On: OnPod, Values: trueOrFalse, Otherwise: "skips the pod", Source: prometheusExample},
	{Key: annotation("prometheus.io/port"), Reader: prometheus, On: OnPod, Values: port, crossCheck: scrapesServicePort, Source: prometheusExample},
	{Key: annotation("prometheus.io/path"), Reader: prometheus, On: OnPod, Source: prometheusExample},
	{Key: annotation("prometheus.io/scheme"), Reader: prometheus, On: OnPod, Values: oneOf("http", "https"), Source: prometheusExample},
}

// scrapesServicePort finds a scrape port that a Service maps to another port of the pod. A port that is merely
// not declared is no problem, since containers need not declare theirs.
func scrapesServicePort(pod Pod, key meta.Key, scraped string) (Problem, bool) {
	if pod.Input == nil || len(pod.Containers) == 0 || pod.value(prometheusScrape) != "true" {
		return Problem{}, false
	}
	declared := pod.spec().Ports
	if slices.ContainsFunc(declared, func(p ContainerPort) bool { return p.Number == scraped }) {
		return Problem{}, false
	}
	ports := pod.Input.ServicePorts()
	if slices.ContainsFunc(ports, func(p ServicePort) bool { return p.Target == scraped }) {
		return Problem{}, false
	}
	for _, p := range ports {
		if target, ok := targetNumber(p, declared); ok && p.Port == scraped {
			return ignored(key, fmt.Sprintf("is %s, which is a port of Service %s and of no container, but Prometheus connects to the pod; use %s",
				phrase.Quote(scraped), p.Service, phrase.Quote(target))), true
		}
	}
	return Problem{}, false
}

// targetNumber resolves a Service's target port, which may be the name of a container's port.
func targetNumber(p ServicePort, declared []ContainerPort) (string, bool) {
	if i := slices.IndexFunc(declared, func(c ContainerPort) bool { return c.Name == p.Target }); i >= 0 {
		return declared[i].Number, true
	}
	return p.Target, port.accept(Pod{}, p.Target)
}
