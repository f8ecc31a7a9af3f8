// Package manifest turns bytes into resources and back. It is the model of the input: files, objects and lists.
//
// [Read] cuts a [File] into segments, one for each document or list item, and [Objects] lists the resources in them as
// kubectl would. A segment that yamlscan finds sound is parsed only when someone asks, and then only as far as a
// [FieldMask] reaches. Any other goes through the parser at once, so that no fault stays hidden.
//
// [Tree.Plan] has yamledit turn edits into splices. Writing a [Patch] copies the text with those spliced in, or changes
// the nodes of a caller that holds them.
package manifest
