package yamlgen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Keys are the label and annotation keys that generated pods may have.
var Keys = []string{"team", "tier", "example.com/owner", "example.com/cost", "on", "123"}

// Texts are the values that they may have. Some look like other types, or like YAML.
var Texts = []string{
	"webs", "1.10", "yes", "0123", "größe", "日本語 🙂", "two x words", "it's", `say "x y"`, "a: b # c", "x - kind: Pod", "", " padded ",
	"first\n  indented\nlast\n", "kind: Job\n---\n- apiVersion: v1\n# no comment", "*alias", "{[", `back\slash`, "tab\there",
}

// generator builds the values of one document, within which anchors can be shared.
type generator struct {
	*writer
	count int
	// pools holds the shared values, by the field that they suit.
	pools map[string][]*value
}

// reuse returns an earlier value of a pool, or a new one that may join it.
func (g *generator) reuse(pool string, build func() *value) *value {
	if earlier := g.pools[pool]; earlier != nil && g.oneIn(3) {
		return pick(g.Rand, earlier...)
	}
	v := build()
	if v != nil && g.oneIn(5) {
		v.shared = true
		g.pools[pool] = append(g.pools[pool], v)
	}
	return v
}

// merging lets a map take in earlier ones of a pool, before, between or after its own keys.
func (g *generator) merging(pool string, v *value) *value {
	maps := slices.DeleteFunc(slices.Clone(g.pools[pool]), func(earlier *value) bool { return !earlier.isMap })
	if len(maps) > 0 && g.oneIn(2) {
		source := pick(g.Rand, maps...)
		v.insert(g.IntN(len(v.keys)+1), mergeKey, pick(g.Rand, source, source, list(source, pick(g.Rand, maps...))))
	}
	return v
}

// repeating lets a map have one of its keys twice with one value, as charts render it.
func (g *generator) repeating(v *value) *value {
	if len(v.keys) > 0 && g.oneIn(8) {
		i := g.IntN(len(v.keys))
		v.items[i].exact = true
		v.insert(g.IntN(len(v.keys)+1), v.keys[i], v.items[i])
	}
	return v
}

func (g *generator) scalar() *value {
	return g.reuse("text", func() *value { return text(pick(g.Rand, Texts...)) })
}

// strings is a map of labels or annotations, which may be missing, null or empty.
func (g *generator) strings() *value {
	return g.reuse("strings", func() *value {
		switch g.IntN(8) {
		case 0:
			return nil
		case 1:
			return bare("null")
		}
		v := object()
		for _, i := range g.Perm(len(Keys))[:g.IntN(4)] {
			v.with(Keys[i], g.scalar())
		}
		return g.merging("strings", g.repeating(v))
	})
}

func (g *generator) podSpec() *value {
	return g.reuse("spec", func() *value {
		container := object().with("name", text("main")).with("port", bare(pick(g.Rand, "80", "0x50", "1.10", "no", "2027-01-02")))
		return object().with("containers", list(container.with("args", list(g.scalar(), g.scalar()))))
	})
}

func (g *generator) template() *value {
	return g.reuse("template", func() *value {
		metadata := g.reuse("metadata", func() *value {
			v := pick(g.Rand, nil, bare("null"), object().with("annotations", g.strings()), object())
			if v == nil || !v.isMap {
				return v
			}
			return g.merging("metadata", g.repeating(g.shuffled(v.with("labels", g.strings()))))
		})
		return g.merging("template", g.repeating(g.shuffled(object().with("metadata", metadata).with("spec", g.podSpec()))))
	})
}

func (g *generator) shuffled(v *value) *value {
	if g.oneIn(3) {
		g.Shuffle(len(v.keys), func(i, j int) {
			v.keys[i], v.keys[j], v.items[i], v.items[j] = v.keys[j], v.keys[i], v.items[j], v.items[i]
		})
	}
	return v
}

