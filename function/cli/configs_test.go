package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"podmeta.dev/podmeta/function/internal/finding"
)

const shorthandConfig = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: platform}\ndata: {label.team: retail}\n"

func TestFindingsAboutFlagsDoNotBlameTheConfig(t *testing.T) {
	for flags, says := range map[string]string{
		"--label a=b --kind (":           "error [invalid-config] kind: ",
		"--label a=b --on-conflict skip": "error [invalid-config] onConflict: ",
		"--label a=b --path x":           "error [invalid-config] path: ",
		"--require-label a=(":            "error [invalid-config] require",
		"--label a=b/c":                  "error [invalid-value] ",
		"--default-namespace Shop":       `--default-namespace: "Shop" cannot`,
		"--name web":                     "--name does not narrow or change the config's rules",
		"--on-conflict keep --name web":  "--name and --on-conflict do not narrow",
	} {
		for _, config := range []string{teamConfig, shorthandConfig} {
			c := command{args: "inject -c c.yaml " + flags, files: map[string]string{"c.yaml": config}, stdin: web, exit: 1, stderr: []string{says}}
			if _, stderr := c.run(t); strings.Contains(stderr, "c.yaml") || strings.Contains(stderr, "platform") {
				t.Errorf("%s blames the config:\n%s", flags, stderr)
			}
		}
	}
	command{args: "inject -c podmeta.yaml --label a=b --name db web.yaml", stderr: []string{`warning [no-match] rule "(flags)" selects no pods`}}.run(t)
}

func TestFindingsAboutAConfigKeepTheirPlaceBesideFlags(t *testing.T) {
	for config, says := range map[string]string{
		strings.Replace(teamConfig, "Deployment", "(", 1):                `(c.yaml:8)`,
		strings.Replace(teamConfig, "retail", "a/b", 1):                  `(c.yaml:9)`,
		teamConfig + "rules: []\n":                                       `(c.yaml:10)`,
		strings.Replace(shorthandConfig, "retail", "retail, kind: (", 1): `(c.yaml:1)`,
	} {
		command{args: "inject -c c.yaml --label a=b web.yaml", files: map[string]string{"c.yaml": config}, exit: 1, stderr: []string{says}}.run(t)
	}
}

func TestASelectingFlagIsEnoughInCheckMode(t *testing.T) {
	files := map[string]string{"c.yaml": teamConfig + "  mode: check\n"}
	command{args: "inject -c c.yaml --name migrate job.yaml", files: files}.run(t)
}

func TestTheCapNamesTheFlagThatLiftsIt(t *testing.T) {
	var names []string
	for i := range finding.Limit + 1 {
		names = append(names, fmt.Sprintf(" gone%d.yaml", i))
	}
	gone := strings.Join(names, "")
	for _, name := range []string{"check", "list"} {
		command{args: name + gone, exit: 1, stderr: []string{"pass -v"}}.run(t)
		if _, stderr := (command{args: name + " -v" + gone, exit: 1}).run(t); strings.Count(stderr, "cannot read") != finding.Limit+1 {
			t.Errorf("%s -v prints:\n%s", name, stderr)
		}
	}
}
