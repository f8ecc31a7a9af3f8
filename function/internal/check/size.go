package check

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/config"
	"podmeta.dev/podmeta/function/internal/finding"
	"podmeta.dev/podmeta/function/internal/meta"
	"podmeta.dev/podmeta/function/internal/rule"
)

func annotationSize(_ *Context, o *rule.Outcome) []finding.Finding {
	size := 0
	for key, value := range o.AfterIn(meta.Annotations).All() {
		// A host takes its own annotations off again.
		if !o.Fields[meta.Annotations].IsOwn() || !meta.IsBookkeeping(key) {
			size += len(key) + len(value)
		}
	}
	if size <= meta.MaxAnnotationBytes {
		return nil
	}
	written := slices.ContainsFunc(o.ChangesTo(meta.Annotations), func(c rule.Change) bool { return c.Has })
	return []finding.Finding{{
		Check: config.InvalidValue, Location: o.LocateMap(meta.Annotations), Preexisting: !written,
		Message: fmt.Sprintf("the annotations of %s come to %d bytes, and the API server refuses more than %d; move large values to a ConfigMap",
			o.Pods(), size, meta.MaxAnnotationBytes),
	}}
}