func (g *generator) resource(depth int) *value {
	g.count++
	metadata := g.shuffled(object().with("name", text(fmt.Sprintf("name-%d", g.count))).with("labels", g.strings()).with("annotations", g.strings()))
	v := object()
	typed := func(apiVersion, kind string) *value {
		return v.with("apiVersion", bare(apiVersion)).with("kind", bare(pick(g.Rand, kind, kind, quote(kind)))).with("metadata", metadata)
	}
	switch kind := g.IntN(8); {
	case kind < 2:
		typed("apps/v1", "Deployment").with("spec", object().with("template", g.template()).with("extra", g.strings()))
	case kind == 2:
		typed("batch/v1", "CronJob").with("spec", object().with("jobTemplate", object().with("spec", object().with("template", g.template()))))
	case kind < 5:
		typed("v1", "Pod").with("spec", g.podSpec())
	case kind == 5:
		typed("example.com/v1", "Pipeline").with("spec", object().with("runners", list(g.template(), g.template())))
	case kind == 6 && depth < 2:
		typed("v1", "List").with("items", g.resources(depth+1))
	default:
		typed("v1", "ConfigMap").with("data", g.strings()).with("note", g.scalar())
	}
	return g.shuffled(v)
}

func (g *generator) resources(depth int) *value {
	items := list()
	apart := !g.oneIn(3)
	for range 1 + g.IntN(3) {
		if apart {
			clear(g.pools)
		}
		items.items = append(items.items, g.resource(depth))
	}
	return items
}

func newGenerator(seed uint64) *generator {
	return &generator{writer: &writer{Rand: rand.New(rand.NewPCG(seed, 0))}, pools: map[string][]*value{}} //nolint:gosec // Seeded on purpose.
}

func (g *generator) document(v *value) {
	if g.oneIn(8) {
		g.flowCollection(v, 2, g.oneIn(2))
		g.out.WriteString("\n")
	} else {
		g.entries(v, pick(g.Rand, 0, 0, 0, 0, 2), false)
	}
}

// saved is the text as some editor would save it.
func (g *generator) saved() string {
	s := g.out.String()
	if g.oneIn(4) {
		s = strings.TrimSuffix(s, "\n")
	}
	if g.oneIn(5) {
		s = strings.ReplaceAll(s, "\n", "\r\n")
	}
	if g.oneIn(10) {
		s = "\uFEFF" + s
	}
	return s
}

// Stream is plain manifests: Deployments, CronJobs, Pods, Pipelines (with templates in spec.runners), ConfigMaps and Lists.
func Stream(seed uint64) string {
	g := newGenerator(seed)
	for i := range 1 + g.IntN(3) {
		if i > 0 || g.oneIn(3) {
			g.out.WriteString(pick(g.Rand, "---\n", "---\n", "--- # next\n", "---\n# empty\n---\n"))
		}
		clear(g.pools)
		g.document(g.resource(0))
	}
	return g.saved()
}

// ServedDeployment is a List of a Deployment and a Service, whose selector takes in the pods' labels and may override them.
func ServedDeployment(seed uint64) string {
	g := newGenerator(seed)
	few := func(v *value) *value {
		for _, i := range g.Perm(3)[:g.IntN(3)] {
			v.with(Keys[i], text(pick(g.Rand, Texts[:2]...)))
		}
		return v
	}
	common := few(object())
	common.shared = true
	labels := func() *value {
		v := g.repeating(few(object()))
		v.insert(g.IntN(len(v.keys)+1), mergeKey, common)
		return v
	}
	resource := func(apiVersion, kind string, spec *value) *value {
		return object().with("apiVersion", bare(apiVersion)).with("kind", bare(kind)).with("metadata", object().with("name", text("shop"))).with("spec", spec)
	}
	g.exact++
	template := object().with("metadata", object().with("labels", labels())).with("spec", g.podSpec())
	g.document(object().with("kind", bare("List")).with("items", list(
		resource("apps/v1", "Deployment", object().with("template", template)), resource("v1", "Service", object().with("selector", labels())))))
	return g.saved()
}

// ResourceList holds the same kinds as a Stream, and a config that is given on one line.
func ResourceList(seed uint64, config string) string {
	g := newGenerator(seed)
	v := object().with("apiVersion", bare("config.kubernetes.io/v1")).with("kind", bare("ResourceList")).
		with("items", g.resources(0)).with("functionConfig", bare(config))
	if g.oneIn(4) {
		slices.Reverse(v.keys[2:])
		slices.Reverse(v.items[2:])
	}
	g.document(g.shuffled(v))
	return g.saved()
}
