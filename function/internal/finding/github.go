package finding

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"podmeta.dev/podmeta/config"
)

// WriteGitHub writes findings as workflow commands, which GitHub Actions shows on the lines of a pull request.
func WriteGitHub(w io.Writer, findings []Finding) error {
	commands := map[config.Severity]string{config.Error: "error", config.Warning: "warning", config.Info: "notice"}
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	out := bufio.NewWriter(w)
	for _, f := range findings {
		var place string
		if file, at := f.toEdit(); file != "" {
			place = "file=" + Printable(property.Replace(filepath.ToSlash(file))) + ","
			if at.Line > 0 {
				place += fmt.Sprintf("line=%d,col=%d,", at.Line, max(at.Column, 1))
			}
		}
		// The job's log shows only the message, so that names the file too.
		message := strings.ReplaceAll(Printable(f.sentence()+f.suffix()), "%", "%25")
		_, _ = fmt.Fprintf(out, "::%s %stitle=podmeta %s::%s\n", commands[f.Severity], place, f.Check, message) // Flush returns the error.
	}
	return out.Flush()
}
