package function_test

import (
	"os"
	"strings"
	"testing"

	"podmeta.dev/podmeta/function/cli"
)

func TestRulesOfSeveralConfigsAreToldApart(t *testing.T) {
	t.Chdir(t.TempDir())
	shorthand := func(name string) string {
		return "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}, data: {label.a: b}}\n"
	}
	configs := shorthand("org") + shorthand("team") + shorthand("team")
	if err := os.WriteFile("configs.yaml", []byte(configs), 0o644); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	cli.Run([]string{"list", "-c", "configs.yaml"}, strings.NewReader(webInShop), &out, &out)
	if want := "org/rules[0],team[1]/rules[0],team[2]/rules[0]"; !strings.Contains(out.String(), want) {
		t.Errorf("want %q in:\n%s", want, &out)
	}
}

func TestFlagsDoNotCountAsAnotherConfig(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("config.yaml", []byte("{apiVersion: v1, kind: ConfigMap, metadata: {name: team}, data: {label.a: b}}"), 0o644); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	cli.Run([]string{"list", "-c", "config.yaml", "--kind", "Deployment"}, strings.NewReader(webInShop), &out, &out)
	if !strings.Contains(out.String(), " rules[0] ") {
		t.Errorf("want rules[0] in:\n%s", &out)
	}
}

func TestTheFlagsRuleIsToldThatAScopeNeedsAConfig(t *testing.T) {
	var out strings.Builder
	cli.Run([]string{"inject", "--label", "a=b", "--on-conflict", "keep"}, strings.NewReader(storeRelease), &out, &out)
	if want := "keep with scope: cluster in a PodMetadata config"; !strings.Contains(out.String(), want) {
		t.Errorf("want %q in:\n%s", want, &out)
	}
}
