package solve

import (
	"math/bits"

	"lianliankan/engine"
)

// walk plays a position forward as if its tiles were blank: any two that a line joins may
// go, so long as a couple is left to put in their slots.
type walk struct {
	*arranger
	budget  *budget
	state   *engine.State
	spare   []int // couples left, by kind
	steps   []walkStep
	placed  int
	setback int
	// careless walks take neighbours as readily as other pairs: a few boards have no other way.
	careless bool
	// sweeps has a careless walk work down from the top, which keeps the tiles that are left together.
	sweeps bool
	// checkpoint is the state after checkpointAt steps, to make a retreat cheap.
	checkpoint   *engine.State
	checkpointAt int
	reached      engine.Cells // partner's, kept here to spare clearing it twice
	err          error
}

// walkStep is a move, with the slots that its tiles began in. Tiles that entered later
// from nowhere have the slot -1.
type walkStep struct {
	pair  engine.Pair
	slots couple
}

// run walks until all couples are placed, retreating further at each dead end. If the
// budget runs out first, it gives the longest walk that it made.
func (w *walk) run(couples int) []walkStep {
	var longest []walkStep
	for w.placed < couples && !w.state.ShuffleDue() && w.budget.step() {
		lost := w.state.Outcome().Status == engine.Lost
		if pair, found := w.choose(lost); found {
			w.take(pair)
		} else if w.state.Outcome().Status == engine.Won {
			break
		} else {
			if len(w.steps) > len(longest) {
				longest = append(longest[:0], w.steps...)
			}
			if len(w.steps) == 0 {
				break
			}
			w.retreat()
		}
		if w.err != nil {
			// A script may fail only because blank tiles do not match. If its error is real,
			// the proof meets it too.
			return w.steps
		}
	}
	if len(longest) > len(w.steps) && w.state.Outcome().Status != engine.Won && !w.state.ShuffleDue() {
		return longest
	}
	return w.steps
}

func (w *walk) slotsOf(pair engine.Pair) couple {
	board := w.state.Board()
	return couple{w.slotOf(board.At(pair.A).ID), w.slotOf(board.At(pair.B).ID)}
}

func (w *walk) take(pair engine.Pair) {
	step := walkStep{pair, w.slotsOf(pair)}
	w.count(step, 1)
	w.steps = append(w.steps, step)
	w.err = w.state.Rehearse(pair)
}

func (w *walk) count(step walkStep, change int) {
	if step.slots[0] >= 0 {
		w.spare[w.kindOf(step.slots)] -= change
		w.placed += change
	}
}

func (w *walk) retreat() {
	const checkpointGap = 24
	w.setback++
	keep := max(len(w.steps)-3*luby(w.setback)-w.random.Below(3), 0)
	for _, step := range w.steps[keep:] {
		w.count(step, -1)
	}
	w.steps = w.steps[:keep]
	if w.checkpoint == nil || w.checkpointAt > keep {
		w.checkpoint, w.checkpointAt = w.start.Clone(), 0
	}
	for ; w.checkpointAt < keep-checkpointGap && w.err == nil; w.checkpointAt++ {
		w.err = w.checkpoint.Rehearse(w.steps[w.checkpointAt].pair)
	}
	w.state.CopyFrom(w.checkpoint)
	for i := w.checkpointAt; i < keep && w.err == nil; i++ {
		w.err = w.state.Rehearse(w.steps[i].pair)
	}
}

// choose picks the next pair. On a full board nearly all linkable tiles are neighbours, and
// equal neighbours make a dull deal, so it takes two that began side by side only when it
// finds no others.
func (w *walk) choose(lost bool) (pair engine.Pair, found bool) {
	const samples, roomyBoard = 16, 40
	board := w.state.Board()
	if lost || board.Count() == 0 {
		return pair, false
	}
	settles := func(from engine.Point, content bool) bool {
		to, apart, linked := w.partner(from)
		if linked && (apart || content || !found) {
			pair, found = engine.Pair{A: from, B: to}, true
		}
		return linked && (apart || content)
	}
	marked := w.markedTiles()
	for _, p := range marked {
		if settles(p, w.setback > 2) {
			return pair, true
		}
	}
	if len(marked) > 0 && w.setback > 0 {
		if p, digs := w.nearestWayIn(marked[0]); digs && settles(p, false) {
			return pair, true
		}
	}
	_, height := board.Size()
	// One hole in the middle keeps the deal from peeling like an onion. It costs one equal neighbour.
	opens := len(w.steps) == 0 && board.Count() >= roomyBoard && w.usual > 0
	exposed := board.Exposed(w.state.Rules().Links)
	count := countCells(&exposed, height)
	if w.careless && w.sweeps {
		exposed = firstCells(board, 8)
		count = countCells(&exposed, height)
	} else if opens || w.careless || count == 0 {
		exposed, count = board.Occupied(), board.Count()
	}
	for sample := 0; sample < samples && count > 0; sample, count = sample+1, count-1 {
		p := nthCell(&exposed, w.random.Below(count))
		exposed.Remove(p)
		if settles(p, opens) {
			return pair, true
		}
	}
	if len(w.steps) > 0 {
		// Tiles that have just slid or entered have new neighbours.
		last := w.steps[len(w.steps)-1].pair
		if board.Has(last.A) && settles(last.A, false) || board.Has(last.B) && settles(last.B, false) {
			return pair, true
		}
	}
	if !found {
		w.budget.spend(board.Count() / samples)
		for p := range board.Tiles() {
			if settles(p, true) {
				break
			}
		}
	}
	return pair, found
}

