package folder

import (
	"fmt"

	"podmeta.dev/podmeta/internal/phrase"
)

// Skipped is what Find left out although it may hold manifests.
type Skipped struct {
	// Charts are the folders of Helm charts, whose templates are not YAML yet.
	Charts []string
	// Special are named pipes, sockets and devices, on which a read may never end.
	Special     []string
	BrokenLinks []string
	// Ignored counts the files and folders that a .krmignore lists.
	Ignored int
}

// addChart is called for both a chart's templates and its subcharts, and lists the chart once.
func (f *finder) addChart(folder string) {
	if !f.charts[folder] {
		f.charts[folder] = true
		f.Skipped.Charts = append(f.Skipped.Charts, folder)
	}
}

// Notes has a clause for each kind of thing that was skipped.
func (s Skipped) Notes() []string {
	var notes []string
	note := func(format, noun string, paths []string) {
		if len(paths) > 0 {
			notes = append(notes, fmt.Sprintf(format, phrase.Count(len(paths), noun), phrase.Few(paths, len(paths))))
		}
	}
	if s.Ignored > 0 {
		notes = append(notes, "skipped "+phrase.Count(s.Ignored, "path")+" that a "+ignoreFileName+" lists")
	}
	note("skipped %s (%s)", "special file", s.Special)
	note("skipped %s (%s)", "broken link", s.BrokenLinks)
	note("skipped the templates of %s (%s): render charts with `helm template` and pipe them in", "Helm chart", s.Charts)
	return notes
}
