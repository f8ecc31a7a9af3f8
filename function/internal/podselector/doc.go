// Package podselector tells who selects which pods.
//
// Which kinds hold selectors, and where, is data: a file in kinds/ for each API group, podspec.yaml for the selectors
// of a pod spec, and what a config declares. Each is read into a [Selector], a list of terms of which a pod must match
// one. Namespaces are requirements of a term like any other, so this rule of a NetworkPolicy in the namespace shop
//
//	from:
//	- podSelector: {matchLabels: {tier: front}}
//	- namespaceSelector: {matchLabels: {team: ops}}
//
// is "the pod has tier=front and its namespace is shop" or "its Namespace has team=ops".
//
// No question is answered by trying every selector on every pod. [Index.Effects] starts from a pod, and walks a tree of
// the selectors' requirements. [Index.NearMisses] and [Index.Stray] start from a selector, and look pods up by label.
package podselector
