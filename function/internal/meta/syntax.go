package meta

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

const (
	// MaxKeyLength is the length of the longest key that the API server accepts: a prefix, a slash and a name.
	MaxKeyLength = content.DNS1123SubdomainMaxLength + len("/") + content.LabelValueMaxLength
	// MaxAnnotationBytes is validation.TotalAnnotationSizeLimitB, as a test proves. Importing that package would link the
	// whole API machinery, which costs every run a tenth more memory.
	MaxAnnotationBytes = 256 << 10
)

// Refusals returns why the API server refuses the key, if it does.
func (k Key) Refusals() []string {
	if k.Map == Annotations {
		// As validation.ValidateAnnotations does.
		return content.IsLabelKey(strings.ToLower(k.Name))
	}
	return content.IsLabelKey(k.Name)
}
