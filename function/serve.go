package function

import (
	"errors"
	"fmt"
	"io"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/engine"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/manifest"
)

// ErrFindings means that a run failed for reasons that it has reported.
var ErrFindings = errors.New("there are error results")

// Serve is the KRM function: a ResourceList in, and the same bytes out but for the edits and the results.
func Serve(stdin io.Reader, stdout, stderr io.Writer) error {
	list, openErr := open(stdin)
	var result *engine.Result
	if openErr != nil {
		result = engine.InvalidInput(openErr)
	} else {
		result = engine.Run(hostConfig(list.Config()), list)
	}

	// Text that is not YAML cannot carry results, so they go back without it.
	findings, unreadable := result.Shown(), openErr != nil || result.Unparsable
	var err error
	if unreadable {
		err = manifest.WriteDocument(stdout, finding.List(findings))
	} else {
		err = list.Write(stdout, result.Patch, finding.Node(findings))
	}
	// kpt shows the results, and would commit stderr to the Kptfile as well.
	if unreadable || result.Host.DropsResults() {
		err = errors.Join(err, finding.Printer{Least: config.Warning}.Print(stderr, findings))
	}
	switch {
	case err != nil:
		return fmt.Errorf("cannot write the output: %w", err)
	case result.Failed():
		return ErrFindings
	}
	return nil
}

func open(stdin io.Reader) (*manifest.ResourceList, *manifest.Error) {
	file, err := manifest.Read("", stdin)
	if err != nil {
		return nil, err
	}
	return file.AsResourceList()
}
