package function_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"podmeta.dev/podmeta/config"
)

const (
	caseFolder    = "testdata/cases"
	caseResources = "resources.yaml"
)

// behaviourCase is one entry of a file in caseFolder.
//
// In Changes and Results, <pod> is short for spec.template.metadata, and ... stands for any text.
type behaviourCase struct {
	Name string

	// Given is the items. Each is a name from caseResources, a resource, or `like: NAME` with fields to lay over that one.
	Given []yaml.Node
	// Kustomize marks the items as kustomize does.
	Kustomize bool
	// Earlier is the spec of a run that prepares the items, after which those named in Deleted are taken out.
	Earlier yaml.Node
	Deleted []string

	// The config is the Spec of a PodMetadata named test, the Data of a ConfigMap, a whole Config, or missing.
	Spec, Data, Config yaml.Node

	// Changes is every difference in the items: `Kind/name path = JSON`, `Kind/name path removed`,
	// `Kind/name added` or `Kind/name removed`.
	Changes []string
	// Results is every result, in any order: `severity check Kind/name path | part of the message`.
	// The rules' summaries count only if one is listed.
	Results []string
	// Quiet names the checks that the case comes close to setting off.
	Quiet []config.CheckID
}

func decodeCaseFile[T any](t *testing.T, name string) (decoded T) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(caseFolder, name))
	if err != nil {
		t.Fatal(err)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&decoded); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return decoded
}

func casesByTopic(t *testing.T) map[string][]behaviourCase {
	t.Helper()
	files, err := os.ReadDir(caseFolder)
	if err != nil {
		t.Fatal(err)
	}
	topics := map[string][]behaviourCase{}
	for _, file := range files {
		if file.Name() != caseResources {
			topics[strings.TrimSuffix(file.Name(), ".yaml")] = decodeCaseFile[[]behaviourCase](t, file.Name())
		}
	}
	return topics
}

func TestCases(t *testing.T) {
	resources := decodeCaseFile[map[string]yaml.Node](t, caseResources)
	for topic, cases := range casesByTopic(t) {
		for _, c := range cases {
			t.Run(topic+"/"+c.Name, func(t *testing.T) {
				items := c.items(t, resources)
				served := c.verify(t, viaServe, items)
				processed := c.verify(t, viaProcessor, items)
				if diff := cmp.Diff(served.results, processed.results); diff != "" {
					t.Errorf("the results differ (-Serve +Processor):\n%s", diff)
				}
				verifyCaseStderr(t, served, c.Kustomize)
			})
		}
	}
}

func TestEveryCheckHasACaseThatFiresAndANearMiss(t *testing.T) {
	fires, quiet := map[config.CheckID]bool{}, map[config.CheckID]bool{}
	for _, cases := range casesByTopic(t) {
		for _, c := range cases {
			var expected []config.CheckID
			for _, result := range c.Results {
				check := config.CheckID(strings.Fields(result)[1])
				fires[check], expected = true, append(expected, check)
			}
			for _, check := range c.Quiet {
				if _, known := check.Definition(); !known || slices.Contains(expected, check) {
					t.Errorf("%q is marked quiet for %s, which is no check or is among its results", c.Name, check)
				}
				quiet[check] = true
			}
		}
	}
	for _, definition := range config.Checks {
		if !fires[definition.Check] {
			t.Errorf("no case in %s sets off %s", caseFolder, definition.Check)
		}
		if !quiet[definition.Check] {
			t.Errorf("no case in %s is marked quiet for %s", caseFolder, definition.Check)
		}
	}
}

// verify runs the case through one entrance, and again on what comes out.
func (c *behaviourCase) verify(t *testing.T, via caseEntrance, items []*yaml.Node) caseReply {
	t.Helper()
	reply := via.send(t, c.config(), items)
	changes := describeChanges(t, items, reply.items)
	expectCaseLines(t, via.name+": change", c.Changes, changes)

	results := reply.results
	if !slices.ContainsFunc(c.Results, func(line string) bool { return strings.HasPrefix(line, "info summary") }) {
		results = withoutSummaries(results)
	}
	expectCaseLines(t, via.name+": result", c.Results, describeResults(results))

	if hasError := reply.results.ExitCode() != 0; reply.failed != hasError {
		t.Errorf("%s: failed is %t, but having an error result is %t", via.name, reply.failed, hasError)
	}
	if reply.failed {
		if len(changes) > 0 {
			t.Errorf("%s: a run that failed changed the items", via.name)
		}
		return reply
	}
	again := via.send(t, c.config(), reply.items)
	if changes := describeChanges(t, reply.items, again.items); again.failed || len(changes) > 0 {
		t.Errorf("%s: a second run makes the changes %q, with the results:\n%v", via.name, changes, again.results)
	}
	return reply
}

// verifyCaseStderr demands a line for each warning and error under kustomize, which drops results, and none elsewhere.
func verifyCaseStderr(t *testing.T, reply caseReply, underKustomize bool) {
	t.Helper()
	var want []string
	for _, result := range reply.results {
		if underKustomize && result.Severity != framework.Info {
			want = append(want, string(result.Severity)+" ["+result.Tags["check"]+"] ..."+result.Message)
		}
	}
	expectCaseLines(t, "line on stderr", want, strings.FieldsFunc(reply.stderr, func(r rune) bool { return r == '\n' }))
}
