package config

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"podmeta.dev/podmeta/function/finding"
)

// Schema is the JSON Schema of a PodMetadata, for editors.
func Schema() (*jsonschema.Schema, error) {
	types := map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[Value](): {Types: []string{"string", "number", "boolean"}},
	}
	for t, values := range choices {
		types[t] = oneOf(values...)
	}
	types[reflect.TypeFor[finding.Levels]()] = levelsSchema()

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
	for _, check := range finding.Checks {
		severities := Choices[finding.Severity]()
		if check.Fixed {
			severities = names(check.Default)
		}
		property := oneOf(severities...)
		property.Description = check.When
		schema.Properties[string(check.Check)] = property
	}
	return schema
}
