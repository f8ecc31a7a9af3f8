package manifest

import (
	"strings"
	"testing"
)

// listed is the types of a text's resources, and then its errors.
func listed(t *testing.T, text string) string {
	t.Helper()
	objects, errs := Objects(mustRead(t, text))
	var all []string
	for _, o := range objects {
		all = append(all, o.APIVersion+" "+o.Kind)
	}
	for _, err := range errs {
		all = append(all, err.Error())
	}
	return strings.Join(all, ", ")
}

const pod = "{apiVersion: v1, kind: Pod}"

func TestListsAreEnteredAsKubectlDoes(t *testing.T) {
	for text, want := range map[string]string{
		"kind: List\nitems:\n- " + pod:                                                   "v1 Pod",
		"apiVersion: x/v1\nkind: Bundle\nitems:\n- " + pod:                               "v1 Pod",
		"apiVersion: v1\nkind: PodList\nitems:\n- {}\n- {apiVersion: v2, kind: Other}":   "v1 Pod, v2 Other",
		`{"apiVersion": "v1", "kind": "PodList", "items": [{"metadata": {}}]}`:           "v1 Pod",
		"kind: List\nitems:\n- {apiVersion: v1, kind: Lost}\nitems:\n- " + pod:           "v1 Pod",
		"kind: List\nitems:\n- {apiVersion: v1, kind: Lost}\n<<: {items: [" + pod + "]}": "v1 Pod",
		"apiVersion: v1\nkind: List\nitems:\n":                                           "",
		"items:\n- " + pod:                                                               "",
		"apiVersion: x/v1\nkind: AllowList\nspec: {}":                                    "x/v1 AllowList",
		// kubectl refuses these two, but kustomize reads them so.
		"kind: List\nitems:\n- kind: List\n  items:\n  - " + pod: "v1 Pod",
		"apiVersion: x/v1\nkind: Menu\nitems: [soup]":            "x/v1 Menu",
	} {
		if got := listed(t, text); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestATypeIsReadAsKubectlDoes(t *testing.T) {
	for text, want := range map[string]string{
		"<<: " + pod:                              "v1 Pod",
		"apiVersion: v2\nkind: Lost\n<<: " + pod:  "v1 Pod",
		"apiVersion: v1\nkind: Pod\nkind: Pod\n":  "v1 Pod",
		"apiVersion: v1\n\"k\\x69nd\": Pod\n":     "v1 Pod",
		"kind: Pod\n":                             " Pod",
		"a: b\n---#comment\n" + pod:               "v1 Pod",
		"apiVersion: v2\nname: chart\n":           "",
		"- {op: add, path: /a, value: {{ a }}}\n": "",
	} {
		if got := listed(t, text); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestWhatKubectlRefusesOrWouldLoseIsAnError(t *testing.T) {
	for text, want := range map[string]string{
		`[{"apiVersion": "v1", "kind": "Pod"}]`: "line 1: this is an array of resources",
		"- " + pod:                              "line 1: this is an array of resources",
		"kind: List\nitems:\n  apiVersion: v1\n  kind: Pod\n":             "line 3: the items of a List must be a list",
		"kind: List\nitems:\n- text\n":                                    "line 3: this item of a List must be a resource",
		"kind: List\nitems:\n- metadata: {}\n":                            "line 3: this resource has no kind",
		"apiVersion: v1\nKind: Pod\nmetadata: {}\nspec: {}\n":             "line 1: this resource has no kind",
		"apiVersion: v1\napiVersion: v2\nkind: Pod\n":                     `line 2: this resource has "apiVersion" twice`,
		typeLines + "m: a\n" + typeLines + "m: b\n":                       `line 5: this resource has "kind" twice`,
		typeLines + "m:\n  l:\n  - a: \x1b[0m\n":                          "line 5: the YAML is broken: control characters",
		typeLines + "m:\n  l:\n  - a: {{ b }}\n":                          "v1 A, line 5: kubectl refuses this resource: YAML reads {{",
		"# \x1b\n---\n" + typeLines:                                       "v1 A, line 1: the YAML is broken: control characters",
		"%YAML 1.1\n---\n" + typeLines:                                    "v1 A, line 1: kubectl refuses this resource: it takes no directive",
		typeLines + "m: 'a\n-----END KEY-----'\n":                         "v1 A, line 4: kubectl refuses this resource: a line that starts with ---",
		"apiVersion: v1\nitems:\n- " + pod:                                "line 1: this list has no kind",
		"%YAML 1.1\n---\nkind: List\nitems:\n- {apiVersion: v1, kind: A}": "v1 A, line 1: kubectl refuses this resource: it takes no directive",
		typeLines + "m:\n  l:\n  - a: .inf\n":                             "v1 A, line 5: kubectl refuses this resource: YAML reads a value as a number",
		`{"apiVersion": "v1", "kind": "Pod", "kind": "ConfigMap"}`:        `line 1: this resource has "kind" twice`,
	} {
		if got := listed(t, text); !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
		if !mustRead(t, text)[0].Holds(func(o *Object) bool { return o.Kind == "A" }) {
			t.Errorf("a folder would hide %q", text)
		}
	}
}

func TestPeekAndMayHoldSeeThroughEscapesAndRepeats(t *testing.T) {
	for _, m := range []string{"\n  k: lost\n  k: team", ` {k: team}`, "\n  k: \"te\\x61m\"", "\n  \"\\x6b\": team", "\n  k: lost\n  <<: {k: team}", "\n  k:\n    team"} {
		objects, _ := Objects(mustRead(t, typeLines+"m:"+m+"\n"))
		if text, found := objects[0].Peek("m", "k"); text != "team" || !found || !objects[0].MayHold(map[string]bool{"team": true}) {
			t.Errorf("%q gave %q", m, text)
		}
		if _, found := objects[0].Peek("m", "kind"); found {
			t.Errorf("%q has a kind", m)
		}
	}
}

func TestMapsWithoutAKindAreListedApart(t *testing.T) {
	all := List(mustRead(t, "resources: [a.yaml]\nmetadata: {name: k}\n---\n- op: add\n---\n"+pod))
	if len(all.Objects) != 1 || len(all.Kindless) != 1 || all.Errors != nil {
		t.Fatalf("got %+v", all)
	}
	if name, _ := all.Kindless[0].Peek("metadata", "name"); name != "k" {
		t.Errorf("the name is %q", name)
	}
}
