package config

import (
	"encoding/json"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"
)

// Schema is the JSON Schema of a PodMetadata, for editors.
func Schema() (*jsonschema.Schema, error) {
	types := map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[Value](): {Types: []string{"string", "number", "boolean"}},
	}
	for t, values := range choices {
		types[t] = oneOf(values...)
	}
	types[reflect.TypeFor[Levels]()] = levelsSchema()

	// Until here a Value is only text, which is what a computed value's default may be.
	computed, err := jsonschema.For[Computed](&jsonschema.ForOptions{TypeSchemas: types})
	if err != nil {
		return nil, err
	}
	computed.Type, computed.Types = "", append([]string{"object"}, types[reflect.TypeFor[Value]()].Types...)
	types[reflect.TypeFor[Value]()] = computed

	schema, err := jsonschema.For[PodMetadata](&jsonschema.ForOptions{TypeSchemas: types})
	if err != nil {
		return nil, err
	}
	schema.Schema = "https://json-schema.org/draft/2020-12/schema"
	schema.Title = Kind
	schema.Description = "Sets labels and annotations on the pods of the workloads that its rules select."
	schema.Properties["apiVersion"], schema.Properties["kind"] = oneOf(APIVersion), oneOf(Kind)
	return schema, nil
}

// SchemaJSON is the [Schema] as the text of a file.
func SchemaJSON() ([]byte, error) {
	schema, err := Schema()
	if err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(schema, "", "  ")
	return append(text, '\n'), err
}

func oneOf(values ...string) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		schema.Enum = append(schema.Enum, value)
	}
	return schema
}

func levelsSchema() *jsonschema.Schema {
	schema := &jsonschema.Schema{
		Type:                 "object",
		Properties:           map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
	for _, check := range Checks {
		severities := Choices[Severity]()
		if check.Fixed {
			severities = names(check.Default)
		}
		property := oneOf(severities...)
		property.Description = check.When
		schema.Properties[string(check.Check)] = property
	}
	return schema
}
