package known

import (
	"strings"

	"github.com/ryanuber/go-glob"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Row is what is known of one key. Its texts are plain phrases, because both messages and the manual use them.
type Row struct {
	// Key may have one * in its name, which stands for any text.
	Key    meta.Key
	Reader Reader
	// On is the objects on which the reader looks for the key.
	On Objects
	// OnWorkloads is set if the key also has a use in a workload's own metadata.
	OnWorkloads bool
	// Webhook is set on labels that tell a mutating webhook what to inject.
	Webhook bool

	Values Values
	// Expands is set if the reader, or a shell that it starts, fills in ${X} or $(X) in the value.
	Expands bool
	// Refused is set if a bad value keeps the pod from being created.
	Refused bool
	// RefusedIf says when a pod is refused even with a good value.
	RefusedIf string
	// Otherwise is what the reader does with a bad value that it neither refuses nor simply ignores.
	Otherwise string

	// Reserved is set if the reader writes the key, so that users should not.
	Reserved bool
	// Allowed is a value that users may give a reserved key all the same.
	Allowed string
	// OnlyOnJobs is set if the key is reserved only on the template of a Job without manualSelector.
	OnlyOnJobs bool

	// RetiredIn is the release since which the key has no effect.
	RetiredIn string
	// Deprecated keys still work, so they are not reported.
	Deprecated bool

	// Source is the repository and the file in which all this can be read.
	Source string

	// instead is what replaces a retired or deprecated key.
	instead string
	// container reports whether the text that the * stands for may be a container of the pod. If nil, any text will do.
	container func(Pod, string) bool
	// crossCheck compares a well-formed value with the pod's spec or with other objects. It may be nil.
	crossCheck func(pod Pod, key meta.Key, value string) (Problem, bool)
}

// Remedy is what to do about a problem in the key.
func (r *Row) Remedy() string {
	switch {
	case r.Reserved:
		return "leave it to " + r.Reader.Name
	case r.instead != "":
		return "use " + r.instead + " instead"
	case r.On&OnPod == 0:
		return "set it in the " + r.Key.Map.String() + " of the " + r.On.String()
	case r.Values.restricted():
		return "use " + r.Values.String()
	default:
		return "set it in the " + r.Key.Map.String() + " of the pod template"
	}
}

// wildcard returns the text that the * stands for in a name that matches the row.
func (r *Row) wildcard(name string) string {
	prefix, suffix, _ := strings.Cut(r.Key.Name, glob.GLOB)
	return strings.TrimSuffix(strings.TrimPrefix(name, prefix), suffix)
}

// Reader is a program that acts on keys.
type Reader struct {
	// Name is how a sentence names it, such as "the Job controller".
	Name string
	// skips reports whether it leaves a pod alone, and so cannot refuse it. If nil, it acts on every pod.
	skips func(Pod) bool
	// ignoresPunctuation is set if it takes a key with any punctuation for the same key.
	ignoresPunctuation bool
}

func (r Reader) actsOn(pod Pod) bool { return r.skips == nil || !r.skips(pod) }

// Objects is a set of kinds of object.
type Objects uint8

// The objects on which readers look for keys.
const (
	OnPod Objects = 1 << iota
	OnNamespace
	OnServiceAccount
)

// String lists the kinds, as in "Pod or Namespace".
func (o Objects) String() string {
	var kinds []string
	for i, kind := range []string{"Pod", "Namespace", "ServiceAccount"} {
		if o&(1<<i) != 0 {
			kinds = append(kinds, kind)
		}
	}
	return alternatives(kinds)
}

func label(name string) meta.Key      { return meta.Key{Map: meta.Labels, Name: name} }
func annotation(name string) meta.Key { return meta.Key{Map: meta.Annotations, Name: name} }
