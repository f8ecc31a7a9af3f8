package known

import (
	"strings"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Row is what is known of one key. Its texts are plain phrases, which fit messages and the manual alike.
type Row struct {
	// Key may have one * in its name, after the slash, which stands for any text.
	Key    meta.Key
	Reader Reader
	// On is where the reader looks for the key in this map.
	On Objects

	Values Values
	// Refused means that a bad value keeps the pod from being created.
	Refused bool
	// Otherwise is what the reader does with a bad value that it neither refuses nor simply ignores.
	Otherwise string

	// Owned keys are written by the reader, and by nobody else.
	Owned bool
	// RetiredIn is the release since which the key has no effect.
	RetiredIn string
	// Deprecated keys still work, so they are no fault.
	Deprecated bool
	// OnWorkloads keys have a use on a workload's own metadata too.
	OnWorkloads bool

	// Source is the repository and the file in which all this can be read.
	Source string

	// instead is what replaces a retired or deprecated key.
	instead string
	// container reports whether the text under the * may be a container of the pod. Nil accepts any text.
	container func(Pod, string) bool
}

// Remedy is what to do about a fault in the key.
func (r *Row) Remedy() string {
	switch {
	case r.Owned:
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

// match reports whether a key's name is this row's, and gives the text under the *.
func (r *Row) match(name string) (wild string, ok bool) {
	prefix, suffix, found := strings.Cut(r.Key.Name, "*")
	if !found {
		return "", name == prefix
	}
	if wild, ok = strings.CutPrefix(name, prefix); !ok {
		return "", false
	}
	return strings.CutSuffix(wild, suffix)
}

// Reader is a program that acts on keys.
type Reader struct {
	// Name is how a sentence names it, such as "the Job controller".
	Name string
	// skips reports whether it is certain to leave a pod alone, and so cannot refuse it. Nil is never.
	skips func(Pod) bool
}

func (r Reader) sees(pod Pod) bool { return r.skips == nil || !r.skips(pod) }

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
