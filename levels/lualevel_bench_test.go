package levels

import (
	"fmt"
	"testing"
)

// Each text differs, as those of a folder do at start-up.
func BenchmarkTellingALuaLevel(b *testing.B) {
	const level = `return { api = 1, name = "%d", level = function(level) level.size, level.pictures = "10x6", 10 end,
		on_match = function(game, move) game:add_time(2 * move.turns) end }`
	b.ReportAllocs()
	script, count := folderOf().Join("a.lua"), 0
	for b.Loop() {
		count++
		if roleOf(script, fmt.Sprintf(level, count)) != isLevel {
			b.Fatal("it is no level")
		}
	}
}
