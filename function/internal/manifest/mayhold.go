package manifest

import "podmeta.dev/podmeta/function/internal/yamlscan"

// MayHoldIn is [Object.MayHold] for the parts of the object that a mask names. It parses nothing.
func (o *Object) MayHoldIn(mask *FieldMask, words map[string]bool) bool {
	if !o.MayHold(words) {
		return false
	}
	if o.tree != nil || !o.segment.Sound || o.segment.items != nil {
		return true
	}
	scanned := o.segment.scan()
	text, _ := scanned.Masked(mask)
	return yamlscan.MayHold(text, words)
}
