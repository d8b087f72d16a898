//go:build !js

package themes

import "embed"

//go:embed */theme.yaml */tiles* */background* */extras/*.png */skin
var bundled embed.FS
