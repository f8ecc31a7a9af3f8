// Package yamledit changes YAML by splicing its text, so that every byte outside the edits stays as it came.
//
// [Edits] say what a tree should hold afterwards. An [Editor] first plans them against the parsed tree, which is where
// aliases, merge keys and repeated keys are dealt with: no other user of an anchor sees a change. It then carries the
// plan out on the text, in the style of the text around each change, or on the tree itself.
//
// Setting shop.owner to Ada and removing shop.closed gives two splices:
//
//	shop:                            shop:
//	    closed: true         =>          name: corner # since 1950
//	    name: corner # since 1950        owner: Ada
//
// The package's example runs this.
package yamledit
