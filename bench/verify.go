package main

import (
	"fmt"
	"regexp"
	"strings"
)

type output struct{ stdout, stderr string }

// A verifier refuses an output that shows that the job was not done.
type verifier func(output) error

// A census counts in the text, since parsing the largest inputs would take many gigabytes.
type census struct{ resources, templates, labelled, annotated int }

var (
	// Every pod template has a list of containers. In a schema, that key holds a map.
	containersKey   = regexp.MustCompile(`containers(:\n *- |"?: ?\[)`)
	teamLabel       = regexp.MustCompile(`team["']?: ?["']?x\b`)
	ownerAnnotation = regexp.MustCompile(`example\.com/owner["']?: ?["']?platform\b`)
)

func count(text string) census {
	// What follows the items names resources and labels too.
	for _, key := range []string{"\nfunctionConfig:", "\nresults:", `"functionConfig":`, `"results":`} {
		text, _, _ = strings.Cut(text, key)
	}
	matches := func(r *regexp.Regexp) int { return len(r.FindAllStringIndex(text, -1)) }
	return census{strings.Count(text, "apiVersion"), matches(containersKey), matches(teamLabel), matches(ownerAnnotation)}
}

// covered checks that an output has at least the census's counts.
func (want census) covered(out output) error {
	got := count(out.stdout)
	if got.resources < want.resources || got.templates < want.templates || got.labelled < want.labelled || got.annotated < want.annotated {
		return fmt.Errorf("the output is incomplete: it has %+v, want %+v", got, want)
	}
	return nil
}

// edited wants all of the input's resources, with the label and the annotation on each template.
func edited(input string) verifier {
	want := count(input)
	want.labelled, want.annotated = max(1, want.templates), max(1, want.templates)
	return want.covered
}

// prints wants a text on stdout at least n times.
func prints(n int, text string) verifier {
	return func(out output) error {
		if got := strings.Count(out.stdout, text); got < n {
			return fmt.Errorf("stdout has %q %d times, want %d", text, got, n)
		}
		return nil
	}
}

// says wants a text on stderr, where the closing line is.
func says(format string, args ...any) verifier {
	return func(out output) error {
		if want := fmt.Sprintf(format, args...); !strings.Contains(out.stderr, want) {
			return fmt.Errorf("stderr lacks %q; it ends with\n%s", want, out.stderr[max(0, len(out.stderr)-1000):])
		}
		return nil
	}
}

// checked wants the closing line of check to count at least n templates.
func checked(n int) verifier {
	return func(out output) error {
		var got int
		_, rest, _ := strings.Cut("\n"+out.stderr, "\nchecked ")
		if _, err := fmt.Sscan(rest, &got); err != nil || got < n {
			return fmt.Errorf("checked %d of %d templates", got, n)
		}
		return nil
	}
}

// computes wants n of the values of computedConfig. A pod that uses no ConfigMap or Secret gets no checksum.
func computes(n int) verifier {
	return func(out output) error {
		if got := len(computedKeys.FindAllStringIndex(out.stdout, -1)); got < n {
			return fmt.Errorf("the output has %d computed values, want %d", got, n)
		}
		return nil
	}
}
