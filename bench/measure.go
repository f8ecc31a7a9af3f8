package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A contender is a command to time.
type contender struct {
	command []string
	dir     string
	// verify refuses an output that shows that the job was not done.
	verify func(stdout, stderr []byte) error
}

// cost is what a run took.
type cost struct {
	wall time.Duration
	peak int64
}

// measure returns each contender's median cost. They take turns, so that a change in the machine's load hits all alike.
func measure(meter string, contenders []contender, stdin []byte, runs int) ([]cost, error) {
	walls, peaks := make([][]time.Duration, len(contenders)), make([][]int64, len(contenders))
	var stdout bytes.Buffer
	stdout.Grow(2 * len(stdin))
	for range runs {
		for i, c := range contenders {
			stdout.Reset()
			took, err := c.run(meter, stdin, &stdout)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", strings.Join(c.command, " "), err)
			}
			walls[i], peaks[i] = append(walls[i], took.wall), append(peaks[i], took.peak)
		}
	}
	costs := make([]cost, len(contenders))
	for i := range costs {
		costs[i] = cost{median(walls[i]), median(peaks[i])}
	}
	return costs, nil
}

func (c contender) run(meter string, stdin []byte, stdout *bytes.Buffer) (cost, error) {
	var stderr bytes.Buffer
	reading := meter + ".txt"
	cmd := exec.Command(meter, append([]string{reading}, c.command...)...) //nolint:gosec // The commands are this program's own.
	// None of these is a file, so the command gets pipes, as it does from a host.
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.dir, bytes.NewReader(stdin), stdout, &stderr
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%w\n%.2000s", err, stderr.Bytes())
	}
	if err := c.verify(stdout.Bytes(), stderr.Bytes()); err != nil {
		return cost{}, err
	}
	text, err := os.ReadFile(reading)
	if err != nil {
		return cost{}, err
	}
	var took cost
	_, err = fmt.Sscan(string(text), &took.wall, &took.peak)
	return took, err
}

func median[T ~int64](values []T) T {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// A census counts in the text, since parsing fleet10 would take many gigabytes.
type census struct{ resources, templates, labelled int }

var (
	// Every pod template has a list of containers. In a schema, that key holds a map.
	containersKey = regexp.MustCompile(`containers(:\n *- |": ?\[)`)
	teamLabel     = regexp.MustCompile(`team["']?: ?["']?x\b`)
)

func count(text []byte) census {
	// What follows the items names resources and labels too.
	for _, key := range []string{"\nfunctionConfig:", "\nresults:", `"functionConfig":`, `"results":`} {
		text, _, _ = bytes.Cut(text, []byte(key))
	}
	return census{
		resources: bytes.Count(text, []byte("apiVersion")),
		templates: len(containersKey.FindAllIndex(text, -1)),
		labelled:  len(teamLabel.FindAllIndex(text, -1)),
	}
}

// complete checks that an output has all of the input's resources.
func (in census) complete(stdout, _ []byte) error { return in.covers(count(stdout), 0) }

// edited also checks that each of the input's templates got the label.
func (in census) edited(stdout, _ []byte) error {
	return in.covers(count(stdout), max(1, in.templates))
}

func (in census) covers(out census, labels int) error {
	if out.resources < in.resources || out.templates < in.templates || out.labelled < labels {
		return fmt.Errorf("the output is incomplete: it has %+v, and the input %+v", out, in)
	}
	return nil
}

func (in census) listed(stdout, _ []byte) error {
	if rows := bytes.Count(stdout, []byte("\n")) - 1; rows < in.templates {
		return fmt.Errorf("listed %d of %d templates", rows, in.templates)
	}
	return nil
}

func (in census) checked(_, stderr []byte) error {
	var checked int
	_, rest, _ := bytes.Cut(stderr, []byte("checked "))
	if _, err := fmt.Sscan(string(rest), &checked); err != nil || checked < in.templates {
		return fmt.Errorf("checked %d of %d templates", checked, in.templates)
	}
	return nil
}
