package main

import (
	"strconv"
	"strings"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/check/known"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/internal/phrase"
)

type knownKey struct{ Name, Place, Values, Notes, Source string }

func checksPage() ([]byte, error) {
	return render("checks.md.tmpl", struct {
		Checks     []config.Definition
		Cap, Named int
	}{config.Checks, finding.Limit, phrase.Named})
}

func knownKeysPage() ([]byte, error) {
	var keys []knownKey
	for _, r := range known.Table {
		key := knownKey{Name: r.Key.Name, Place: r.On.String() + " " + r.Key.Map.Noun(), Notes: plain(notesOn(&r)), Source: plain(r.Source)}
		if !r.Reserved {
			key.Values = plain(r.Values.String())
		}
		keys = append(keys, key)
	}
	return render("known-keys.md.tmpl", keys)
}

func notesOn(r *known.Row) string {
	var notes []string
	switch {
	case r.OnlyOnJobs:
		notes = append(notes, "reserved on a Job without manualSelector: "+r.Remedy())
	case r.Allowed != "":
		notes = append(notes, "reserved, but for the value "+strconv.Quote(r.Allowed))
	case r.Reserved:
		notes = append(notes, "reserved: "+r.Remedy())
	case r.RetiredIn != "":
		notes = append(notes, "no effect since "+r.RetiredIn+": "+r.Remedy())
	case r.Deprecated:
		notes = append(notes, "deprecated: "+r.Remedy())
	}
	switch {
	case r.Refused:
		notes = append(notes, "a pod with a bad value is refused")
	case r.Otherwise != "":
		notes = append(notes, "given a bad value, "+r.Reader.Name+" "+r.Otherwise)
	}
	if r.RefusedIf != "" {
		notes = append(notes, "a pod is refused if "+r.RefusedIf)
	}
	if r.Webhook {
		notes = append(notes, "webhook")
	}
	if r.Expands {
		notes = append(notes, "expands")
	}
	if r.Values.Numeric {
		notes = append(notes, "numeric")
	}
	return strings.Join(notes, "; ")
}
