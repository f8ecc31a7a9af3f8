package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

// The hosts, which are also the names of their rows.
const (
	kustomize = "kustomize"
	kpt       = "kpt"
)

var hostCommands = map[string][]string{
	kustomize: {kustomize, "build", "--enable-alpha-plugins", "--enable-exec"},
	// With an output, kpt leaves the package as it is for the next run.
	kpt: {kpt, "fn", "render", "--allow-exec", "--output", "unwrap"},
}

// wholeRuns times renders of 1,050 resources.
func wholeRuns(bin string) table {
	render := func(host, about string) row {
		return row{host, about, func() []job {
			resources := stream(fleet(30))
			plain := job{command: hostCommands[host], files: hostFiles(host, "", resources), verify: count(resources).covered}
			jobs := []job{plain}
			for _, function := range []string{"baseline", "podmeta"} {
				jobs = append(jobs, job{command: plain.command, files: hostFiles(host, filepath.Join(bin, function), resources), verify: edited(resources)})
			}
			if host != kustomize {
				return jobs
			}
			for _, filter := range []string{"yq '" + yqEdit + "'", "podmeta inject -c " + configFile} {
				jobs = append(jobs, job{command: []string{"sh", "-c", "kustomize build | " + filter}, files: plain.files, verify: edited(resources)})
			}
			return jobs
		}}
	}
	columns := []string{"no function", "the baseline as function", "podmeta as function", "piped into yq", "piped into `inject`"}
	return table{[]row{render(kustomize, "`kustomize build`"), render(kpt, "`kpt fn render`")}, columns, func(_ []job, costs []cost) []string {
		cells := make([]string, len(columns))
		for i, c := range costs {
			cells[i] = formatTime(c.wall)
		}
		return cells
	}}
}

// hostFiles is a package in which a host runs a function, or none.
func hostFiles(host, function, resources string) files {
	file, text, config := "kustomization.yaml", "resources: [resources.yaml]\n", plainConfig
	if host == kpt {
		file, text = "Kptfile", "apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata:\n  name: bench\n"
	}
	switch {
	case function == "":
	case host == kpt:
		text += fmt.Sprintf("pipeline:\n  mutators:\n  - exec: %q\n    configPath: %s\n", function, configFile)
	default:
		text += "transformers: [" + configFile + "]\n"
		annotation := fmt.Sprintf("  annotations:\n    config.kubernetes.io/function: 'exec: {path: %q}'\nspec:\n", function)
		config = strings.Replace(config, "spec:\n", annotation, 1)
	}
	return files{file: text, configFile: config, "resources.yaml": resources}
}
