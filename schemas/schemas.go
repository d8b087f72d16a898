// Package schemas holds the JSON Schemas with which an editor completes and checks YAML files.
// That of levels is written from levels.KeyForms, by `go test ./schemas -update`.
// That of themes is themes.Schema, and theme.schema.json here is a copy to link to.
package schemas

import _ "embed"

// The names under which the schemas lie beside the files they describe.
const (
	LevelFile = "level.schema.json"
	PackFile  = "pack.schema.json"
)

var (
	// Level describes a level's file.
	//go:embed level.schema.json
	Level []byte
	// Pack describes pack.yaml.
	//go:embed pack.schema.json
	Pack []byte
)
