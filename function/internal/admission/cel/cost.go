package cel

import "podmeta.dev/podmeta/function/internal/meta"

// What a loop over a map costs for each entry, apart from its condition.
const (
	// copyCost is that of transformMap, which builds a map.
	copyCost = 4
	// CollectCost is that of filter, map and transformList, which build a list, with a short expression for the item.
	CollectCost = 40
	// PatchCost is that of a list of JSON patches.
	PatchCost = 80
)

const (
	// shortestKey is the length that LoopCost gives to the few keys that are shorter.
	shortestKey = 3
	// A key starts and ends with a letter or a digit, so there are 62 of one character and 62² of two.
	shortKeyPadding = 2*62 + 62*62
)

// LoopCost bounds the cost of a loop over any map whose keys come to a number of bytes. The worst map has only keys
// of the length that costs most per byte.
func LoopCost(keyBytes, perEntry int, condition KeyTest) int {
	keyBytes += min(keyBytes*(shortestKey-1), shortKeyPadding)
	worst := 0
	for length := shortestKey; length <= meta.MaxKeyLength; length++ {
		worst = max(worst, divideUp(keyBytes*(perEntry+condition.costFor(length)), length))
	}
	return worst
}

// PatchesCost bounds the cost of a list of JSON patches with one for each of some keys.
func PatchesCost(keys []string) (cost int) {
	for _, key := range keys {
		cost += PatchCost + 3*ScanCost(len(key))
	}
	return cost
}

// ScanCost is the cost of going through a string once.
func ScanCost(length int) int { return divideUp(length, 10) }

func regexpCost(expression string, length int) int {
	return ScanCost(length+1) * divideUp(len(expression), 4)
}

func divideUp(a, b int) int { return (a + b - 1) / b }
