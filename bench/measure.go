package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// cost is what a job took.
type cost struct {
	wall, user time.Duration
	peak       int64
}

type runner struct {
	// bin holds the programs that the benchmark builds.
	bin string
	// keep is where the jobs' folders stay, if anywhere.
	keep string
	runs int
}

// build copies the programs, as installing them would. Linux maps a file that the linker has just written in larger pieces,
// which would add up to 2 MB to either program's memory, by chance.
func (r runner) build(env ...string) error {
	const module = "podmeta.dev/podmeta"
	linked := filepath.Join(r.bin, "linked") + string(filepath.Separator)
	cmd := exec.Command("go", "build", "-o", linked, module, module+"/bench/baseline", module+"/bench/meter") //nolint:gosec // Only the folder varies.
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	return os.CopyFS(r.bin, os.DirFS(linked))
}

// measure returns each job's median cost. The jobs take turns, so that a change in the machine's load hits all alike.
func (r runner) measure(name string, jobs []job) (costs []cost, err error) {
	root := filepath.Join(cmp.Or(r.keep, filepath.Join(r.bin, "jobs")), name)
	if r.keep == "" {
		defer func() { err = errors.Join(err, os.RemoveAll(root)) }()
	}
	samples := make([][]cost, len(jobs))
	for round := range r.runs {
		for i, j := range jobs {
			dir := filepath.Join(root, strconv.Itoa(i+1))
			if round == 0 || j.rewrites {
				if err := j.writeFiles(dir); err != nil {
					return nil, err
				}
			}
			if round == 0 && r.keep != "" {
				if err := j.writeScript(dir); err != nil {
					return nil, err
				}
			}
			took, _, err := r.run(j, dir)
			if err != nil {
				return nil, fmt.Errorf("%.100s: %w", strings.Join(j.command, " "), err)
			}
			samples[i] = append(samples[i], took)
		}
	}
	for _, s := range samples {
		costs = append(costs, cost{
			median(s, func(c cost) time.Duration { return c.wall }),
			median(s, func(c cost) time.Duration { return c.user }),
			median(s, func(c cost) int64 { return c.peak }),
		})
	}
	return costs, nil
}

// run runs a job once, in a folder that has its files, and verifies what it did.
func (r runner) run(j job, dir string) (took cost, out output, err error) {
	var stdout, stderr bytes.Buffer
	// Growing the buffer would take a core from the job.
	stdout.Grow(2 * int(j.size()))
	reading := filepath.Join(r.bin, "reading.txt")
	cmd := exec.Command(filepath.Join(r.bin, "meter"), append([]string{reading}, j.command...)...) //nolint:gosec // The commands are this program's own.
	cmd.Env = append(os.Environ(), "PATH="+r.bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	// None of these is a file, so the command gets pipes, as it does from a host.
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(j.stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return took, out, fmt.Errorf("%w\n%.1000s", err, &stderr)
	}
	text, err := os.ReadFile(reading)
	if err != nil {
		return took, out, err
	}
	var exitCode int
	if _, err := fmt.Sscan(string(text), &took.wall, &took.user, &took.peak, &exitCode); err != nil {
		return took, out, err
	}
	if exitCode != j.exitCode {
		return took, out, fmt.Errorf("exit code %d, want %d\n%.1000s", exitCode, j.exitCode, &stderr)
	}
	out = output{stdout.String(), stderr.String()}
	if j.rewrites {
		if out.stdout, err = j.readFiles(dir); err != nil {
			return took, out, err
		}
	}
	return took, out, j.verify(out)
}

func median[T ~int64](samples []cost, of func(cost) T) T {
	values := make([]T, len(samples))
	for i, sample := range samples {
		values[i] = of(sample)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
