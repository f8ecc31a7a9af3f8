// Package manifest turns bytes into resources and back.
//
// Reading cuts the text into pieces, one for each document or list item, and parses a piece with kyaml only if it is
// asked for, or if a look at its lines leaves any doubt. A [FieldMask] lets the parser skip the parts of a piece that nobody
// will read. Writing copies the text and splices in what changed, so all other bytes stay as they came.
//
// A [Patch] is first planned against the parsed tree, which is where aliases and merge keys are dealt with. The plan is
// then carried out on the text, or on the tree itself for callers that hold kyaml nodes.
package manifest
