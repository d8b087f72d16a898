// Package docs holds the guides, which the game's Help shows.
package docs

import "embed"

// Guides has the guides' Markdown: English in guides/, and Chinese in zh/.
//
//go:embed guides/*.md zh/*.md
var Guides embed.FS
