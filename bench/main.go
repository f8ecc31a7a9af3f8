// Bench times podmeta beside a minimal function on the stock kyaml framework, as whole processes, and prints Markdown.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

const usage = `Usage: go run ./bench [flags] [FOLDER]

Without a FOLDER the inputs are generated. In a FOLDER, each NAME.yaml is a ResourceList, and each
NAME.stream.yaml holds plain manifests for the commands, which take config.yaml. Every config must
set the label team=x on all pods, as the baseline does.

`

type options struct {
	runs        int
	wide, hosts bool
	pattern     *regexp.Regexp
	keep        string
	folder      string
}

func main() {
	var o options
	flag.IntVar(&o.runs, "n", 5, "timed runs of each program")
	flag.BoolVar(&o.wide, "wide", false, "also run the commands, the unusual inputs and fleet10")
	flag.BoolVar(&o.hosts, "hosts", false, "also time whole runs of kustomize and kpt, which must be on PATH")
	flag.Func("run", "run the scenarios of any set whose names match this `regexp`, and no others", func(text string) (err error) {
		o.pattern, err = regexp.Compile(text)
		return err
	})
	flag.StringVar(&o.keep, "keep", "", "leave the generated inputs in this `folder`")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 1 || o.runs < 1 {
		flag.Usage()
		os.Exit(2)
	}
	o.folder = flag.Arg(0)
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// selects tells whether to run a scenario whose set is on or off.
func (o options) selects(name string, on bool) bool {
	if o.pattern != nil {
		return o.pattern.MatchString(name)
	}
	return on
}

func run(o options) (err error) {
	scratch, err := os.MkdirTemp("", "podmeta-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	inputs, all := scratch, generated()
	switch {
	case o.folder != "":
		inputs = o.folder
		if all, err = found(o.folder); err != nil {
			return err
		}
	case o.keep != "":
		inputs = o.keep
	}
	scenarios := slices.DeleteFunc(all, func(s scenario) bool { return !o.selects(s.name, !s.wide || o.wide) })
	hosts := slices.DeleteFunc([]string{kustomize, kpt}, func(host string) bool { return !o.selects(host, o.hosts) })
	if len(scenarios)+len(hosts) == 0 {
		return errors.New("no scenario is selected")
	}

	// Static, as the releases are.
	p, err := build(scratch, "CGO_ENABLED=0")
	if err != nil {
		return err
	}
	if err := compare(p, scenarios, inputs, o.runs); err != nil {
		return err
	}
	if o.folder != "" {
		// The hosts' packages are always generated, and a given folder is only read.
		inputs = scratch
	}
	return compareHosts(p, hosts, inputs, o.runs)
}

// programs holds the paths of the binaries.
type programs struct{ podmeta, baseline, meter string }

func build(dir string, env ...string) (programs, error) {
	const module = "podmeta.dev/podmeta"
	cmd := exec.Command("go", "build", "-o", dir+string(filepath.Separator), module, module+"/bench/baseline", module+"/bench/meter") //nolint:gosec // Only the folder varies.
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return programs{}, fmt.Errorf("go build: %w\n%s", err, out)
	}
	return programs{filepath.Join(dir, "podmeta"), filepath.Join(dir, "baseline"), filepath.Join(dir, "meter")}, nil
}
