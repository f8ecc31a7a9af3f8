package config

// SelectingKind says where a kind holds selectors of pods. The built-in ones are written in this form too.
type SelectingKind struct {
	Group string `json:"group,omitempty" jsonschema:"The kind's API group."`
	Kind  string `json:"kind" jsonschema:"The kind."`
}
