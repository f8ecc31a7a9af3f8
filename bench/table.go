package main

import (
	"fmt"
	"strings"
	"time"
)

// printHeader aligns every column but the first to the right.
func printHeader(names ...string) {
	printRow(names...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(names)-1))
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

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

func ratio[T ~int64](a, b T) string { return fmt.Sprintf("%.1f", float64(a)/float64(b)) }
