package host

// KustomizedLabels returns the keys of the labels that the kustomizations around the input put on pods. A build gives
// those other values than the files show.
func (h *Host) KustomizedLabels() map[string]bool {
	keys := map[string]bool{}
	for _, k := range h.listings.kustomizations {
		for key := range k.CommonLabels { //nolint:staticcheck // It is deprecated, and common.
			keys[key] = true
		}
		for _, labels := range k.Labels {
			for key := range labels.Pairs {
				keys[key] = keys[key] || labels.IncludeSelectors || labels.IncludeTemplates || len(labels.FieldSpecs) > 0
			}
		}
	}
	return keys
}
