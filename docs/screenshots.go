//go:build !js

package docs

import "embed"

// Screenshots has the guides' pictures, in images/en/ and images/zh/. A browser fetches them from its site instead.
//
//go:embed images/en images/zh
var Screenshots embed.FS
