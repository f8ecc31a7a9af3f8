package function

import (
	"errors"
	"fmt"
	"io"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/report"
)

// ErrFindings means that a run failed for reasons that it has reported.
var ErrFindings = errors.New("there are error results")

// Serve is the KRM function: a ResourceList in, and the same bytes out but for the edits and the results.
func Serve(stdin io.Reader, stdout, stderr io.Writer) error {
	list, fault := open(stdin)
	var result *Result
	if fault != nil {
		result = Refuse(fault)
	} else {
		result = Run(hostConfig(list.Config()), list)
	}

	// Text that is not YAML cannot carry results, so they go back without it.
	unreadable := fault != nil || result.unparsable
	var err error
	if unreadable {
		err = manifest.WriteDocument(stdout, report.List(result.Findings))
	} else {
		err = list.Write(stdout, result.Patch, report.Node(result.Findings))
	}
	// kustomize drops results. kpt shows them, and would commit stderr to the Kptfile as well.
	if result.underKustomize || unreadable {
		err = errors.Join(err, report.Printer{Least: config.Warning}.Print(stderr, result.Findings))
	}
	switch {
	case err != nil:
		return fmt.Errorf("cannot write the output: %w", err)
	case result.Failed():
		return ErrFindings
	}
	return nil
}

func open(stdin io.Reader) (*manifest.ResourceList, *manifest.Fault) {
	file, fault := manifest.Read("", stdin)
	if fault != nil {
		return nil, fault
	}
	return file.AsResourceList()
}
