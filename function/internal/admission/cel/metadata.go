package cel

import (
	"fmt"
	"slices"

	"podmeta.dev/podmeta/function/internal/meta"
)

// Field is one of the pod's maps, which may be absent.
func Field(m meta.Map) string { return "object.metadata." + m.String() }

// FieldOrEmpty is one of the pod's maps, or an empty one.
func FieldOrEmpty(m meta.Map) string { return "object.metadata.?" + m.String() + ".orValue({})" }

// SetMap is the patch that gives the pod a whole map.
func SetMap(m meta.Map, value string) string {
	return fmt.Sprintf("JSONPatch{op: 'add', path: '/metadata/%s', value: %s}", m, value)
}

// SetKey is the patch that sets a key in a map that the pod has.
func SetKey(m meta.Map, key, value string) string {
	return fmt.Sprintf("JSONPatch{op: 'add', path: '/metadata/%s/' + jsonpatch.escapeKey(%s), value: %s}", m, key, value)
}

// RemoveKey is the patch that removes a key which the pod has.
func RemoveKey(m meta.Map, key string) string {
	return fmt.Sprintf("JSONPatch{op: 'remove', path: '/metadata/%s/' + jsonpatch.escapeKey(%s)}", m, key)
}

// RemoveEach is the patches that remove a list of keys which the pod has.
func RemoveEach(m meta.Map, keys string) string { return keys + ".map(k, " + RemoveKey(m, "k") + ")" }

// Filter is the entries of a map that pass a test. The map's keys come to a number of bytes at most.
func Filter(entries string, keyBytes int, test KeyTest) Expression {
	return Expression{fmt.Sprintf("%s.transformMap(k, v, %s, v)", entries, test), LoopCost(keyBytes, copyCost, test)}
}

// Select lists the keys of a map, or the items of a list, that pass a test.
func Select(keys string, keyBytes int, test KeyTest) Expression {
	return Expression{fmt.Sprintf("%s.filter(k, %s)", keys, test), LoopCost(keyBytes, CollectCost, test)}
}

// RemovalPasses groups patterns so that one loop over the annotations of the largest pod can test each group. It
// returns, for each group, the test that the annotations which stay must pass.
//
// Such a loop copies what stays, since a patch for each key that goes would cost twenty times as much.
func RemovalPasses(patterns []Pattern, spared []string) []KeyTest {
	// The reserve is for what a caller writes around the loop.
	const reserve = 2000
	stays := func(group []Pattern) KeyTest { return notMatching(group, spared) }
	// Short patterns are tested on the most keys, so they had best share a loop.
	patterns = slices.SortedStableFunc(slices.Values(patterns), func(a, b Pattern) int { return len(a.Text) - len(b.Text) })
	var passes []KeyTest
	for len(patterns) > 0 {
		size := 1
		for size < len(patterns) && Filter("", meta.MaxAnnotationBytes, stays(patterns[:size+1])).Cost() <= maxCost-reserve {
			size++
		}
		passes, patterns = append(passes, stays(patterns[:size])), patterns[size:]
	}
	return passes
}

// Bytes is what the keys and values of a pod's annotations come to.
//
// Adding them up one by one is too costly for the largest pods. Those are measured in CEL's own notation, less its
// seven characters of punctuation for each entry, which is too much only if their values need escapes.
func Bytes(annotations string) Expression {
	const many, longestEscape = 10_000, len(`\x00`)
	return Expression{
		Text: fmt.Sprintf("size(%[1]s) <= %[2]d ? %[1]s.transformList(k, v, %[3]s).sum() : size(bytes('%%s'.format([%[1]s]))) - 7 * size(%[1]s)",
			annotations, many, EntryBytes("v")),
		LoopCost: many*CollectCost + ScanCost(meta.MaxAnnotationBytes*longestEscape),
	}
}

// EntryBytes is the size of the key k with a value.
func EntryBytes(value string) string { return "size(bytes(k)) + size(bytes(" + value + "))" }
