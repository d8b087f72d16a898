package keyform

import "encoding/json"

// Schema is the part of JSON Schema that the formats need.
type Schema struct {
	Draft         string            `json:"$schema,omitempty"`
	Title         string            `json:"title,omitempty"`
	Description   string            `json:"description,omitempty"`
	Type          string            `json:"type,omitempty"`
	Pattern       string            `json:"pattern,omitempty"`
	Enum          []string          `json:"enum,omitempty"`
	Minimum       *int              `json:"minimum,omitempty"`
	Maximum       *int              `json:"maximum,omitempty"`
	Items         *Schema           `json:"items,omitempty"`
	MinItems      int               `json:"minItems,omitempty"`
	MaxItems      int               `json:"maxItems,omitempty"`
	Properties    map[string]Schema `json:"properties,omitempty"`
	PropertyNames *Schema           `json:"propertyNames,omitempty"`
	Others        json.RawMessage   `json:"additionalProperties,omitempty"`
	MinProperties int               `json:"minProperties,omitempty"`
	MaxProperties int               `json:"maxProperties,omitempty"`
	AnyOf         []Schema          `json:"anyOf,omitempty"`
	Examples      []json.RawMessage `json:"examples,omitempty"`
}

// The schemas that take any value of a type.
var (
	AnyText   = Schema{Type: "string"}
	AnyNumber = Schema{Type: "number"}
	AnySwitch = Schema{Type: "boolean"}
	AnyMap    = Schema{Type: "object"}
	// AnySize is what yamlfile.ParseSize reads.
	AnySize = Schema{Type: "string", Pattern: `^\d+\s*[xX×*]\s*\d+$`}
)

// Between takes the whole numbers from low to high.
func Between(low, high int) Schema { return Schema{Type: "integer", Minimum: &low, Maximum: &high} }

// OneOf takes the words.
func OneOf(words ...string) Schema { return Schema{Enum: words} }

// Either takes what any of the schemas takes.
func Either(schemas ...Schema) Schema { return Schema{AnyOf: schemas} }

// ListOf takes from fewest to most items. A most of 0 sets no limit.
func ListOf(item Schema, fewest, most int) Schema {
	return Schema{Type: "array", Items: &item, MinItems: fewest, MaxItems: most}
}

// MapOf takes any keys, with values of one schema.
func MapOf(value Schema) Schema { return Schema{Type: "object", Others: value.marshal()} }

// Object takes these keys and no others.
func Object(properties map[string]Schema) Schema {
	return Schema{Type: "object", Properties: properties, Others: json.RawMessage("false")}
}

// Like adds examples, in JSON, for an editor to offer.
func (s Schema) Like(examples ...string) Schema {
	s.Examples = nil
	for _, example := range examples {
		s.Examples = append(s.Examples, json.RawMessage(example))
	}
	return s
}

// File gives the schema as the text of a file.
func (s Schema) File(description string) []byte {
	s.Draft, s.Description = "http://json-schema.org/draft-07/schema#", description
	return append(s.marshal(), '\n')
}

func (s Schema) marshal() []byte {
	data, _ := json.MarshalIndent(s, "", "  ") // only a mistyped example can fail, and the schemas' tests show that
	return data
}

// SchemaOf describes a file that has these keys.
func SchemaOf(keys []Key) Schema {
	properties := map[string]Schema{}
	for _, key := range keys {
		key.Schema.Title, key.Schema.Description = key.Label.String(), key.Help.String()
		if key.Default != "" {
			key.Schema.Description += " Default: " + key.Default + "."
		}
		properties[key.Name] = key.Schema
	}
	return Object(properties)
}
