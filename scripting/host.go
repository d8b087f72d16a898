package scripting

import (
	"math"
	"sync"
	"time"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/scripting/internal/sandbox"
)

// host is what the API's Go functions see of the hook that is running.
type host struct {
	script  *Script
	state   *engine.State // nil in the level hook
	turn    *engine.Turn  // nil where the hook only answers a question
	edit    *levelEdit    // nil outside the level hook
	plugin  *loaded
	running string // the name of the function
	// readClock is set once the function has read something that changes with the time.
	readClock bool
	// missed is the cell in row or column 0 that game:tile was last asked for, if it was.
	missed *engine.Point
	// supposed are the tiles of a question. The dealer also asks about ones that are on no board.
	supposed [2]engine.Placed
	// indexed is set while cells is known to have every tile.
	indexed bool

	// The rest outlives a hook. An entry of cells is only a guess at a tile's cell.
	cells  [][2]uint8
	random func() float64
	args   []lua.LValue
}

var hosts = sync.Pool{New: func() any {
	h := &host{}
	h.random = func() float64 { return float64(h.turn.Random().Next()>>11) / (1 << 53) }
	return h
}}

func (s *Script) host(state *engine.State, turn *engine.Turn) *host {
	h := hosts.Get().(*host)
	h.script, h.state, h.turn = s, state, turn
	return h
}

func (h *host) release() {
	clear(h.args)
	*h = host{cells: h.cells, random: h.random, args: h.args}
	hosts.Put(h)
}

// function is a plugin's hook, or a function of one of its actions.
type function struct {
	plugin *loaded
	name   string
	order  int // among the plugin's functions
	root   sandbox.Root
}

func (p *loaded) hook(which hook) function {
	return function{p, hookNames[which], int(which), p.functions[which]}
}

// run calls one plugin's hook.
func (h *host) run(p *loaded, which hook, budget int, args ...lua.LValue) (sandbox.Result, error) {
	return h.call(p.hook(which), budget, args...)
}

// call calls a function, with its plugin's options after the arguments.
func (h *host) call(f function, budget int, args ...lua.LValue) (sandbox.Result, error) {
	s, p := h.script, f.plugin
	if s.until != nil && s.until.Err() != nil {
		return sandbox.Result{}, s.until.Err()
	}
	h.plugin, h.running, h.args = p, f.name, append(append(h.args[:0], args...), p.options)
	h.missed = nil
	if f.order == int(matchHook) {
		h.args = append(h.args, gameHandle) // last, because match had its three arguments first
	}
	env := sandbox.Env{Host: h, Budget: budget, Pure: h.state != nil && h.turn == nil}
	if h.turn != nil {
		env.Random = h.random
	}
	shown := h.state == nil || h.state.IsShown()
	var began time.Time
	if shown {
		env.Print, began = s.watch.print, time.Now()
	}
	result, err := s.world.Call(&env, s.world.Get(f.root), h.args...)
	if shown {
		s.watch.note(f, time.Since(began), result.Steps)
	}
	if err != nil {
		return result, p.blame(h.explainMiss(err), f.name)
	}
	if s.inquiry != nil {
		return result, s.inquiry.spend(result.Steps)
	}
	return result, nil
}

// Tiles that have no ID yet take these while they are asked about.
const firstStandIn engine.TileID = math.MaxUint32 - 1

func (h *host) suppose(slot int, tile engine.Placed) lua.LValue {
	if tile.ID == 0 {
		tile.ID = firstStandIn + engine.TileID(slot)
	}
	h.supposed[slot] = tile
	return h.script.handles.of(tile.ID)
}

// tileAt gives a script the tile in a cell, or nil.
func (h *host) tileAt(p engine.Point) lua.LValue {
	id := h.state.Board().At(p).ID
	if id == 0 {
		return lua.LNil
	}
	h.remember(id, p)
	return h.script.handles.of(id)
}

func (h *host) remember(id engine.TileID, p engine.Point) {
	if missing := int(id) + 1 - len(h.cells); missing > 0 {
		h.cells = append(h.cells, make([][2]uint8, missing)...)
	}
	h.cells[id] = [2]uint8{uint8(p.X), uint8(p.Y)}
}

func (h *host) recall(id engine.TileID) (engine.Placed, bool) {
	if uint64(id) >= uint64(len(h.cells)) {
		return engine.Placed{}, false
	}
	p := engine.Point{X: int(h.cells[id][0]), Y: int(h.cells[id][1])}
	tile := h.state.Board().At(p)
	return engine.Placed{Tile: tile, Point: p}, tile.ID == id
}

// find gives a tile as it is now, or as it was when it left the board.
func (h *host) find(l *lua.LState, id engine.TileID) (tile engine.Placed, onBoard bool) {
	tile, onBoard, steps := h.locate(id)
	sandbox.Charge(l, steps)
	return tile, onBoard
}

// locate is find, with the steps to charge for it.
func (h *host) locate(id engine.TileID) (tile engine.Placed, onBoard bool, steps int) {
	for _, supposed := range h.supposed {
		if supposed.ID == id {
			return supposed, true, 0
		}
	}
	tile, onBoard = h.recall(id)
	if onBoard {
		return tile, true, 0
	}
	const justMatched = 2
	tile, steps = h.script.gone.find(id, justMatched)
	if steps > 0 {
		return tile, false, 0
	}
	if !h.indexed {
		for p, tile := range h.state.Board().Tiles() {
			h.remember(tile.ID, p)
		}
		h.indexed = true
		tile, onBoard = h.recall(id)
		if onBoard {
			return tile, true, 0
		}
	}
	tile, steps = h.script.gone.find(id, math.MaxInt)
	return tile, false, steps / 8
}
