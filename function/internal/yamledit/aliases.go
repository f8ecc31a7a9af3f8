package yamledit

import "sigs.k8s.io/kustomize/kyaml/yaml"

// detachAliases plans to write out, with its old value, each alias whose anchor the plan changes or discards.
func (p plan) detachAliases(root *yaml.Node) {
	stale := map[*yaml.Node]bool{}
	p.findStale(root, false, stale)
	p.detach(root, stale)
}

func (p plan) findStale(n *yaml.Node, discarded bool, stale map[*yaml.Node]bool) {
	r := p.revisions[n]
	if n.Anchor != "" && (discarded || r != nil) {
		stale[n] = true
	}
	for i, child := range n.Content {
		if discarded || r != nil {
			p.findStale(child, discarded || r.discards(n, i), stale)
		}
	}
}

func (p plan) detach(n *yaml.Node, stale map[*yaml.Node]bool) {
	for i, child := range n.Content {
		switch {
		case p.revisions[n].discards(n, i):
		case stale[child.Alias]:
			if p.revisions[n] == nil {
				p.revisions[n] = &revision{}
			}
			p.revisions[n].set(i, p.writeOut(child))
		default:
			p.detach(child, stale)
		}
	}
}
