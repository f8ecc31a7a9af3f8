package podselector

import (
	"podmeta.dev/podmeta/function/internal/workload"
)

// addReaders adds the selectors that read a label from a pod, whether they select the pod or one of its Services.
func (x *Index) addReaders(into *Affected, p *pod, key string) {
	removal := keyQuery(p, p.labels(), removesKey, key)
	for s := range x.selectorsOf(p, x.changes(), removal) {
		if !into.add(s) {
			return
		}
	}
	monitors := x.monitors()
	if len(monitors.filings) == 0 {
		return
	}
	for service := range x.selectorsOf(p, x.services(), removal) {
		// A monitor sees the Service's own labels where other selectors see a pod's.
		asPod := &pod{sets: p.sets}
		asPod.sets[podLabels] = labelsOf([]*workload.Resource{service.definition})
		if namespace := service.definition.Namespace; namespace != "" {
			asPod.sets[namespaceName] = named(namespace)
		}
		for s := range x.selectorsOf(p, monitors, keyQuery(asPod, asPod.labels(), removesKey, key)) {
			if !into.add(s) {
				return
			}
		}
	}
}

// fileMonitors files the selectors of Services that read a label which changes.
func (x *Index) fileMonitors() *matcher {
	m := &matcher{}
	for _, s := range x.selectors {
		if s.entry.ThroughServices {
			x.fileByKeys(m, s, removesKey, func(term) []string { return s.reads })
		}
	}
	return m
}
