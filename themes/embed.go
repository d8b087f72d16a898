//go:build !js

package themes

import "embed"

//go:embed */theme.yaml */tiles*.png */background*.jpg */extras/*.png
var bundled embed.FS
