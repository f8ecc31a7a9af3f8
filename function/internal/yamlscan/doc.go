// Package yamlscan cuts YAML up and looks into it without parsing, so that the parser gets only the text that someone
// will read. It builds no values, and each of its answers is either certain or withheld.
//
// A [Source] is cut into documents, and a list into items. Each is a [Segment], which parses on its own. One pass, the
// survey, tells whether a segment is surely sound. Only then can it be peeked at, masked or left unparsed. Anything
// unusual, such as an anchor, a tag or a stray tab, is for the parser to judge.
//
// Take this segment, and a [Mask] that includes shop.owner:
//
//	shop:                   shop:
//	  stock:                  stock:
//	  - apples       =>
//	  - pears
//	  owner: Ada              owner: Ada
//
// Peek("shop", "owner") gives "Ada", and Masked gives the text on the right, in which all that is left keeps its line
// and column. The package's example runs this.
package yamlscan
