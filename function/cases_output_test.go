package function_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"
	k8syaml "sigs.k8s.io/yaml"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// expectCaseLines pairs each wanted line with one that is there, and reports what is left of either.
func expectCaseLines(t *testing.T, noun string, want, got []string) {
	t.Helper()
	left := slices.Clone(got)
	for _, line := range want {
		if i := slices.IndexFunc(left, caseLinePattern(line).MatchString); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else {
			t.Errorf("missing %s: %s", noun, line)
		}
	}
	for _, line := range left {
		t.Errorf("unexpected %s: %s", noun, line)
	}
}

func caseLinePattern(line string) *regexp.Regexp {
	if head, message, isResult := strings.Cut(line, " | "); isResult {
		line = head + " | ..." + message + "..."
	}
	line = regexp.QuoteMeta(strings.ReplaceAll(line, "<pod>", "spec.template.metadata"))
	return regexp.MustCompile("^" + strings.NewReplacer(` \.\.\. `, ".*", `\.\.\.`, ".*").Replace(line) + "$")
}

func describeResults(results framework.Results) []string {
	lines := make([]string, len(results))
	for i, r := range results {
		words := []string{string(r.Severity), r.Tags["check"]}
		if ref := r.ResourceRef; ref != nil {
			words = append(words, path.Join(ref.Kind, ref.Namespace, ref.Name))
		}
		if r.Field != nil {
			words = append(words, r.Field.Path)
		}
		lines[i] = strings.Join(words, " ") + " | " + r.Message
	}
	return lines
}

func withoutSummaries(results framework.Results) framework.Results {
	return slices.DeleteFunc(slices.Clone(results), func(r *framework.Result) bool { return r.Tags["check"] == string(config.Summary) })
}

func caseItemName(item *yaml.Node) string {
	r := yaml.NewRNode(item)
	return path.Join(r.GetKind(), r.GetNamespace(), r.GetName())
}

func describeChanges(t *testing.T, before, after []*yaml.Node) []string {
	t.Helper()
	was, is := leavesByItem(t, before), leavesByItem(t, after)
	var changes []string
	for name := range was {
		if is[name] == nil {
			changes = append(changes, name+" removed")
		}
	}
	for name, leaves := range is {
		if was[name] == nil {
			changes = append(changes, name+" added")
			continue
		}
		for _, change := range describeLeafChanges(was[name], leaves) {
			changes = append(changes, name+" "+change)
		}
	}
	slices.Sort(changes)
	return changes
}

func describeLeafChanges(was, is map[string]string) []string {
	var changes []string
	for at, value := range is {
		if was[at] != value {
			changes = append(changes, at+" = "+value)
		}
	}
	paths := slices.Collect(maps.Keys(is))
	for at := range was {
		// A null or an empty map that gains keys is no longer a leaf, but is not gone.
		if !slices.ContainsFunc(paths, func(p string) bool { return p == at || strings.HasPrefix(p, at+".") || strings.HasPrefix(p, at+"[") }) {
			changes = append(changes, at+" removed")
		}
	}
	return changes
}

// leavesByItem reads the items as kubectl does, by YAML 1.1, so that a bare `on` or `0123` shows for what it becomes.
func leavesByItem(t *testing.T, items []*yaml.Node) map[string]map[string]string {
	t.Helper()
	all := map[string]map[string]string{}
	for _, item := range items {
		text, err := yaml.String(item)
		if err != nil {
			t.Fatal(err)
		}
		var value any
		if err := k8syaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatalf("%v in:\n%s", err, text)
		}
		name := caseItemName(item)
		if all[name] != nil {
			t.Fatalf("%s is there twice", name)
		}
		all[name] = map[string]string{}
		collectCaseLeaves(all[name], nil, value)
	}
	return all
}

func collectCaseLeaves(leaves map[string]string, at yamlnode.Path, value any) {
	fields, _ := value.(map[string]any)
	for key, field := range fields {
		collectCaseLeaves(leaves, at.Key(key), field)
	}
	list, _ := value.([]any)
	for i, item := range list {
		collectCaseLeaves(leaves, at.Index(i), item)
	}
	if text, isText := value.(string); isText {
		leaves[at.String()] = fmt.Sprintf("%q", text)
	} else if len(fields)+len(list) == 0 {
		encoded, _ := json.Marshal(value) // It was decoded from JSON.
		leaves[at.String()] = string(encoded)
	}
}
