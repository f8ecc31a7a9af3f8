package known

import (
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

// The API server's own validation of tolerations is in no library.
var tolerations = Values{text: "a JSON list of valid tolerations", valid: areTolerations}

type toleration struct {
	Key, Operator, Value, Effect string
	TolerationSeconds            *int64
}

func areTolerations(_ Pod, value string) bool {
	var list []toleration
	return json.Unmarshal([]byte(value), &list) == nil && !slices.ContainsFunc(list, toleration.isRefused)
}

func (t toleration) isRefused() bool {
	if t.Key == "" && t.Operator != "Exists" || t.Key != "" && len(content.IsLabelKey(t.Key)) > 0 ||
		t.TolerationSeconds != nil && t.Effect != "NoExecute" ||
		!slices.Contains([]string{"", "NoSchedule", "PreferNoSchedule", "NoExecute"}, t.Effect) {
		return true
	}
	switch t.Operator {
	case "", "Equal":
		return len(content.IsLabelValue(t.Value)) > 0
	case "Exists":
		return t.Value != ""
	default:
		// Newer servers have these two behind a feature gate.
		return t.Operator != "Lt" && t.Operator != "Gt"
	}
}
