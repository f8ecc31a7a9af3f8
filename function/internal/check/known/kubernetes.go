package known

import (
	"math"
	"strings"
)

const (
	coreValidation  = "kubernetes/kubernetes pkg/apis/core/validation/validation.go"
	podWarnings     = "kubernetes/kubernetes pkg/api/pod/warnings.go"
	jobValidation   = "kubernetes/kubernetes pkg/apis/batch/validation/validation.go"
	indexedJobs     = "kubernetes/kubernetes pkg/controller/job/indexed_job_utils.go"
	statefulSetPods = "kubernetes/kubernetes pkg/controller/statefulset/stateful_set_utils.go"
	daemonSetPods   = "kubernetes/kubernetes pkg/controller/daemon/util/daemonset_util.go"
	topologyLabels  = "kubernetes/kubernetes plugin/pkg/admission/podtopologylabels"
)

var (
	kubernetes            = Reader{Name: "Kubernetes"}
	apiServer             = Reader{Name: "the API server"}
	jobController         = Reader{Name: "the Job controller"}
	statefulSetController = Reader{Name: "the StatefulSet controller"}

	deletionCost = Values{Numeric: true, text: "a 32-bit whole number with no plus sign or leading zero", valid: isDeletionCost}
)

var kubernetesRows = []Row{
	{Key: label("pod-template-hash"), Reader: Reader{Name: "the Deployment controller"}, On: OnPod, Reserved: true,
		Source: "kubernetes/api apps/v1/types.go"},
	{Key: label("controller-revision-hash"), Reader: Reader{Name: "the StatefulSet or DaemonSet controller"}, On: OnPod, Reserved: true,
		Source: statefulSetPods},
	{Key: label("pod-template-generation"), Reader: Reader{Name: "the DaemonSet controller"}, On: OnPod, Reserved: true, Source: daemonSetPods},
	{Key: label("statefulset.kubernetes.io/pod-name"), Reader: statefulSetController, On: OnPod, Reserved: true, Source: statefulSetPods},
	{Key: label("apps.kubernetes.io/pod-index"), Reader: statefulSetController, On: OnPod, Reserved: true, Source: statefulSetPods},
	{Key: label("job-name"), Reader: jobController, On: OnPod, Reserved: true, OnlyOnJobs: true, Source: jobValidation},
	{Key: label("controller-uid"), Reader: jobController, On: OnPod, Reserved: true, OnlyOnJobs: true, Source: jobValidation},
	{Key: label("batch.kubernetes.io/job-name"), Reader: jobController, On: OnPod, Reserved: true, OnlyOnJobs: true, Source: jobValidation},
	{Key: label("batch.kubernetes.io/controller-uid"), Reader: jobController, On: OnPod, Reserved: true, OnlyOnJobs: true, Source: jobValidation},
	{Key: label("batch.kubernetes.io/job-completion-index"), Reader: jobController, On: OnPod, Reserved: true, Source: indexedJobs},
	{Key: annotation("batch.kubernetes.io/job-completion-index"), Reader: jobController, On: OnPod, Reserved: true, Source: indexedJobs},
	{Key: annotation("batch.kubernetes.io/job-index-failure-count"), Reader: jobController, On: OnPod, Reserved: true, Source: indexedJobs},
	{Key: annotation("batch.kubernetes.io/job-index-ignored-failure-count"), Reader: jobController, On: OnPod, Reserved: true, Source: indexedJobs},
	// Since 1.35 these are copied from the node when the pod is bound to it.
	{Key: label("topology.kubernetes.io/zone"), Reader: apiServer, On: OnPod, Reserved: true, Source: topologyLabels},
	{Key: label("topology.kubernetes.io/region"), Reader: apiServer, On: OnPod, Reserved: true, Source: topologyLabels},
	{Key: annotation("kubernetes.io/config.mirror"), Reader: Reader{Name: "the kubelet"}, On: OnPod, Reserved: true, Source: coreValidation},

	{Key: annotation("controller.kubernetes.io/pod-deletion-cost"), Reader: kubernetes, On: OnPod,
		Values: deletionCost, Refused: true, Source: "kubernetes/kubernetes pkg/apis/core/helper/helpers.go"},
	{Key: annotation("kubectl.kubernetes.io/default-container"), Reader: Reader{Name: "kubectl"}, On: OnPod,
		Values: containerName, Source: "kubernetes/kubectl pkg/cmd/util/podcmd"},
	{Key: annotation("scheduler.alpha.kubernetes.io/tolerations"), Reader: apiServer, On: OnPod,
		Values: optional(tolerations), Refused: true, Source: coreValidation},

	{Key: annotation("scheduler.alpha.kubernetes.io/critical-pod"), Reader: kubernetes, On: OnPod,
		RetiredIn: "Kubernetes 1.16", instead: "priorityClassName", Source: podWarnings},
	{Key: annotation("security.alpha.kubernetes.io/sysctls"), Reader: kubernetes, On: OnPod,
		RetiredIn: "Kubernetes 1.11", instead: "securityContext.sysctls", Source: podWarnings},
	{Key: annotation("security.alpha.kubernetes.io/unsafe-sysctls"), Reader: kubernetes, On: OnPod,
		RetiredIn: "Kubernetes 1.11", instead: "securityContext.sysctls", Source: podWarnings},
}

func isDeletionCost(pod Pod, value string) bool {
	padded := strings.HasPrefix(value, "+") || strings.HasPrefix(value, "0") && value != "0"
	return !padded && between(math.MinInt32, math.MaxInt32)(pod, value)
}
