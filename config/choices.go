package config

import (
	"reflect"
)

// Mode tells whether a run edits.
type Mode string

// The modes.
const (
	Inject Mode = "inject"
	Check  Mode = "check"
)

// OnConflict is what a rule does when a key has another value.
type OnConflict string

// The choices on a conflict.
const (
	Overwrite OnConflict = "overwrite"
	Keep      OnConflict = "keep"
	Fail      OnConflict = "fail"
)

// Lifecycle tells pods that run to completion from those that keep running.
type Lifecycle string

// The lifecycles.
const (
	Batch   Lifecycle = "batch"
	Service Lifecycle = "service"
)

// PolicyVersion is an API version of MutatingAdmissionPolicy.
type PolicyVersion string

// The policy versions.
const (
	V1      PolicyVersion = "v1"
	V1Beta1 PolicyVersion = "v1beta1"
)

// Scope tells which pods a rule holds for.
type Scope string

// The scopes: the pods that the manifests describe, or also every pod that the API server creates.
const (
	Manifests Scope = "manifests"
	Cluster   Scope = "cluster"
)

// ImagePart is a part of a container image's reference.
type ImagePart string

// The parts of an image: the last element of its repository, its tag, and the hex digits of its digest.
const (
	ImageName   ImagePart = "name"
	ImageTag    ImagePart = "tag"
	ImageDigest ImagePart = "digest"
)

// ChecksumKind is a kind whose data a checksum can cover.
type ChecksumKind string

// The kinds that hold data for pods.
const (
	ConfigMap ChecksumKind = "ConfigMap"
	Secret    ChecksumKind = "Secret"
)

// choices holds the values of each type that has a closed set. The decoder and the schema both go by it.
var choices = map[reflect.Type][]string{
	reflect.TypeFor[Mode]():           names(Inject, Check),
	reflect.TypeFor[OnConflict]():     names(Overwrite, Keep, Fail),
	reflect.TypeFor[Lifecycle]():      names(Batch, Service),
	reflect.TypeFor[PolicyVersion]():  names(V1, V1Beta1),
	reflect.TypeFor[Scope]():          names(Manifests, Cluster),
	reflect.TypeFor[ImagePart]():      names(ImageTag, ImageName, ImageDigest),
	reflect.TypeFor[ChecksumKind]():   names(ConfigMap, Secret),
	reflect.TypeFor[SelectorSyntax](): names(KubernetesSyntax, CiliumSyntax, ExpressionSyntax),
	reflect.TypeFor[Severity]():       names(Severities...),
}

// Choices lists the values that a type of this package allows.
func Choices[T ~string]() []string { return choices[reflect.TypeFor[T]()] }

func names[T ~string](values ...T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return texts
}
