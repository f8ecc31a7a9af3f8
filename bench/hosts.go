package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

// The hosts, which are also the names of their scenarios.
const (
	kustomize = "kustomize"
	kpt       = "kpt"
)

var hostCommands = map[string][]string{
	kustomize: {kustomize, "build", "--enable-alpha-plugins", "--enable-exec"},
	// With an output, kpt leaves the package as it is for the next run.
	kpt: {kpt, "fn", "render", "--allow-exec", "--output", "unwrap"},
}

// compareHosts times whole renders of 1,050 resources. The memory is that of the largest process.
func compareHosts(p programs, hosts []string, dir string, runs int) error {
	if len(hosts) == 0 {
		return nil
	}
	resources := stream(fleet(30))
	in := count([]byte(resources))
	printHeader("run", "time", "memory")
	for _, host := range hosts {
		var names []string
		var contenders []contender
		for _, function := range []string{"", p.baseline, p.podmeta} {
			name, verify := filepath.Base(function), in.edited
			if function == "" {
				name, verify = "no function", in.complete
			}
			pkg := filepath.Join(dir, host, strings.ReplaceAll(name, " ", "-"))
			if err := writeFiles(pkg, hostFiles(host, function, resources)); err != nil {
				return err
			}
			names = append(names, host+", "+name)
			contenders = append(contenders, contender{command: hostCommands[host], dir: pkg, verify: verify})
		}
		if host == kustomize {
			pipe := []string{"sh", "-c", `kustomize build | "$0" inject -c ` + configFile, p.podmeta}
			names = append(names, `kustomize build \| podmeta inject`)
			contenders = append(contenders, contender{command: pipe, dir: contenders[0].dir, verify: in.edited})
		}
		costs, err := measure(p.meter, contenders, nil, runs)
		if err != nil {
			return err
		}
		for i, c := range costs {
			printRow(names[i], formatTime(c.wall), formatBytes(c.peak))
		}
	}
	return nil
}

// hostFiles is a package in which a host runs a function, or none.
func hostFiles(host, function, resources string) map[string]string {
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
	return map[string]string{file: text, configFile: config, "resources.yaml": resources}
}
