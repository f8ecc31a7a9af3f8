package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	configFile   = "config.yaml"
	streamSuffix = ".stream.yaml"
)

// A scenario is an input and a way to run podmeta on it.
type scenario struct {
	name, file string
	// generate makes the file's content. Without it the file is already there.
	generate func() string
	// command is podmeta's command, or empty for the function.
	command string
	wide    bool
}

// huge inputs are there to show how podmeta scales. The baseline would need more than 10 GB for them.
func (s scenario) huge() bool { return strings.HasPrefix(s.name, "fleet10") }

func generated() []scenario {
	function := func(name string, wide bool, config string, resources func() []resource) scenario {
		return scenario{name: name, file: name + ".yaml", wide: wide, generate: func() string { return resourceList(resources(), config) }}
	}
	large := func() []resource { return fleet(300) }
	all := []scenario{
		function("small", false, plainConfig, func() []resource { return shop("", "") }),
		function("platform", false, plainConfig, platform),
		function("fleet", false, plainConfig, large),
		function("fleet10", true, plainConfig, func() []resource { return fleet(3000) }),
	}
	all = append(all, commands("fleet", func() string { return stream(large()) })...)
	return append(all,
		function("rules-100", true, manyRulesConfig(100), large),
		function("propagate", true, propagateConfig, func() []resource { return append(namespaces(300), large()...) }),
		function("verbose", true, verboseConfig, large),
		function("one-namespace", true, relabelConfig, func() []resource { return crowd(300) }),
		scenario{name: "json", file: "json.yaml", wide: true, generate: func() string { return jsonResourceList(large(), plainConfig) }},
		scenario{name: "one-list", file: "one-list" + streamSuffix, command: "inject", wide: true, generate: func() string { return list(large()) }},
		function("keys-10000", true, plainConfig, func() []resource { return manyKeys(10_000) }),
	)
}

func commands(name string, generate func() string) []scenario {
	var scenarios []scenario
	for _, command := range []string{"inject", "check", "list"} {
		scenarios = append(scenarios, scenario{name: name + "-" + command, file: name + streamSuffix, generate: generate, command: command, wide: true})
	}
	return scenarios
}

// found makes scenarios of the files in a folder.
func found(folder string) ([]scenario, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var functions, streams []scenario
	for _, entry := range entries {
		file := entry.Name()
		if name, ok := strings.CutSuffix(file, streamSuffix); ok {
			streams = append(streams, commands(name, nil)...)
		} else if name, ok := strings.CutSuffix(file, ".yaml"); ok && file != configFile {
			s := scenario{name: name, file: file}
			s.wide = s.huge()
			functions = append(functions, s)
		}
	}
	return append(functions, streams...), nil
}

func (s scenario) input(dir string) ([]byte, error) {
	if s.generate != nil {
		if err := writeFiles(dir, map[string]string{s.file: s.generate(), configFile: plainConfig}); err != nil {
			return nil, err
		}
	}
	return os.ReadFile(filepath.Join(dir, s.file))
}

// contenders is podmeta, then the baseline. The baseline does its one job whatever the scenario asks of podmeta.
func (s scenario) contenders(p programs, dir string, in census) []contender {
	podmeta := contender{command: []string{p.podmeta}, dir: dir, verify: in.edited}
	switch s.command {
	case "inject":
		podmeta.command = []string{p.podmeta, "inject", "-c", configFile}
	case "check":
		// With the config every template would be an error.
		podmeta.command, podmeta.verify = []string{p.podmeta, "check"}, in.checked
	case "list":
		podmeta.command, podmeta.verify = []string{p.podmeta, "list", "-c", configFile}, in.listed
	}
	if s.huge() {
		return []contender{podmeta}
	}
	return []contender{podmeta, {command: []string{p.baseline}, verify: in.edited}}
}

// compare prints each row as soon as it is known.
func compare(p programs, scenarios []scenario, dir string, runs int) error {
	if len(scenarios) == 0 {
		return nil
	}
	printHeader("input", "size", "podmeta", "baseline", "times as fast", "podmeta memory", "baseline memory", "times less")
	for _, s := range scenarios {
		input, err := s.input(dir)
		if err != nil {
			return err
		}
		costs, err := measure(p.meter, s.contenders(p, dir, count(input)), input, runs)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		ours, size := costs[0], formatBytes(int64(len(input)))
		if s.huge() {
			printRow(s.name, size, formatTime(ours.wall), "not run", "", formatBytes(ours.peak), "not run", "")
			continue
		}
		base := costs[1]
		printRow(s.name, size, formatTime(ours.wall), formatTime(base.wall), ratio(base.wall, ours.wall),
			formatBytes(ours.peak), formatBytes(base.peak), ratio(base.peak, ours.peak))
	}
	fmt.Println()
	return nil
}

func writeFiles(dir string, files map[string]string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			return err
		}
	}
	return nil
}
