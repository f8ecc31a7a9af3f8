package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Value is a label's or annotation's value: text as it was typed, quoted or not, or a map that says where the text
// comes from.
type Value struct {
	Text string
	// Number is set by Parse if the text is an unquoted number. Null is set if there is no value.
	Number, Null bool
	// Computed is nil for a literal value.
	Computed *Computed
}

// Computed says where a value comes from. It has exactly one of Field, Image and Checksum.
type Computed struct {
	Field     string         `json:"field,omitempty" jsonschema:"Path of one scalar in the workload, or in from. Write [a.b/c] for a key that has dots."`
	From      *Target        `json:"from,omitempty" jsonschema:"The resource that holds the field. Absent: the workload itself."`
	Image     ImagePart      `json:"image,omitempty" jsonschema:"A part of a container's image."`
	Container string         `json:"container,omitempty" jsonschema:"The container whose image is meant. Default: the one that kubectl.kubernetes.io/default-container names, else the first."`
	Checksum  []ChecksumKind `json:"checksum,omitempty" jsonschema:"A checksum of the data of these kinds that the pods use."`
	Default   *Value         `json:"default,omitempty" jsonschema:"The text to use if the value is not there."`
	Fit       bool           `json:"fit,omitempty" jsonschema:"Make the text a valid label value."`
}

func (c *Computed) validate() error {
	sources := slices.DeleteFunc([]bool{c.Field != "", c.Image != "", len(c.Checksum) > 0}, func(given bool) bool { return !given })
	switch {
	case len(sources) != 1:
		return errors.New("must have exactly one of field, image and checksum; if the map is meant as text, put it in quotes")
	case c.From != nil && c.Field == "":
		return errors.New("has from, which goes only with field")
	case c.Container != "" && c.Image == "":
		return errors.New("has container, which goes only with image")
	case c.Default != nil && (c.Default.Null || c.Default.Computed != nil):
		return errors.New("has a default that is not text")
	}
	return nil
}

// MarshalJSON always writes text as a string, since a number would not keep its spelling.
func (v Value) MarshalJSON() ([]byte, error) {
	switch {
	case v.Computed != nil:
		return json.Marshal(v.Computed)
	case v.Null:
		return []byte("null"), nil
	}
	return json.Marshal(v.Text)
}

// UnmarshalJSON takes a number or a boolean as the text that spells it. A library that turns YAML into JSON has already
// respelt an unquoted 1.10 by then, so use [Parse] for what users wrote.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	switch {
	case bytes.HasPrefix(data, []byte("{")):
		return json.Unmarshal(data, &v.Computed)
	case bytes.HasPrefix(data, []byte(`"`)):
		return json.Unmarshal(data, &v.Text)
	case bytes.HasPrefix(data, []byte("[")):
		return fmt.Errorf("a value must be text or a map, but is the list %s", data)
	case string(data) == "null":
		v.Null = true
	default:
		v.Text = string(data)
	}
	return nil
}
