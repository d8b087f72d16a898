package scripting

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
)

// mostTiles bounds the tiles of one game, and so the memory of their handles.
const mostTiles = 500_000

// handles gives each tile one Lua value for good, so that tiles compare equal and serve as
// keys. A handle holds only an ID, and so all copies of a game share it.
type handles struct {
	growing sync.Mutex
	byID    atomic.Pointer[[]*lua.LUserData]
}

func (h *handles) of(id engine.TileID) lua.LValue {
	if id >= firstStandIn {
		return standIns[id-firstStandIn]
	}
	if known := h.byID.Load(); known != nil && int(id) < len(*known) {
		return (*known)[id]
	}
	h.growing.Lock()
	defer h.growing.Unlock()
	var grown []*lua.LUserData
	if known := h.byID.Load(); known != nil {
		grown = slices.Clip(*known)
	}
	for len(grown) <= int(id+id/2) {
		grown = append(grown, tileClass.handle(engine.TileID(len(grown))))
	}
	h.byID.Store(&grown)
	return grown[id]
}

func describeHandle(handle *lua.LUserData) string {
	switch value := handle.Value.(type) {
	case engine.TileID:
		return fmt.Sprintf("tile #%d", value)
	case move:
		return "move"
	}
	return fmt.Sprint(handle.Value)
}

// goneTile is a list of the tiles that have left the board, the latest first. A script may
// still hold them. It only grows at its head, so copies of a game share it.
type goneTile struct {
	engine.Placed
	earlier *goneTile
	hash    uint64 // of the whole list, in any order
}

func (g *goneTile) with(tile engine.Placed) *goneTile {
	mixer := engine.Random(uint64(tile.ID)<<32 | uint64(tile.Picture)<<16 | uint64(tile.X)<<8 | uint64(tile.Y))
	return &goneTile{tile, g, g.sum() + mixer.Next()}
}

func (g *goneTile) sum() uint64 {
	if g == nil {
		return 0
	}
	return g.hash
}

// find looks at the latest tiles, and gives the position of the one wanted from 1, or 0.
func (g *goneTile) find(id engine.TileID, latest int) (engine.Placed, int) {
	for steps := 1; g != nil && steps <= latest; g, steps = g.earlier, steps+1 {
		if g.ID == id {
			return g.Placed, steps
		}
	}
	return engine.Placed{}, 0
}
