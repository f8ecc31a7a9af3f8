// Package function is podmeta for other Go programs: it sets labels and annotations on the pods of the workloads that a
// config selects, and reports what is wrong as KRM results.
//
// [Processor] is for programs that hold kyaml nodes. [Serve] works on a host's bytes, and is much faster.
package function
