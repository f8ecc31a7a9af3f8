package known

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/internal/phrase"
)

const (
	veleroVolumes = "vmware-tanzu/velero pkg/util/podvolume/pod_volume.go"
	veleroHooks   = "vmware-tanzu/velero internal/hook/item_hook_handler.go"
)

var (
	veleroIncludes = annotation("backup.velero.io/backup-volumes")
	veleroExcludes = annotation("backup.velero.io/backup-volumes-excludes")

	velero = Reader{Name: "Velero"}

	volumeNames = Values{text: "names of the pod's volumes between commas, with no spaces", valid: listOf(",", isVolumeName)}
	duration    = Values{text: `a duration such as "30s"`, valid: isDuration, orEmpty: true}
	errorMode   = optional(oneOf("Continue", "Fail"))
)

var veleroRows = slices.Concat(
	[]Row{
		{Key: veleroIncludes, Reader: velero, On: OnPod, Values: volumeNames,
			Otherwise: "skips a volume that is meant", crossCheck: unknownVolume, Source: veleroVolumes},
		{Key: veleroExcludes, Reader: velero, On: OnPod, Values: volumeNames,
			Otherwise: "backs up a volume that is meant to be left out", crossCheck: unknownVolume, Source: veleroVolumes},
		{Key: label("velero.io/exclude-from-backup"), Reader: velero, On: OnPod | OnNamespace, OnWorkloads: true, Values: trueOrFalse,
			Otherwise: "backs up the pod", Source: "vmware-tanzu/velero pkg/backup/item_backupper.go"},
	},
	veleroHook("pre.hook.backup.velero.io/", "timeout"),
	veleroHook("post.hook.backup.velero.io/", "timeout"),
	veleroHook("post.hook.restore.velero.io/", "exec-timeout"),
	[]Row{{Key: annotation("init.hook.restore.velero.io/command"), Reader: velero, On: OnPod, Expands: true, Source: veleroHooks}},
)

// veleroHook returns the keys of a hook that runs a command in one of the pod's containers.
func veleroHook(prefix, timeout string) []Row {
	return []Row{
		{Key: annotation(prefix + "command"), Reader: velero, On: OnPod, Expands: true, Source: veleroHooks},
		{Key: annotation(prefix + "container"), Reader: velero, On: OnPod, Values: containerName, Otherwise: "fails the hook", Source: veleroHooks},
		{Key: annotation(prefix + "on-error"), Reader: velero, On: OnPod, Values: errorMode, Source: veleroHooks},
		{Key: annotation(prefix + timeout), Reader: velero, On: OnPod, Values: duration, Source: veleroHooks},
	}
}

// unknownVolume finds a name in one of Velero's lists that is no volume's. Unless it is a claim's, that is reported only
// where it costs a backup, and where no operator may add the volume.
func unknownVolume(pod Pod, key meta.Key, list string) (Problem, bool) {
	spec := pod.spec()
	for name := range strings.SplitSeq(list, ",") {
		if name == "" || slices.ContainsFunc(spec.Volumes, func(v Volume) bool { return v.Name == name }) {
			continue
		}
		if i := slices.IndexFunc(spec.Volumes, func(v Volume) bool { return v.Claim == name }); i >= 0 {
			return ignored(key, fmt.Sprintf("names the claim %s, but Velero goes by the names of volumes and ignores it; use %s",
				phrase.Quote(name), phrase.Quote(spec.Volumes[i].Name))), true
		}
		if key == veleroIncludes && spec.Complete {
			return ignored(key, fmt.Sprintf("names %s, which is none of the pod's volumes, so Velero backs up nothing for it; %s",
				phrase.Quote(name), volumeAdvice(spec.Volumes))), true
		}
	}
	return Problem{}, false
}

func volumeAdvice(volumes []Volume) string {
	if len(volumes) == 0 {
		return "remove the annotation"
	}
	names := make([]string, len(volumes))
	for i, volume := range volumes {
		names[i] = phrase.Quote(volume.Name)
	}
	return "the pod has " + phrase.Few(names, len(names))
}

// isVolumeName also accepts what can only be a claim's name, since unknownVolume has better advice for that.
func isVolumeName(_ Pod, name string) bool { return name == "" || isObjectName(name) }

func isDuration(_ Pod, value string) bool {
	_, err := time.ParseDuration(value)
	return err == nil
}
