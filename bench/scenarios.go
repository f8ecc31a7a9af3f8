package main

import (
	"os"
	"path/filepath"
	"strings"
)

const streamSuffix = ".stream.yaml"

// inputs says what the comparisons run on.
type inputs struct {
	// given replaces the generated small, platform and fleet.
	given files
	// The sizes of the generated inputs.
	shops, files, releases, deployments int
}

func readInputs(folder string) (files, error) {
	given := files{}
	for _, name := range []string{"small.yaml", "platform.yaml", "fleet.yaml", "platform" + streamSuffix, "fleet" + streamSuffix} {
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return nil, err
		}
		given[name] = string(content)
	}
	return given, nil
}

func (in inputs) resources(name string) []resource {
	switch name {
	case "small":
		return shop("", "")
	case "platform":
		return platform()
	}
	return fleet(in.shops)
}

func (in inputs) resourceList(name string) string {
	if in.given != nil {
		return in.given[name+".yaml"]
	}
	return resourceList(in.resources(name), plainConfig)
}

func (in inputs) stream(name string) string {
	if in.given != nil {
		return in.given[name+streamSuffix]
	}
	return stream(in.resources(name))
}

func function(stdin string) job {
	return job{command: podmeta(""), stdin: stdin, verify: edited(stdin)}
}

// command runs podmeta on stdin, with a config in the working directory.
func command(arguments, config, stdin string, verify verifier) job {
	return job{command: podmeta(arguments), stdin: stdin, files: files{configFile: config}, verify: verify}
}

func (j job) failing() job {
	j.exitCode = 1
	return j
}

// asFunction compares with the baseline, which does its one job whatever the config says.
func asFunction(name, about string, input func() string) row {
	return row{name, about, func() []job {
		stdin := input()
		return []job{function(stdin), baseline(stdin)}
	}}
}

// asCommand compares with yq, which sets the two keys whatever is asked of podmeta.
func (in inputs) asCommand(name, about, input string, ours func(stdin string, templates int) job) row {
	return row{name, about, func() []job {
		stdin := in.stream(input)
		return []job{ours(stdin, count(stdin).templates), yq(yqEdit, stdin)}
	}}
}

func inject(stdin string, _ int) job {
	return command("inject -c "+configFile, plainConfig, stdin, edited(stdin))
}

func (in inputs) mainRows() []row {
	plain := func(name, about string) row {
		return asFunction(name, about, func() string { return in.resourceList(name) })
	}
	return []row{
		plain("small", "one application"),
		plain("platform", "mostly CRDs"),
		plain("fleet", "one application in many namespaces"),
		in.asCommand("inject", "`fleet` through `inject`", "fleet", inject),
	}
}

func (in inputs) featureRows() []row {
	check := func(stdin string, templates int) job { return command("check", "", stdin, checked(templates)) }
	generated := func(name, about, config string, resources func(shops int) []resource) row {
		return asFunction(name, about, func() string { return resourceList(resources(in.shops), config) })
	}
	return []row{
		in.asCommand("check", "`fleet`, without rules", "fleet", check),
		in.asCommand("check-crds", "`platform`, without rules", "platform", check),
		in.asCommand("sarif", "`check -o sarif`, an error for each pod", "fleet", func(stdin string, templates int) job {
			return command("check -o sarif -c "+configFile, plainConfig, stdin, prints(templates, `"ruleId": "pending-change"`)).failing()
		}),
		in.asCommand("list", "`fleet`", "fleet", func(stdin string, templates int) job {
			return command("list -c "+configFile, plainConfig, stdin, prints(templates, "<stdin>:"))
		}),
		in.asCommand("diff", "`inject --diff` on `fleet`", "fleet", func(stdin string, templates int) job {
			j := command("inject --diff -c "+configFile+" fleet.yaml", plainConfig, "", census{labelled: templates, annotated: templates}.covered)
			j.files["fleet.yaml"] = stdin
			return j
		}),
		{"folder", "`inject` on " + thousands(in.files) + " files", func() []job { return in.onFolder(false) }},
		{"write", "the same with `--write`", func() []job { return in.onFolder(true) }},
		{"small-deployments", "`inject` on " + thousands(in.deployments) + " small Deployments", func() []job {
			stdin := each(in.deployments, smallDeployment)
			return []job{inject(stdin, 0), yq(yqEdit, stdin)}
		}},
		{"one-list", "`inject` on a single List", func() []job {
			stdin := list(fleet(in.shops))
			return []job{inject(stdin, 0), yq("with(.items[]; "+yqEdit+")", stdin)}
		}},
		{"helm-releases", "`inject` on " + thousands(in.releases) + " HelmReleases", func() []job {
			stdin := each(in.releases, helmRelease)
			jobs := []job{inject(stdin, 0), yq(yqPostRenderer, stdin)}
			jobs[0].verify = census{labelled: 3 * in.releases, annotated: 3 * in.releases}.covered
			jobs[1].verify = census{labelled: in.releases, annotated: in.releases}.covered
			return jobs
		}},
		{"computed", "`fleet` with a field, an image tag and a checksum", func() []job {
			plain := in.resourceList("fleet")
			items, _, _ := strings.Cut(plain, "\nfunctionConfig:")
			ours := function(items + "\nfunctionConfig:\n" + indent(computedConfig, 2))
			return []job{ours.verifiedBy(computes(2 * count(plain).templates)), function(plain)}
		}},
		{"computed-inject", "the same through `inject`", func() []job {
			stdin := in.stream("fleet")
			return []job{command("inject -c "+configFile, computedConfig, stdin, computes(2*count(stdin).templates)), inject(stdin, 0)}
		}},
		{"computed-sources", "the function, where each pod uses a ConfigMap and a Secret", func() []job {
			ours := function(resourceList(configuredFleet(in.shops), computedConfig))
			return []job{ours.verifiedBy(computes(3 * in.shops * len(services))), function(resourceList(fleet(in.shops), plainConfig))}
		}},
		generated("rules-100", "the function with 100 rules", manyRulesConfig(100), fleet),
		generated("propagate", "keys from three kinds of source", propagateConfig, func(n int) []resource { return append(namespaces(n), fleet(n)...) }),
		generated("verbose", "a result for each changed key", verboseConfig, fleet),
		generated("one-namespace", "a change to a label that every Service selects by", relabelConfig, crowd),
		asFunction("json", "the ResourceList as JSON", func() string { return jsonResourceList(fleet(in.shops), plainConfig) }),
	}
}

func (in inputs) onFolder(write bool) []job {
	resources := fleet(in.files/len(shop("", "")) + 1)[:in.files]
	tree := files{configFile: plainConfig}
	for _, r := range resources {
		tree[filepath.Join("manifests", r.namespace, r.name+"-"+strings.ToLower(r.kind)+".yaml")] = r.text(-1)
	}
	ours := job{command: podmeta("inject -c " + configFile + " manifests"), files: tree, rewrites: write, verify: edited(stream(resources))}
	theirs := ours
	theirs.command = yqOnFolder()
	if write {
		// yq --inplace takes only one file, and a process for each would take minutes.
		ours.command, theirs.command = append(ours.command, "--write"), yqOnFolder("--no-doc", "--split-exp", "filename")
	}
	return []job{ours, theirs}
}
