package engine_test

import (
	"maps"
	"slices"
	"testing"

	"lianliankan/engine"
	"lianliankan/engine/internal/enginetest"
)

// plainGravities spells out each gravity as passes. A pass has the direction of each
// quarter: top left, top right, bottom left, bottom right.
var plainGravities = map[string][]string{
	"none": nil, "down": {"vvvv"}, "up": {"^^^^"}, "left": {"<<<<"}, "right": {">>>>"},
	"apart-x": {"<><>"}, "together-x": {"><><"}, "apart-y": {"^^vv"}, "together-y": {"vv^^"},
	"shear-x": {"<<>>"}, "shear-y": {"v^v^"}, "outward": {"^^vv", "<><>"}, "inward": {"vv^^", "><><"},
}

type plainTiles map[engine.Point]engine.Tile

// slide moves the tiles from an ID up, one cell at a time, until none can move.
func (tiles plainTiles) slide(board *engine.Board, passes []string, from engine.TileID) {
	width, height := board.Size()
	steps := map[byte]engine.Point{'v': {Y: 1}, '^': {Y: -1}, '<': {X: -1}, '>': {X: 1}}
	for _, pass := range passes {
		direction := func(p engine.Point) byte {
			quarter := 0
			if p.X > width/2 {
				quarter++
			}
			if p.Y > height/2 {
				quarter += 2
			}
			return pass[quarter]
		}
		for moved := true; moved; {
			moved = false
			for p := range board.Points() {
				tile, present := tiles[p]
				to := engine.Point{X: p.X + steps[direction(p)].X, Y: p.Y + steps[direction(p)].Y}
				if _, taken := tiles[to]; present && tile.ID >= from && !taken && board.Terrain(to) == engine.Floor && direction(to) == direction(p) {
					delete(tiles, p)
					tiles[to], moved = tile, true
				}
			}
		}
	}
}

// match takes a pair off, and gives what is left of the reserve.
func (tiles plainTiles) match(board *engine.Board, passes []string, pair engine.Pair, reserve []engine.Tile) []engine.Tile {
	before := maps.Clone(tiles)
	delete(tiles, pair.A)
	delete(tiles, pair.B)
	tiles.slide(board, passes, 0)
	entered := 0
	for p := range board.Points() {
		if entered < min(2, len(reserve)) && before[p].ID != 0 && tiles[p].ID == 0 {
			tiles[p] = reserve[entered]
			entered++
		}
	}
	if entered > 0 {
		tiles.slide(board, passes, reserve[0].ID)
	}
	return reserve[entered:]
}

// show does with events what a screen would, and reports whether each made sense.
func (tiles plainTiles) show(events engine.Events) bool {
	for _, event := range events {
		if event.Kind == engine.Removed || event.Kind == engine.Slid {
			if tiles[event.From] != event.Tile {
				return false
			}
			delete(tiles, event.From)
		}
		if event.Kind == engine.Slid || event.Kind == engine.Spawned {
			if tiles[event.To].ID != 0 {
				return false
			}
			tiles[event.To] = event.Tile
		}
	}
	return true
}

func TestGravitiesAndRefillsAgreeWithAPlainModel(t *testing.T) {
	if names := slices.Sorted(slices.Values(engine.GravityNames())); !slices.Equal(names, slices.Sorted(maps.Keys(plainGravities))) {
		t.Fatalf("the gravities are %v", names)
	}
	for n := range 13 * 50 {
		r := engine.Random(n)
		rules := &engine.Rules{Links: engine.Links{Turns: engine.Free}, Gravity: enginetest.Gravity(n)}
		opening := enginetest.Shuffled(&r, anyBoard(&r, n/13+1), 3, enginetest.OneOf(&r, 0, 1, 4))
		state := enginetest.Start(rules, opening)
		board, reserve := state.Board(), state.Reserve()
		if !slices.EqualFunc(board.Rows(), opening.Board.Rows(), slices.Equal) {
			t.Fatalf("%v acted on the opening position", rules.Gravity)
		}
		want, shown := plainTiles(maps.Collect(board.Tiles())), plainTiles(maps.Collect(board.Tiles()))
		for range min(20, 1+2000/(1+board.Count())) {
			pairs, _ := state.LegalPairs(nil, 200)
			if len(pairs) == 0 {
				break
			}
			before, pair := state.Clone(), enginetest.OneOf(&r, pairs...)
			var events engine.Events
			if err := state.Apply(engine.Move{Pair: pair}, &events); err != nil {
				t.Fatal(err)
			}
			reserve = want.match(board, plainGravities[rules.Gravity.String()], pair, reserve)
			if !maps.Equal(want, maps.Collect(board.Tiles())) || !slices.Equal(reserve, state.Reserve()) {
				t.Fatalf("%v from\n%s\ngave\n%s\nwant %v", pair, enginetest.Describe(before), enginetest.Describe(state), want)
			}
			if !shown.show(events) || !maps.Equal(shown, want) {
				t.Fatalf("%v from\n%s\nis not told by %+v", pair, enginetest.Describe(before), events)
			}
		}
	}
}

func TestRefillsEnterFromTheSideThatGravityLeaves(t *testing.T) {
	for gravity, want := range map[engine.Gravity]engine.Pair{
		engine.NoGravity: enginetest.Pair(1, 2, 1, 2),
		engine.Down:      enginetest.Pair(1, 0, 1, 1),
		engine.Up:        enginetest.Pair(1, 5, 1, 4),
		engine.Left:      enginetest.Pair(5, 2, 3, 2),
		engine.Right:     enginetest.Pair(0, 2, 1, 2),
		engine.ApartY:    enginetest.Pair(1, 3, 1, 2),
		engine.Inward:    enginetest.Pair(1, 0, 1, 1),
	} {
		opening := engine.Opening{Board: enginetest.Board("2222", "1122", "2222", "2222"), Reserve: []engine.Tile{{Picture: 3}, {Picture: 3}}}
		var events engine.Events
		if err := enginetest.Start(&engine.Rules{Gravity: gravity}, opening).Apply(engine.Move{Pair: enginetest.Pair(1, 2, 2, 2)}, &events); err != nil {
			t.Fatal(err)
		}
		first := events[slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == engine.Spawned })]
		if got := (engine.Pair{A: first.From, B: first.To}); got != want {
			t.Errorf("%v: the first refill runs %v, want %v", gravity, got, want)
		}
	}
}

func TestEndlessPlayAlwaysHasAMove(t *testing.T) {
	for n := range 13 * 20 {
		r := engine.Random(n)
		rules := &engine.Rules{Links: enginetest.AnyLinks(&r), Gravity: enginetest.Gravity(n), Endless: true, Pictures: enginetest.OneOf(&r, 2, 30, 500)}
		if n%4 == 0 {
			rules.Partners = enginetest.Consecutive
		}
		layout := enginetest.Layout(&r, 3+r.Below(5), 3+r.Below(5), enginetest.Mixture{Walls: n % 2 * 10, Gaps: n % 3 * 5})
		state := enginetest.Start(rules, enginetest.Shuffled(&r, layout, 2, 0))
		if len(enginetest.Moves(state)) == 0 {
			continue
		}
		for range 60 {
			if err := state.Apply(engine.Move{Pair: enginetest.OneOf(&r, enginetest.Moves(state)...)}, nil); err != nil {
				t.Fatal(err)
			}
			if len(enginetest.Moves(state)) == 0 || state.Board().Count() != layout.Count() {
				t.Fatalf("no move, or tiles lost:\n%s", enginetest.Describe(state))
			}
		}
	}
}
