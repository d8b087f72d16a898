package engine

import "slices"

// Turn is a script's hold on a game during one hook. Its methods that take cells report
// false, and do nothing, where a tile is missing or there is no room for one.
type Turn struct {
	*State
	events *Events
}

// Remove takes a tile off the board.
func (t *Turn) Remove(p Point) bool {
	if !t.board.Has(p) {
		return false
	}
	delete(t.marks, t.remove(p, t.events).ID)
	return true
}

// Spawn puts a new tile in a vacant cell. It is shown entering from another.
func (t *Turn) Spawn(p, from Point, picture Picture, letter byte) bool {
	if !t.board.IsVacant(p) || picture == 0 {
		return false
	}
	tile := Tile{ID: t.newID(), Picture: picture, Letter: letter}
	t.board.place(p, tile)
	t.events.add(Event{Kind: Spawned, Tile: tile, From: from, To: p})
	return true
}

// Swap exchanges the contents of two floor cells, either of which may be empty.
func (t *Turn) Swap(a, b Point) bool {
	if t.board.Terrain(a) != Floor || t.board.Terrain(b) != Floor {
		return false
	}
	for _, moved := range []Event{
		{Kind: Slid, Tile: t.board.At(a), From: a, To: b},
		{Kind: Slid, Tile: t.board.At(b), From: b, To: a},
	} {
		t.board.Put(moved.To, moved.Tile)
		if moved.Tile.Picture != 0 {
			t.events.add(moved)
		}
	}
	return true
}

// Slide applies a gravity once.
func (t *Turn) Slide(gravity Gravity) { t.board.slide(gravity, t.events) }

// SetGravity changes the gravity that acts after each match.
func (t *Turn) SetGravity(gravity Gravity) { t.gravity = gravity }

// SetPicture changes what a tile shows.
func (t *Turn) SetPicture(p Point, picture Picture) bool {
	tile := t.board.At(p)
	if tile.Picture == 0 || picture == 0 {
		return false
	}
	tile.Picture = picture
	t.board.Put(p, tile)
	t.events.add(Event{Kind: Changed, Tile: tile, To: p})
	return true
}

// SetMark puts a mark on a tile, in place of one with the same name.
func (t *Turn) SetMark(p Point, mark Mark) bool {
	return t.changeMarks(p, func(marks []Mark) []Mark {
		return replaced(marks, mark, func(old Mark) bool { return old.Name == mark.Name })
	})
}

// ClearMark takes a mark off a tile.
func (t *Turn) ClearMark(p Point, name string) bool {
	return t.changeMarks(p, func(marks []Mark) []Mark {
		return without(marks, func(old Mark) bool { return old.Name == name })
	})
}

func (t *Turn) changeMarks(p Point, change func([]Mark) []Mark) bool {
	tile := t.board.At(p)
	if tile.Picture == 0 {
		return false
	}
	old := t.marks[tile.ID]
	marks := change(old)
	switch {
	case slices.Equal(old, marks):
		return true
	case len(marks) == 0:
		delete(t.marks, tile.ID)
	case t.marks == nil:
		t.marks = map[TileID][]Mark{tile.ID: marks}
	default:
		t.marks[tile.ID] = marks
	}
	t.events.add(Event{Kind: Changed, Tile: tile, To: p})
	return true
}

// SetGauge shows a figure, in place of one with the same name.
func (t *Turn) SetGauge(gauge Gauge) {
	t.gauges = replaced(t.gauges, gauge, func(old Gauge) bool { return old.Name == gauge.Name })
}

// ClearGauge stops showing a figure.
func (t *Turn) ClearGauge(name string) {
	t.gauges = without(t.gauges, func(old Gauge) bool { return old.Name == name })
}

// AddScore adds points, or takes them away.
func (t *Turn) AddScore(points int) { t.addScore(points, t.events) }

// AddTime lengthens or shortens the countdown, if there is one.
func (t *Turn) AddTime(amount Millis) {
	if t.rules.TimeLimit > 0 {
		t.bonus += amount
		t.events.add(Event{Kind: TimeAdded, Amount: int(amount)})
	}
}

// Say shows a message to the player.
func (t *Turn) Say(text Text) { t.events.add(Event{Kind: Said, Text: text}) }

// Show adds an event that changes nothing: speech, a sound or an effect.
func (t *Turn) Show(event Event) { t.events.add(event) }

// Freeze holds the countdown, if there is one, for a while longer.
func (t *Turn) Freeze(length Millis) {
	if t.rules.TimeLimit > 0 {
		t.bonus += length
		t.frozenUntil = max(t.frozenUntil, t.time) + length
	}
}

// Grant adds aids to the level's own.
func (t *Turn) Grant(more Grants) {
	t.granted.Hints += more.Hints
	t.granted.Shuffles += more.Shuffles
}

// Random gives the game's own generator.
func (t *Turn) Random() *Random { return &t.random }

// IsShown reports whether a move is being made whose events someone collects. It is false while
// the dealer and the solver try moves out, and must never change what a script does to the game.
func (s *State) IsShown() bool { return s.shown }

// showing sets IsShown until the function that it gives is called.
func (s *State) showing() (done func()) {
	s.shown = true
	return func() { s.shown = false }
}

// replaced gives a copy of items with item in place of the first that is the same, or at the end.
func replaced[T any](items []T, item T, same func(T) bool) []T {
	items = slices.Clone(items)
	if i := slices.IndexFunc(items, same); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}

func without[T any](items []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}
