//go:build e2e

package cluster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// kind is a built-in workload. In its body, TEMPLATE stands for the pod template.
type kind struct {
	apiVersion, name, body string
	// path leads to the pods' metadata.
	path string
}

const selecting = "spec: {selector: {matchLabels: {app: web}}, template: TEMPLATE}"

var (
	deployment            = kind{"apps/v1", "Deployment", selecting, "spec.template.metadata"}
	statefulSet           = kind{"apps/v1", "StatefulSet", selecting, "spec.template.metadata"}
	daemonSet             = kind{"apps/v1", "DaemonSet", selecting, "spec.template.metadata"}
	replicaSet            = kind{"apps/v1", "ReplicaSet", selecting, "spec.template.metadata"}
	replicationController = kind{"v1", "ReplicationController", "spec: {selector: {app: web}, template: TEMPLATE}", "spec.template.metadata"}
	job                   = kind{"batch/v1", "Job", "spec: {template: TEMPLATE}", "spec.template.metadata"}
	cronJob               = kind{"batch/v1", "CronJob", `spec: {schedule: "@daily", jobTemplate: {spec: {template: TEMPLATE}}}`, "spec.jobTemplate.spec.template.metadata"}
	podTemplate           = kind{"v1", "PodTemplate", "template: TEMPLATE", "template.metadata"}
	barePod               = kind{"v1", "Pod", "", "metadata"}
)

// manifest is a resource of this kind, named web, whose pods have the given metadata.
func (k kind) manifest(m metadata) string {
	if k == barePod {
		return pod("web", m, plainSpec)
	}
	spec := plainSpec
	if k.apiVersion == "batch/v1" {
		spec = "{restartPolicy: Never, " + spec[1:]
	}
	template := fmt.Sprintf("{metadata: {labels: %s, annotations: %s}, spec: %s}", flow(m.Labels), flow(m.Annotations), spec)
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: web}\n%s\n", k.apiVersion, k.name, strings.Replace(k.body, "TEMPLATE", template, 1))
}

const edits = `rules: [{
  remove: {labels: [old], annotations: ["checksum/*"]},
  labels: {team: shop, version: 1.10, canary: on},
  annotations: {example.com/port: 8080}}]`

var (
	beforeEdits = metadata{pairs{"app": "web", "old": "x", "team": "none"}, pairs{"checksum/config": "abc", "note": "stays"}}
	afterEdits  = metadata{
		pairs{"app": "web", "team": "shop", "version": "1.10", "canary": "on"},
		pairs{"example.com/port": "8080", "note": "stays"},
	}
)

func TestOutputAppliesOverTheOriginal(t *testing.T) {
	for _, k := range []kind{deployment, statefulSet, daemonSet, replicaSet, replicationController, cronJob, podTemplate, barePod} {
		t.Run(k.name, func(t *testing.T) {
			namespace, original := server.newNamespace(t), k.manifest(beforeEdits)
			before := server.store(t, apply, namespace, original)

			r := inject(t, config(edits), original)
			if r.reports("info", "immutable-template") {
				t.Error("podmeta calls the template immutable")
			}
			after := server.store(t, apply, namespace, r.output(t))

			after.wantMetadata(t, k.path, afterEdits)
			if diff := cmp.Diff(k.remainder(before), k.remainder(after)); diff != "" {
				t.Errorf("more than the pods' metadata changed (-before +after):\n%s", diff)
			}
		})
	}
}

// remainder strips a stored resource of its pods' metadata and of what the server changes on each write.
func (k kind) remainder(o object) object {
	delete(o.at(k.path), "labels")
	delete(o.at(k.path), "annotations")
	for _, field := range []string{"generation", "managedFields", "resourceVersion"} {
		delete(o.at("metadata"), field)
	}
	delete(o.at("metadata.annotations"), "deprecated.daemonset.template.generation")
	return o
}

func TestJobMustBeReplaced(t *testing.T) {
	original := job.manifest(beforeEdits)
	r := inject(t, config(edits), original)
	if !r.reports("info", "immutable-template") {
		t.Errorf("want immutable-template, got %v", r.checks)
	}

	t.Run("a live Job refuses the output", func(t *testing.T) {
		namespace := server.newNamespace(t)
		server.store(t, apply, namespace, original)
		_, err := server.write(apply, namespace, r.output(t))
		wantInvalid(t, err, "field is immutable")
	})
	t.Run("a suspended Job that never started takes it", func(t *testing.T) {
		namespace, suspended := server.newNamespace(t), strings.Replace(original, "spec: {", "spec: {suspend: true, ", 1)
		server.store(t, apply, namespace, suspended)
		stored := server.store(t, apply, namespace, inject(t, config(edits), suspended).output(t))
		wantJobMetadata(t, stored)
	})
	t.Run("a new Job takes it", func(t *testing.T) {
		wantJobMetadata(t, server.store(t, apply, server.newNamespace(t), r.output(t)))
	})
}

// wantJobMetadata expects the edits and the labels that the server adds.
func wantJobMetadata(t *testing.T, stored object) {
	t.Helper()
	uid := fmt.Sprint(stored.at("metadata")["uid"])
	added := pairs{"job-name": "web", "batch.kubernetes.io/job-name": "web", "controller-uid": uid, "batch.kubernetes.io/controller-uid": uid}
	stored.wantMetadata(t, job.path, metadata{with(afterEdits.Labels, added), afterEdits.Annotations})
}
