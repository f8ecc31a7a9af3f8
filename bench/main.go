// Bench times podmeta beside its peers, as whole processes, and prints Markdown.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
)

const usage = `Usage: go run ./bench [flags] [FOLDER]

Without flags it prints the main figures. yq (mikefarah/yq, version 4) must be on PATH.

Inputs are generated, but for small, platform and fleet if you name a FOLDER. That holds each as NAME.yaml, a
ResourceList whose config sets the label team=x on all pods, and as NAME.stream.yaml, plain manifests.

`

type options struct {
	runs                        int
	wide, growth, memory, hosts bool
	pattern                     *regexp.Regexp
	keep                        string
	folder                      string
}

func main() {
	var o options
	flag.IntVar(&o.runs, "n", 5, "timed runs of each program")
	flag.BoolVar(&o.wide, "wide", false, "time the other commands and features")
	flag.BoolVar(&o.growth, "growth", false, "compare the CPU time of awkward inputs at one size and at ten times that")
	flag.BoolVar(&o.memory, "memory", false, "measure the peak memory near the input limit, which takes several GB")
	flag.BoolVar(&o.hosts, "hosts", false, "time whole runs of kustomize and kpt, which must be on PATH")
	flag.Func("run", "run the rows of any table whose names match this `regexp`, and no others", func(text string) (err error) {
		o.pattern, err = regexp.Compile(text)
		return err
	})
	flag.StringVar(&o.keep, "keep", "", "leave each row's files, and a script that runs it, in this `folder`")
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

// selected returns the tables that the flags ask for.
func (o options) selected(in inputs, bin string) []table {
	var tables []table
	add := func(on bool, t table) {
		var rows []row
		for _, r := range t.rows {
			if o.pattern == nil && on || o.pattern != nil && o.pattern.MatchString(r.name) {
				rows = append(rows, r)
			}
		}
		if t.rows = rows; len(rows) > 0 {
			tables = append(tables, t)
		}
	}
	isDefault := !o.wide && !o.growth && !o.memory && !o.hosts
	add(isDefault, comparison(in.mainRows()))
	add(isDefault, growth([]shape{manyDeployments}, fullSize))
	add(o.wide, comparison(in.featureRows()))
	add(o.growth, growth(awkwardShapes(), fullSize))
	add(o.memory, memory(250<<20))
	add(o.hosts, wholeRuns(bin))
	return tables
}

func run(o options) (err error) {
	scratch, err := os.MkdirTemp("", "podmeta-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	in := inputs{shops: 300, files: 20_000, releases: 2000, deployments: 100_000}
	if o.folder != "" {
		if in.given, err = readInputs(o.folder); err != nil {
			return err
		}
	}
	r := runner{bin: scratch, keep: o.keep, runs: o.runs}
	tables := o.selected(in, r.bin)
	if len(tables) == 0 {
		return errors.New("no row is selected")
	}
	// Static, as the releases are.
	if err := r.build("CGO_ENABLED=0"); err != nil {
		return err
	}
	for _, t := range tables {
		err = errors.Join(err, t.print(os.Stdout, r))
	}
	return err
}
