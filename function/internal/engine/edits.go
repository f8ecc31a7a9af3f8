package engine

import (
	"maps"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/flux"
	"podmeta.dev/podmeta/function/internal/manifest"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
	"podmeta.dev/podmeta/internal/yamlnode"
)

// editsOf is what the outcomes of one resource change in its manifest.
func editsOf(outcomes []*rule.Outcome) []manifest.Edit {
	if renderer := outcomes[0].Resource.PostRenderer; renderer != nil {
		return []manifest.Edit{postRendererEdit(renderer, outcomes)}
	}
	edits := make([]manifest.Edit, 0, len(meta.Maps))
	for _, o := range outcomes {
		for _, m := range meta.Maps {
			if changes := o.Edits(m); len(changes) > 0 {
				edits = append(edits, editOf(o.Fields[m].Path, changes))
			}
		}
	}
	return edits
}

func editOf(path yamlnode.Path, changes []rule.Change) manifest.Edit {
	edit := manifest.Edit{Path: path}
	for _, c := range changes {
		if c.Has {
			edit.Set = append(edit.Set, meta.Entry{Name: c.Name, Value: c.New})
		} else {
			edit.Remove = append(edit.Remove, c.Name)
		}
	}
	return edit
}

func postRendererEdit(renderer *flux.PostRenderer, outcomes []*rule.Outcome) manifest.Edit {
	keys := map[config.Lifecycle]flux.Keys{}
	for _, o := range outcomes {
		removed := map[meta.Key]bool{}
		maps.Copy(removed, renderer.Keys[o.Lifecycle].Removed)
		for _, c := range o.Changes {
			if !c.Has {
				removed[c.Key] = true
			}
		}
		keys[o.Lifecycle] = flux.Keys{Set: o.After(), Removed: removed}
	}
	return renderer.Edit(keys)
}
