package kit

import (
	"slices"
	"sync"

	"lianliankan/internal/game/assets"
)

var iconNames = sync.OnceValue(assets.IconNames)

// HasIcon reports whether Icon draws anything for a name.
func HasIcon(name string) bool { return slices.Contains(iconNames(), name) }
