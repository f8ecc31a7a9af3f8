package main

// changes runs inject with the plain config and more, and wants n templates changed.
func changes(n int, moreConfig, stdin string) job {
	return command("inject -c "+configFile, plainConfig+moreConfig, stdin, says("changed %d pod template", n))
}

// reviews runs check without rules, and wants n templates seen.
func reviews(n int, stdin string) job { return command("check", "", stdin, checked(n)) }

func (j job) verifiedBy(verify verifier) job {
	j.verify = verify
	return j
}

var manyDeployments = shape{"deployments", "$n small Deployments through `inject`", 10_000, func(n int) job {
	return changes(n, "", each(n, smallDeployment))
}}

// largeShapes are measured near the input limit.
func largeShapes() []shape {
	crds := func(n int) string { return first(smallDeployment) + each(n, "---\n"+crd("Probe$n", 10).text(-1)) }
	return []shape{
		{"limit-deployments", "small Deployments through `inject`", 1000, manyDeployments.job},
		{"limit-check", "the same through `check`, with an error for each", 1000, func(n int) job {
			return command("check -c "+configFile, plainConfig, each(n, smallDeployment), checked(n)).failing()
		}},
		{"limit-list", "the same as one List", 1000, func(n int) job { return changes(n, "", listHead+each(n, smallItem)) }},
		{"limit-json", "the same as one line of JSON", 1000, func(n int) job { return changes(n, "", jsonList(n)) }},
		{"limit-fleet", "`fleet` through the function", 10, func(n int) job { return function(resourceList(fleet(n), plainConfig)) }},
		{"limit-crds", "CRDs of 400 kB through `check`", 1, func(n int) job { return reviews(1, crds(n)) }},
		{"limit-document", "one ConfigMap of short keys, parsed for a checksum", 1000, func(n int) job {
			return changes(1, checksumRule, settings(n)+first(usingSettings)).verifiedBy(prints(1, "sum: "))
		}},
	}
}

func first(text string) string { return each(1, text) }
