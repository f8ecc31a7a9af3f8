package config

import (
	"reflect"

	"podmeta.dev/podmeta/function/finding"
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

// choices holds the values of each type that has a closed set. The decoder and the schema both go by it.
var choices = map[reflect.Type][]string{
	reflect.TypeFor[Mode]():             names(Inject, Check),
	reflect.TypeFor[OnConflict]():       names(Overwrite, Keep, Fail),
	reflect.TypeFor[Lifecycle]():        names(Batch, Service),
	reflect.TypeFor[PolicyVersion]():    names(V1, V1Beta1),
	reflect.TypeFor[finding.Severity](): names(finding.Severities...),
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
