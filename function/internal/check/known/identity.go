package known

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// AzureClientID is the annotation that gives a ServiceAccount an Azure identity.
const AzureClientID = "azure.workload.identity/client-id"

const (
	azureWebhook = "Azure/azure-workload-identity pkg/webhook/webhook.go"
	eksHandler   = "aws/amazon-eks-pod-identity-webhook pkg/handler/handler.go"
	eksKeys      = "aws/amazon-eks-pod-identity-webhook pkg/annotations.go"
)

var (
	azureUse         = label("azure.workload.identity/use")
	azureInjectProxy = annotation("azure.workload.identity/inject-proxy-sidecar")

	azure      = Reader{Name: "Azure's identity webhook", skips: azureSkips}
	azureProxy = Reader{Name: azure.Name, skips: azureSkipsProxy}
	eks        = Reader{Name: "the EKS identity webhook"}
)

var azureRows = []Row{
	{Key: azureUse, Reader: azure, On: OnPod, Values: trueOrFalse, Otherwise: "skips the pod", Webhook: true,
		Source: "Azure/azure-workload-identity deploy/azure-wi-webhook.yaml"},
	{Key: annotation(AzureClientID), Reader: azure, On: OnServiceAccount, Source: azureWebhook},
	{Key: annotation("azure.workload.identity/tenant-id"), Reader: azure, On: OnServiceAccount, Source: azureWebhook},
	{Key: annotation("azure.workload.identity/service-account-token-expiration"), Reader: azure, On: OnPod | OnServiceAccount,
		Values:  Values{Numeric: true, text: "a number of seconds from 3600 to 86400", valid: between(3600, 86400), orEmpty: true},
		Refused: true, Source: azureWebhook},
	{Key: annotation("azure.workload.identity/skip-containers"), Reader: azure, On: OnPod,
		Values:    Values{text: "names of the pod's containers between semicolons", valid: listOf(";", isPaddedContainer)},
		Otherwise: "may give the token to a container that should not have it", Source: azureWebhook},
	{Key: azureInjectProxy, Reader: azure, On: OnPod,
		Values:    Values{text: `"true", or no such key to go without`, valid: func(_ Pod, value string) bool { return !readsAsOff(value) }},
		Otherwise: "injects the proxy all the same", RefusedIf: "it is on the host network", Source: azureWebhook},
	{Key: annotation("azure.workload.identity/proxy-sidecar-port"), Reader: azureProxy, On: OnPod, Values: port, Refused: true, Source: azureWebhook},
}

var eksRows = []Row{
	{Key: annotation("eks.amazonaws.com/role-arn"), Reader: eks, On: OnServiceAccount, Source: eksKeys},
	{Key: annotation("eks.amazonaws.com/audience"), Reader: eks, On: OnServiceAccount, Source: eksKeys},
	{Key: annotation("eks.amazonaws.com/sts-regional-endpoints"), Reader: eks, On: OnServiceAccount, Source: eksKeys},
	{Key: annotation("eks.amazonaws.com/token-expiration"), Reader: eks, On: OnPod | OnServiceAccount,
		Values:    Values{Numeric: true, text: "a number of seconds, at least 600", valid: between(600, math.MaxInt64)},
		Otherwise: "picks another lifetime", Source: eksHandler},
	{Key: annotation("eks.amazonaws.com/skip-containers"), Reader: eks, On: OnPod,
		Values:    Values{text: "names of the pod's containers between commas, with no spaces", valid: listOf(",", isListedContainer)},
		Otherwise: "may give the token to a container that should not have it", Source: eksHandler},
}

// GKE's reader is not open source, so the source is a program of Google's that writes the key.
var gkeRows = []Row{
	{Key: annotation("iam.gke.io/gcp-service-account"), Reader: Reader{Name: "GKE"}, On: OnServiceAccount,
		Source: "GoogleContainerTools/config-sync pkg/reconcilermanager/controllers/constants.go"},
}

func azureSkips(pod Pod) bool { return pod.value(azureUse) != "true" }

// azureSkipsProxy does not look at the value, because the webhook does not.
func azureSkipsProxy(pod Pod) bool { return azureSkips(pod) || !pod.has(azureInjectProxy) }

// azureIdentityUnused finds a pod whose ServiceAccount has an identity, but which gets no token for it.
// If the pod or its workload has the key in any form, that is either a choice or reported already.
func azureIdentityUnused(pod Pod) (Problem, bool) {
	if pod.Input == nil || hasName(pod.Meta, azureUse.Name) || hasName(pod.Workload, azureUse.Name) {
		return Problem{}, false
	}
	account, ok := pod.Input.AzureServiceAccount()
	if !ok || slices.ContainsFunc(pod.spec().Volumes, getsAzureToken) {
		return Problem{}, false
	}
	return misplaced(azureUse, fmt.Sprintf(
		`is missing, so these pods get no token for the Azure identity of their ServiceAccount %s; set it to "true" on the pods, or to "false" if they need none`,
		account)), true
}

// getsAzureToken reports whether a volume may use the identity without the webhook. A CSI driver asks for a token itself.
func getsAzureToken(v Volume) bool {
	return v.Driver != "" || slices.Contains(v.Audiences, "api://AzureADTokenExchange")
}

func azureProxyOnHostNetwork(pod Pod) (Problem, bool) {
	if !pod.HostNetwork || azureSkipsProxy(pod) {
		return Problem{}, false
	}
	return refused(azureInjectProxy,
		"asks for a proxy on the host network, so "+azure.Name+" would refuse the pod; remove the annotation or hostNetwork"), true
}

func isPaddedContainer(pod Pod, name string) bool {
	return isListedContainer(pod, strings.TrimSpace(name))
}