// strands reports whether a pair would leave, under straight lines alone, an odd group of
// tiles that shares no row or column with the rest.
func (w *walk) strands(pair engine.Pair) bool {
	board, rules := w.state.Board(), w.state.Rules()
	if w.state.Gravity() != engine.NoGravity ||
		len(w.state.Reserve()) > 0 || rules.Endless || rules.Goal != (engine.Goal{}) || !isPlain(rules) || w.careless {
		return false
	}
	rows := board.Occupied()
	rows.Remove(pair.A)
	rows.Remove(pair.B)
	for first := range rows {
		tiles := 0
		for columns, known := rows[first], uint64(0); columns != known; {
			known = columns
			for y, row := range &rows {
				if row&columns != 0 {
					columns, tiles, rows[y] = columns|row, tiles+bits.OnesCount64(row), 0
				}
			}
		}
		if tiles%2 == 1 {
			return true
		}
	}
	return false
}

// markedTiles lists, in random order, the tiles that a script may want gone early, such as bombs,
// and the tops of piles.
func (w *walk) markedTiles() []engine.Point {
	const mostTried = 8
	if w.state.Script() == nil {
		return nil
	}
	var marked []engine.Point
	for p, tile := range w.state.Board().Tiles() {
		if len(w.state.Marks(tile.ID)) > 0 || w.state.Beneath(tile.ID) > 0 {
			marked = append(marked, p)
		}
	}
	engine.Mix(w.random, marked)
	return marked[:min(len(marked), mostTried)]
}

// nearestWayIn is the plain, exposed tile nearest to a marked one that cannot go yet.
func (w *walk) nearestWayIn(buried engine.Point) (nearest engine.Point, found bool) {
	board := w.state.Board()
	exposed := board.Exposed(w.state.Rules().Links)
	for p := range exposed.Points() {
		if (!found || p.Distance(buried) < nearest.Distance(buried)) && len(w.state.Marks(board.At(p).ID)) == 0 {
			nearest, found = p, true
		}
	}
	return nearest, found
}

// partner picks at random a tile that may go with the one at from, if possible one that
// did not begin beside it, nor two steps away.
func (w *walk) partner(from engine.Point) (to engine.Point, apart, found bool) {
	if !w.canPick(from) {
		return to, false, false
	}
	board := w.state.Board()
	_, height := board.Size()
	reached := &w.reached
	if w.state.Traits().Link {
		*reached = board.Occupied() // a script's line may go anywhere
		reached.Remove(from)
	} else {
		board.Reach(from, w.state.Rules().Links, reached)
	}
	fromSlot := w.slotOf(board.At(from).ID)
	for count := countCells(reached, height); count > 0; count-- {
		p := nthCell(reached, w.random.Below(count))
		reached.Remove(p)
		pair := engine.Pair{A: from, B: p}
		slots := couple{fromSlot, w.slotOf(board.At(p).ID)}
		switch {
		case slots[0] < 0 && slots[1] < 0:
			if w.state.Check(pair) == nil {
				return p, true, true
			}
		case slots[0] >= 0 && slots[1] >= 0 && w.spare[w.kindOf(slots)] > 0 && w.mayTake(pair):
			distance := w.distance(slots)
			if w.careless || distance == 0 || distance > 2 {
				return p, true, true
			}
			if !apart {
				to, apart, found = p, distance == 2, true
			}
		}
	}
	return to, apart, found
}

// mayTake is for a pair whose first tile can be picked.
func (w *walk) mayTake(pair engine.Pair) bool {
	return w.canPick(pair.B) && w.joins(pair) && w.suitsPlaces(w.state, pair) && (w.state.Rules().Links.Turns != 0 || !w.strands(pair))
}

func (w *walk) canPick(p engine.Point) bool {
	if w.err != nil || w.state.Script() == nil {
		return w.err == nil
	}
	var pickable bool
	pickable, w.err = w.state.CanPick(p)
	return pickable
}

// joins is for a pair that the usual line is known to join, unless a script decides that.
func (w *walk) joins(pair engine.Pair) bool {
	if !w.state.Traits().Link {
		return true
	}
	var joined bool
	joined, w.err = w.state.Joins(pair)
	return joined
}

func firstCells(board *engine.Board, count int) (cells engine.Cells) {
	for p := range board.Tiles() {
		cells.Add(p)
		if count == 1 {
			break
		}
		count--
	}
	return cells
}

func countCells(cells *engine.Cells, height int) int {
	count := 0
	for _, row := range cells[1 : height+1] {
		count += bits.OnesCount64(row)
	}
	return count
}

func nthCell(cells *engine.Cells, n int) engine.Point {
	y := 1
	for count := bits.OnesCount64(cells[y]); n >= count; count = bits.OnesCount64(cells[y]) {
		n, y = n-count, y+1
	}
	row := cells[y]
	for range n {
		row &= row - 1
	}
	return engine.Point{X: bits.TrailingZeros64(row), Y: y}
}
