package themes

import "embed"

// A browser's program has the default theme alone, without its @2x background. Of the others it
// has only the names: they are fetched from the site when they are needed.
//
//go:embed */theme.yaml fruit/tiles*.png fruit/background.jpg fruit/extras/*.png
var bundled embed.FS
