package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
)

// A row is jobs that are measured in turns. They are made on demand, since some inputs are large.
type row struct {
	name, about string
	jobs        func() []job
}

type table struct {
	rows []row
	// columns follow a row's name and description, and cells fills them.
	columns []string
	cells   func(jobs []job, costs []cost) []string
}

// print writes each row as soon as it is known, and goes on after one that fails.
func (t table) print(w io.Writer, r runner) error {
	var errs []error
	line := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = strings.ReplaceAll(cell, "|", `\|`)
		}
		_, err := fmt.Fprintln(w, "|", strings.Join(cells, " | "), "|")
		errs = append(errs, err)
	}
	line(append([]string{"name", "what it is"}, t.columns...)...)
	line(append([]string{"---", "---"}, slices.Repeat([]string{"--:"}, len(t.columns))...)...)
	for _, each := range t.rows {
		jobs := each.jobs()
		costs, err := r.measure(each.name, jobs)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", each.name, err))
			continue
		}
		line(append([]string{"`" + each.name + "`", each.about}, t.cells(jobs, costs)...)...)
	}
	_, err := fmt.Fprintln(w)
	return errors.Join(append(errs, err)...)
}

// comparison is a table whose rows have two jobs: podmeta's and a peer's.
func comparison(rows []row) table {
	columns := []string{"size", "peer", "podmeta", "the peer", "times as fast", "podmeta's memory", "the peer's", "share"}
	return table{rows, columns, func(jobs []job, costs []cost) []string {
		ours, theirs := costs[0], costs[1]
		return []string{
			formatBytes(jobs[0].size()), peerOf(jobs[1]), formatTime(ours.wall), formatTime(theirs.wall), ratio(theirs.wall, ours.wall),
			formatBytes(ours.peak), formatBytes(theirs.peak), share(ours.peak, theirs.peak),
		}
	}}
}

func formatTime(d time.Duration) string {
	switch {
	case d >= time.Second:
		return fmt.Sprintf("%.2f s", d.Seconds())
	case d >= 100*time.Millisecond:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1e3)
}

func formatBytes(n int64) string {
	switch {
	case n >= 100e6:
		return fmt.Sprintf("%d MB", n/1e6)
	case n >= 1e6:
		return fmt.Sprintf("%.1f MB", float64(n)/1e6)
	}
	return fmt.Sprintf("%d kB", n/1e3)
}

func ratio[T ~int64](a, b T) string {
	r := float64(a) / float64(b)
	if r < 1 {
		return fmt.Sprintf("%.2f", r)
	}
	return fmt.Sprintf("%.1f", r)
}

// share writes a small ratio as a fraction, such as 1/20.0.
func share(a, b int64) string {
	if 2*a <= b {
		return "1/" + ratio(b, a)
	}
	return ratio(a, b)
}
