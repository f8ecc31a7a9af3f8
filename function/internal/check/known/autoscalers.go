package known

import "time"

var karpenter = Reader{Name: "Karpenter"}

var autoscalerRows = []Row{
	{Key: annotation("cluster-autoscaler.kubernetes.io/safe-to-evict"), Reader: Reader{Name: "the cluster autoscaler"}, On: OnPod,
		Values: oneOf("true", "false", "on-completion"), Source: "kubernetes/autoscaler cluster-autoscaler/FAQ.md and pull request 9355"},
	{Key: annotation("karpenter.sh/do-not-disrupt"), Reader: karpenter, On: OnPod,
		Values:    Values{text: `"true", "false" or a positive duration such as "30m"`, valid: isDisruptionGuard},
		Otherwise: "may still evict the pod", Source: "kubernetes-sigs/karpenter pkg/utils/pod/scheduling.go"},
	{Key: annotation("karpenter.sh/do-not-evict"), Reader: karpenter, On: OnPod,
		RetiredIn: "Karpenter 1.0", instead: `the annotation "karpenter.sh/do-not-disrupt"`, Source: "kubernetes-sigs/karpenter designs/v1-api.md"},
}

// isDisruptionGuard accepts "false", which Karpenter does not know, because ignoring it does what was meant.
func isDisruptionGuard(_ Pod, value string) bool {
	if value == "true" || value == "false" {
		return true
	}
	period, err := time.ParseDuration(value)
	return err == nil && period > 0
}
