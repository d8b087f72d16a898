package solve

import (
	"slices"

	"lianliankan/engine"
)

// actionWalk is walk for a game whose needed actions match tiles. It supposes that all dealt
// tiles match, makes legal moves at random, and notes which slots each move took together.
type actionWalk struct {
	*arranger
	budget *budget
	// spare has the sets of items that have no slots yet.
	spare map[setKind][][]int
	steps []actionStep
	// states has the position before each step, and the present one. Only the latest are kept.
	states []*engine.State
	// tries is what is left of the picks that one step may try.
	tries int
	err   error
}

type actionStep struct {
	move engine.Move
	// items are to lie in slots. Both are nil for a move that matched no dealt tiles.
	slots, items []int
}

// setKind is the sorted classes of a set's items, each plus 1.
type setKind [engine.MaxTargets]int

func (a *arranger) kindOfSet(set []int) (kind setKind) {
	for i, item := range set {
		kind[i] = a.class[item] + 1
	}
	slices.Sort(kind[:])
	return kind
}

// sets divides the items at random into those that go together.
func (a *arranger) sets(attempt int) (sets [][]int, err error) {
	size := a.start.Rules().SetSize()
	if size == 2 {
		couples, err := a.couples(attempt)
		for _, c := range couples {
			sets = append(sets, c[:])
		}
		return sets, err
	}
	order := sortedBy(a.mixedItems(attempt), func(item int) int { return int(a.items[item].Picture) })
	for len(order) >= size {
		if a.items[order[0]].Picture == a.items[order[size-1]].Picture {
			sets, order = append(sets, order[:size]), order[size:]
		} else {
			order = order[1:]
		}
	}
	engine.Mix(a.random, sets)
	return sets, nil
}

// walkActions gives an order for the items, and a line that should win with it.
func (a *arranger) walkActions(steps *budget, attempt int) ([]int, Result, error) {
	sets, err := a.sets(attempt)
	if err != nil {
		return nil, Result{}, err
	}
	start := a.start.Clone()
	w := actionWalk{arranger: a, budget: steps, spare: map[setKind][][]int{}, states: []*engine.State{start}}
	for _, set := range sets {
		kind := a.kindOfSet(set)
		w.spare[kind] = append(w.spare[kind], set)
	}
	start.Suppose(func(p, q engine.Placed) (matching, answered bool) {
		isDealt, otherIsDealt := w.isDealt(p.Tile), w.isDealt(q.Tile)
		return isDealt && otherIsDealt && a.suitsPlaces(a.start, engine.Pair{A: p.Point, B: q.Point}), isDealt || otherIsDealt
	})
	w.run()

	order, used := slices.Repeat([]int{-1}, len(a.items)), make([]bool, len(a.items))
	moves := make([]engine.Move, len(w.steps))
	byClass := func(p, q int) int { return a.class[p] - a.class[q] }
	for i, step := range w.steps {
		moves[i] = step.move
		slices.SortStableFunc(step.slots, byClass)
		slices.SortStableFunc(step.items, byClass)
		for side, slot := range step.slots {
			order[slot], used[step.items[side]] = step.items[side], true
		}
	}
	a.placeLeftovers(order, used)
	return order, lineOf(Unknown, moves), nil
}

func (w *actionWalk) isDealt(tile engine.Tile) bool {
	return w.slotOf(tile.ID) >= 0 && !w.start.Rules().IsSingle(tile)
}

// run walks until the game is won, retreating further at each dead end. As in walk, a
// script's error only ends it: if the error is real, the proof meets it too.
func (w *actionWalk) run() {
	const statesKept = 24
	for setback := 0; w.err == nil && w.budget.step(); {
		state := w.states[len(w.states)-1]
		if state.Outcome().Status == engine.Won || state.ShuffleDue() || state.Rules().Endless && len(w.steps) > 0 {
			return
		}
		if state.Outcome().Status == engine.Playing && w.advance(state) {
			w.states = w.states[max(len(w.states)-statesKept, 0):]
			continue
		}
		if len(w.states) == 1 || w.budget.left == 0 {
			return
		}
		setback++
		for range min(luby(setback)+w.random.Below(2), len(w.states)-1) {
			w.retreat()
		}
	}
}

func (w *actionWalk) retreat() {
	last := w.steps[len(w.steps)-1]
	w.steps, w.states = w.steps[:len(w.steps)-1], w.states[:len(w.states)-1]
	if last.items != nil {
		kind := w.kindOfSet(last.items)
		w.spare[kind] = append(w.spare[kind], last.items)
	}
}

// advance makes one move. Actions come first half of the time, so that the deal calls for them,
// and last come the dull moves: a pair that began side by side, or an action that matches nothing.
func (w *actionWalk) advance(state *engine.State) bool {
	if w.random.Below(2) == 0 {
		return w.tryActions(state, false) || w.tryPairs(state, false) || w.tryPairs(state, true) || w.tryActions(state, true)
	}
	return w.tryPairs(state, false) || w.tryActions(state, false) || w.tryPairs(state, true) || w.tryActions(state, true)
}

