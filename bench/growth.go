package main

import (
	"slices"
	"strconv"
	"strings"
)

// A shape is a job whose input grows with n.
type shape struct {
	name, about string
	// size is an n at which the work outweighs the start-up.
	size int
	job  func(n int) job
}

func fullSize(s shape) int { return s.size }

func awkwardShapes() []shape {
	return slices.Concat(ruleShapes(), sourceShapes(), selectorShapes(), resourceShapes(), folderShapes())
}

// growth is a table of shapes at one size and at ten times that. It compares user CPU time, which depends least on the
// machine's load and on its disk.
func growth(shapes []shape, size func(shape) int) table {
	var rows []row
	for _, s := range shapes {
		n := size(s)
		rows = append(rows, row{s.name, strings.ReplaceAll(s.about, "$n", thousands(10*n)), func() []job { return []job{s.job(n), s.job(10 * n)} }})
	}
	columns := []string{"size", "CPU time", "for a tenth", "times that", "memory", "times the size"}
	return table{rows, columns, func(jobs []job, costs []cost) []string {
		small, large, size := costs[0], costs[1], jobs[1].size()
		return []string{
			formatBytes(size), formatTime(large.user), formatTime(small.user), ratio(large.user, small.user),
			formatBytes(large.peak), ratio(large.peak, size),
		}
	}}
}

// memory is a table of inputs that have about the given size.
func memory(size int64) table {
	var rows []row
	for _, s := range largeShapes() {
		rows = append(rows, row{s.name, s.about, func() []job {
			// Longer numbers make the items grow, so the first estimate is corrected once.
			n := int64(s.size)
			for range 2 {
				n = max(1, n*size/s.job(int(n)).size())
			}
			return []job{s.job(int(n))}
		}})
	}
	return table{rows, []string{"size", "time", "memory", "times the size"}, func(jobs []job, costs []cost) []string {
		return []string{formatBytes(jobs[0].size()), formatTime(costs[0].wall), formatBytes(costs[0].peak), ratio(costs[0].peak, jobs[0].size())}
	}}
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return thousands(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}
