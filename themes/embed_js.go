package themes

import "embed"

// A browser goes without the @2x backgrounds, which are slow to download and to decode.
//
//go:embed */theme.yaml */tiles*.png */background.jpg */extras/*.png
var bundled embed.FS
