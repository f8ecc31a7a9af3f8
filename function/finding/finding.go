// Package finding names what podmeta can report: the checks, their severities and the findings themselves.
package finding