func (w *actionWalk) tryPairs(state *engine.State, dull bool) bool {
	if state.Rules().SetSize() > 2 || w.err != nil {
		return false
	}
	firsts := state.Board().Exposed(state.Rules().Links)
	if dull {
		firsts = state.Board().Occupied()
	}
	for _, from := range w.ranked(state, &firsts, nil) {
		var partners engine.Cells
		pickable, err := state.CanPick(from)
		if pickable {
			partners, err = state.Partners(from)
		}
		if err != nil {
			w.err = err
			return false
		}
		for _, to := range w.ranked(state, &partners, []engine.Point{from}) {
			if (dull || !w.beganBeside(state, from, to)) && w.tryPair(state, engine.Pair{A: from, B: to}) {
				return true
			}
		}
	}
	return false
}

func (w *actionWalk) tryPair(state *engine.State, pair engine.Pair) bool {
	step, fits := w.stepFor(engine.Move{Pair: pair}, []engine.Tile{state.Board().At(pair.A), state.Board().At(pair.B)})
	if !fits || w.err != nil {
		return false
	}
	next := state.Clone()
	w.err = next.Rehearse(pair)
	w.take(step, next)
	return true
}

func (w *actionWalk) tryActions(state *engine.State, dull bool) bool {
	abilities := slices.Clone(state.Abilities())
	engine.Mix(w.random, abilities)
	for _, ability := range abilities {
		if !ability.Needed || w.err != nil {
			continue
		}
		var ready bool
		ready, w.err = state.Ready(ability.Name)
		w.tries = 4 * state.Board().Count()
		if ready && w.complete(state, engine.Action{Name: ability.Name}, len(ability.Targets), dull) {
			return true
		}
	}
	return false
}

// complete tries random ways to finish an action, until one fits the items that are left.
func (w *actionWalk) complete(state *engine.State, begun engine.Action, picks int, dull bool) bool {
	const triesInStep = 32
	w.tries--
	if w.tries%triesInStep == 0 {
		w.budget.spend(1)
	}
	if len(begun.Cells) == picks {
		return w.tryAction(state, begun, dull)
	}
	var choices engine.Cells
	choices, w.err = state.Choices(begun)
	for _, p := range w.ranked(state, &choices, begun.Cells) {
		if w.tries <= 0 || w.err != nil {
			break
		}
		if w.complete(state, begun.With(p), picks, dull) {
			return true
		}
	}
	return false
}

func (w *actionWalk) tryAction(state *engine.State, action engine.Action, dull bool) bool {
	if !dull && isPlainPair(state, action) {
		return false
	}
	next := state.Clone()
	var joined []engine.Tile
	joined, w.err = next.RehearseAction(action)
	if w.err != nil || joined == nil && !dull {
		return false
	}
	step, fits := w.stepFor(engine.Move{Kind: engine.Act, Action: action}, joined)
	if fits {
		w.take(step, next)
	}
	return fits
}

// isPlainPair reports whether the tiles that an action begins and ends with could go without it.
func isPlainPair(state *engine.State, action engine.Action) bool {
	cells := action.Cells
	return len(cells) > 1 && state.Check(engine.Pair{A: cells[0], B: cells[len(cells)-1]}) == nil
}

// stepFor finds a spare set for the slots of the tiles that a move matches.
func (w *actionWalk) stepFor(move engine.Move, joined []engine.Tile) (step actionStep, fits bool) {
	step.move = move
	for _, tile := range joined {
		if w.isDealt(tile) {
			step.slots = append(step.slots, w.slotOf(tile.ID))
		}
	}
	if step.slots == nil || len(step.slots) > len(setKind{}) {
		return step, step.slots == nil
	}
	spare := w.spare[w.kindOfSet(step.slots)]
	if len(spare) > 0 {
		step.items = spare[len(spare)-1]
	}
	return step, len(spare) > 0
}

func (w *actionWalk) take(step actionStep, next *engine.State) {
	if step.items != nil {
		kind := w.kindOfSet(step.items)
		w.spare[kind] = w.spare[kind][:len(w.spare[kind])-1]
	}
	w.steps, w.states = append(w.steps, step), append(w.states, next)
}

// ranked lists cells in random order, but for marked tiles first, which a script may want gone
// early, and last the tiles that began beside one that is picked already.
func (w *actionWalk) ranked(state *engine.State, cells *engine.Cells, picked []engine.Point) []engine.Point {
	list := slices.Collect(cells.Points())
	engine.Mix(w.random, list)
	var ranks [3][]engine.Point
	for _, p := range list {
		rank := 1
		if slices.ContainsFunc(picked, func(q engine.Point) bool { return w.beganBeside(state, p, q) }) {
			rank = 2
		} else if len(state.Marks(state.Board().At(p).ID)) > 0 {
			rank = 0
		}
		ranks[rank] = append(ranks[rank], p)
	}
	return slices.Concat(ranks[:]...)
}

func (w *actionWalk) beganBeside(state *engine.State, p, q engine.Point) bool {
	a, b := state.Board().At(p), state.Board().At(q)
	return a.ID != 0 && b.ID != 0 && w.isDealt(a) && w.isDealt(b) && w.distance(couple{w.slotOf(a.ID), w.slotOf(b.ID)}) == 1
}
