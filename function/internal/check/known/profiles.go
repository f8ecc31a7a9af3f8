package known

import (
	"fmt"
	"path"
	"strings"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/phrase"
)

// The annotations that set AppArmor and seccomp profiles before securityContext had fields for them.
const (
	appArmorPrefix = "container.apparmor.security.beta.kubernetes.io/"
	seccompPrefix  = "container.seccomp.security.alpha.kubernetes.io/"
	seccompForPod  = "seccomp.security.alpha.kubernetes.io/pod"
)

const (
	runtimeDefault = "runtime/default"
	// dockerDefault is an older name for runtimeDefault, which only seccomp has.
	dockerDefault = "docker/default"
	unconfined    = "unconfined"
	localhost     = "localhost/"
)

var (
	seccompProfile  = Values{text: `"runtime/default", "unconfined" or "localhost/" and a relative path`, valid: isSeccompProfile}
	appArmorProfile = Values{text: `"runtime/default", "unconfined" or "localhost/" and a name`, valid: isAppArmorProfile, orEmpty: true}
)

var profileRows = []Row{
	{Key: annotation(appArmorPrefix + "*"), Reader: apiServer, On: OnPod, Values: appArmorProfile, container: Pod.hasWhenValidated,
		crossCheck: contradictsProfile, Refused: true, RefusedIf: profileRisk(appArmorPrefix),
		Deprecated: true, instead: "securityContext.appArmorProfile", Source: coreValidation},
	{Key: annotation(seccompForPod), Reader: apiServer, On: OnPod, Values: seccompProfile,
		crossCheck: contradictsProfile, Refused: true, RefusedIf: profileRisk(seccompForPod),
		RetiredIn: "Kubernetes 1.27", instead: "securityContext.seccompProfile", Source: podWarnings},
	{Key: annotation(seccompPrefix + "*"), Reader: apiServer, On: OnPod, Values: seccompProfile,
		crossCheck: contradictsProfile, Refused: true, RefusedIf: profileRisk(seccompPrefix),
		RetiredIn: "Kubernetes 1.27", instead: "the container's securityContext.seccompProfile", Source: podWarnings},
}

// profileRisk says when the API server refuses a pod although the annotation's value is well-formed.
func profileRisk(name string) string {
	if strings.HasPrefix(name, appArmorPrefix) {
		return "it lacks that container or its securityContext has another profile"
	}
	return "its securityContext has another profile"
}

// Profile is the appArmorProfile or seccompProfile of a securityContext. It is zero if there is none.
type Profile struct {
	Type, LocalhostProfile string
}

// Profiles are those of one securityContext.
type Profiles struct {
	AppArmor, Seccomp Profile
}

// annotationValue is the profile as an annotation would spell it, or "" if there is none.
func (p Profile) annotationValue() string {
	switch p.Type {
	case "RuntimeDefault":
		return runtimeDefault
	case "Unconfined":
		return unconfined
	case "Localhost":
		return localhost + p.LocalhostProfile
	}
	return ""
}

// profileFor returns the profile with which the API server compares an annotation.
func profileFor(pod Pod, name, value string) Profile {
	spec := pod.spec()
	if container, ok := strings.CutPrefix(name, seccompPrefix); ok {
		return spec.ContainerProfiles[container].Seccomp
	}
	if name == seccompForPod {
		return spec.Profiles.Seccomp
	}
	// On a Pod, but not on a template, the API server first copies the annotation to a container that has no profile.
	own := spec.ContainerProfiles[strings.TrimPrefix(name, appArmorPrefix)].AppArmor
	if own.Type == "" && (pod.IsTemplate || value == "") {
		return spec.Profiles.AppArmor
	}
	return own
}

// contradictsProfile finds an AppArmor or seccomp annotation that disagrees with the securityContext, or may do so
// on pods that podmeta cannot see.
func contradictsProfile(pod Pod, key meta.Key, value string) (Problem, bool) {
	if pod.ByPolicy && len(pod.Containers) == 0 {
		return refused(key, "would be set by an admission policy, and the API server refuses the pod, whatever the policy's failurePolicy, if "+
			profileRisk(key.Name)+"; set the profile in a securityContext instead"), true
	}
	field := profileFor(pod, key.Name, value).annotationValue()
	if field == "" || field == value || field == runtimeDefault && value == dockerDefault {
		return Problem{}, false
	}
	return refused(key, fmt.Sprintf(
		"is %s, but the securityContext has the profile %s, so the API server would refuse the pod; remove the annotation",
		phrase.Quote(value), phrase.Quote(field))), true
}

func isAppArmorProfile(_ Pod, value string) bool {
	return value == runtimeDefault || value == unconfined || strings.HasPrefix(value, localhost)
}

func isSeccompProfile(_ Pod, value string) bool {
	if file, ok := strings.CutPrefix(value, localhost); ok {
		return !path.IsAbs(file) && !strings.Contains("/"+file+"/", "/../")
	}
	return value == runtimeDefault || value == dockerDefault || value == unconfined
}
