//go:build unix && e2e

package main

import (
	"slices"
	"testing"
)

func TestYqDoesTheSameJob(t *testing.T) {
	r := newRunner(t)
	sameOutput := []string{"inject", "folder", "write", "small-deployments", "one-list"}
	for _, each := range slices.Concat(tiny.mainRows(), tiny.featureRows()) {
		jobs := each.jobs()
		if peerOf(jobs[1]) != "yq" {
			continue
		}
		t.Run(each.name, func(t *testing.T) {
			theirs := r.mustRun(t, jobs[1])
			if slices.Contains(sameOutput, each.name) {
				wantSameTemplates(t, r.mustRun(t, jobs[0]), theirs)
			}
		})
	}
}
