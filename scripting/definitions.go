package scripting

import _ "embed"

// DefinitionsFile is the name under which to save Definitions beside a plugin.
const DefinitionsFile = "lianliankan.d.lua"

// Definitions describes the API to the Lua language server, for completion in editors.
//
//go:embed lianliankan.d.lua
var Definitions string
