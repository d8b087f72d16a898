package solve

import (
	"context"
	"slices"

	"lianliankan/engine"
)

// arranger rearranges a position's tiles so that it can be won. Dealing and shuffling are
// both this: walk the position with blank tiles, then give each pair of the walk a couple.
type arranger struct {
	// start holds the tiles in any order. Tile i of items lies in slot i.
	start *engine.State
	items []engine.Placed
	// class says where a tile may be put: only in the slot of a tile of its own class.
	class []int
	// build makes the real position in which slot i holds item order[i].
	build  func(order []int) (*engine.State, error)
	random *engine.Random
	// asked is set for a shuffle that a script has asked for, which is as good as a deal.
	asked bool
	slots map[engine.TileID]int // nil where IDs run from 1 in the order of the slots
	usual int                   // see usualTouching
	kinds map[classPair]int     // see kindOf
	ahead lookahead
	asIs  []int // see unchanged
	// placeBound is nil unless a script's match reads places. See placeBoundMatch.
	placeBound *[2]engine.Placed
}

// arrangement is an order for the tiles, and what is known about the position it gives.
type arrangement struct {
	order  []int
	result Result
	// playable is how many moves are known to be possible.
	playable int
}

type classPair [2]int32

func (a *arranger) classesOf(c couple) classPair {
	first, second := a.class[c[0]], a.class[c[1]]
	return classPair{int32(min(first, second)), int32(max(first, second))}
}

// The kinds of couple that every arranger has.
const (
	noKind    = iota // classes that no couple has
	plainKind        // both of class 0, as nearly all are: these need no map
	firstOtherKind
)

// kindOf numbers the two classes of a couple, among those that countKinds has seen.
func (a *arranger) kindOf(c couple) int {
	if a.class[c[0]]|a.class[c[1]] == 0 {
		return plainKind
	}
	return a.kinds[a.classesOf(c)]
}

// countKinds gives the number of couples of each kind.
func (a *arranger) countKinds(couples []couple) []int {
	counts := make([]int, firstOtherKind+len(a.kinds))
	for _, c := range couples {
		kind := a.kindOf(c)
		if kind == noKind {
			if a.kinds == nil {
				a.kinds = map[classPair]int{}
			}
			kind, counts = len(counts), append(counts, 0)
			a.kinds[a.classesOf(c)] = kind
		}
		counts[kind]++
	}
	return counts
}

// unchanged is the order that leaves each item in its slot. It must not be written to.
func (a *arranger) unchanged() []int {
	if a.asIs == nil {
		a.asIs = indexes(len(a.items))
	}
	return a.asIs
}

func (a *arranger) slotOf(id engine.TileID) int {
	if a.slots == nil && int(id) <= len(a.items) {
		return int(id) - 1
	}
	if slot, found := a.slots[id]; found {
		return slot
	}
	return -1
}

// distance is how far apart two slots lie, or 0 if one is in the reserve.
func (a *arranger) distance(slots couple) int {
	p, q := a.items[slots[0]].Point, a.items[slots[1]].Point
	if p == (engine.Point{}) || q == (engine.Point{}) {
		return 0
	}
	return p.Distance(q)
}

// effort is the steps that an arrangement may take in all: under a second on any board
// without a script. A script's steps cost far more, and so do a large board's.
func effort(state *engine.State) int {
	tiles, steps := state.Board().Count()+state.Buried()+len(state.Reserve()), 300_000
	if state.Script() != nil {
		steps = 20_000
	}
	return steps/(1+tiles/200) + 4*tiles + 2*state.Rules().Goal.Pairs + state.Rules().Goal.Score/engine.PairScore
}

func (a *arranger) budget(ctx context.Context) *budget {
	const scriptedShuffleSteps = 500
	total := &budget{ctx: ctx, left: effort(a.start), ahead: a.ahead}
	if isShuffle := a.slots != nil; isShuffle && a.start.Script() != nil && !a.asked {
		// The player waits for it, and a script often leaves positions that no order can save.
		total.left = min(total.left, scriptedShuffleSteps+8*len(a.items))
	}
	return total
}

// arrange finds an order that wins with no time passing. Where timers run, it then proves that
// order at a player's pace, or else one of a few more.
func (a *arranger) arrange(ctx context.Context) (arrangement, error) {
	const mostOrders = 4
	untimed := a.budget(ctx)
	if a.ahead.metTimer != nil { // a later board of a proof that is still at its first stage
		return a.arrangeUntimed(untimed)
	}
	untimed.ahead.metTimer, untimed.ahead.pace = new(bool), 0
	if a.start.Traits().Outcome && runsOnTime(a.start) {
		untimed.left = min(untimed.left, 8*len(a.items)) // it may be time alone that wins
	}
	best, err := a.arrangeUntimed(untimed)
	if err != nil || !*untimed.ahead.metTimer && a.ahead.pace == 0 {
		return best, err
	}
	paced := a.budget(ctx)
	for candidate, tried := best, 1; ; tried++ {
		state, err := a.build(candidate.order)
		if err == nil {
			candidate.result, err = proveAtPace(paced.share(paced.left/2), state, candidate.result, nil)
		}
		if err != nil || candidate.result.Verdict == Solved {
			return candidate, err
		}
		if tried == mostOrders || untimed.spent() {
			break
		}
		candidate, err = a.arrangeUntimed(untimed)
		if err != nil {
			return candidate, err
		}
	}
	if best.result.Verdict == Solved {
		best.playable = best.result.length()
	}
	best.result = Result{}
	return best, nil
}

// arrangeUntimed tries until an order is proven. Failing that, it gives the one that plays longest.
func (a *arranger) arrangeUntimed(total *budget) (arrangement, error) {
	// A few tiles that no order can help must not hold up a frame for the whole budget.
	const mostAttempts = 400
	best := arrangement{order: a.unchanged(), playable: -1}
	a.usual = a.usualTouching()
	var err error
	a.placeBound, err = placeBoundMatch(a.start)
	if err != nil {
		return best, err
	}
	for attempt := 0; attempt < mostAttempts && !total.spent(); attempt++ {
		total.spend(1 + len(a.items)/4) // pairing the items off and placing them
		order, line, err := a.propose(total, attempt)
		if err != nil {
			return best, err
		}
		if line.Verdict == Impossible {
			best.result.Verdict = Impossible
			return best, nil
		}
		candidate, err := a.prove(total, order, line)
		if err != nil || candidate.result.Verdict == Solved {
			return candidate, err
		}
		if candidate.playable > best.playable {
			best = candidate
		}
	}
	return best, nil
}

// propose gives an order with a line that should win, or the verdict that there is none.
func (a *arranger) propose(total *budget, attempt int) ([]int, Result, error) {
	rules := a.start.Rules()
	allowance := max(min(total.left/8, min(len(a.items)/2, 10)*len(a.items)), len(a.items))
	// Where pairs may do as well, every third attempt tries them alone.
	if a.start.Traits().Needed && (rules.SetSize() > 2 || attempt%3 != 2) {
		return a.walkActions(total.share(allowance), attempt)
	}
	couples, err := a.couples(attempt)
	if err != nil {
		return nil, Result{}, err
	}
	var steps []walkStep
	if attempt == 1 && isPlain(rules) && !rules.Endless {
		// Chance has failed once, so search: that finds the only way, or shows there is none.
		var verdict Verdict
		steps, verdict = a.searchBlank(total.share(total.left / 4))
		if verdict == Impossible {
			return nil, Result{Verdict: Impossible}, nil
		}
	} else {
		steps = a.walk(total.share(allowance), couples, attempt%4 == 3 || attempt%8 == 6)
	}
	line := make([]engine.Pair, len(steps))
	for i, step := range steps {
		line[i] = step.pair
	}
	return a.assign(steps, couples), Result{Line: line}, nil
}

// mixedItems lists the items that need partners, at random. Most attempts keep each class
// together, and so its couples within it, which leaves the walk the most freedom.
func (a *arranger) mixedItems(attempt int) []int {
	order := needingPartners(a.start, a.items)
	engine.Mix(a.random, order)
	if attempt%2 == 0 && slices.ContainsFunc(a.class, func(class int) bool { return class != a.class[0] }) {
		order = sortedBy(order, func(item int) int { return a.class[item] })
	}
	return order
}

// couples pairs the items off at random.
func (a *arranger) couples(attempt int) ([]couple, error) {
	couples, _, err := pairOff(a.start, a.items, a.mixedItems(attempt), a.placeBound)
	engine.Mix(a.random, couples)
	return couples, err
}

func (a *arranger) walk(steps *budget, couples []couple, careless bool) []walkStep {
	w := walk{arranger: a, careless: careless, budget: steps, state: a.start.Clone(), spare: a.countKinds(couples), steps: make([]walkStep, 0, len(couples))}
	w.sweeps = careless && a.random.Below(2) == 0
	wanted := len(couples)
	if a.start.Rules().Endless {
		wanted = min(wanted, 1) // the engine sees to every later move
	}
	return w.run(wanted)
}

// assign puts a couple in the slots of each step, and all other items anywhere in their class.
func (a *arranger) assign(steps []walkStep, couples []couple) []int {
	counts := a.countKinds(couples)
	waiting := make([][]couple, len(counts))
	if counts[plainKind] == len(couples) {
		waiting[plainKind] = couples
	} else {
		for _, c := range couples {
			kind := a.kindOf(c)
			waiting[kind] = append(waiting[kind], c)
		}
	}
	order, used := slices.Repeat([]int{-1}, len(a.items)), make([]bool, len(a.items))
	units := make([]couple, 0, len(steps))
	for _, step := range steps {
		if step.slots[0] < 0 {
			continue
		}
		kind := a.kindOf(step.slots)
		if len(waiting[kind]) == 0 {
			continue
		}
		c := waiting[kind][0]
		waiting[kind] = waiting[kind][1:]
		first := 1 - a.random.Below(2)
		c = couple{c[first], c[1-first]}
		if a.class[c[0]] != a.class[step.slots[0]] {
			c = couple{c[1], c[0]}
		}
		for side, slot := range step.slots {
			order[slot], used[c[side]] = c[side], true
		}
		units = append(units, step.slots)
	}
	a.placeLeftovers(order, used)
	a.separate(order, units)
	return order
}

// placeLeftovers puts each item that is not used in any free slot of its class.
func (a *arranger) placeLeftovers(order []int, used []bool) {
	leftover := map[int][]int{}
	for item, isUsed := range used {
		if !isUsed {
			leftover[a.class[item]] = append(leftover[a.class[item]], item)
			pile := leftover[a.class[item]]
			last, other := len(pile)-1, a.random.Below(len(pile))
			pile[last], pile[other] = pile[other], pile[last]
		}
	}
	for slot, class := range a.class {
		if order[slot] < 0 {
			order[slot], leftover[class] = leftover[class][0], leftover[class][1:]
		}
	}
}

// prove plays the walk under the real rules. Where they read pictures it may not hold, and
// a short search takes over.
func (a *arranger) prove(total *budget, order []int, line Result) (arrangement, error) {
	candidate := arrangement{order: order}
	state, err := a.build(order)
	if err != nil {
		return candidate, err
	}
	line, err = line.follow(state, total.ahead)
	if err != nil {
		return candidate, err
	}
	rest, won, err := finish(total, state)
	if err != nil {
		return candidate, err
	}
	if won {
		line.Verdict = Solved
		candidate.result = line.followedBy(rest)
		return candidate, nil
	}
	state, err = a.build(order)
	if err != nil {
		return candidate, err
	}
	candidate.playable = line.length()
	if stuck, _ := state.Stuck(); !stuck {
		candidate.playable++
	}
	share := max(total.left/16, 2*len(order))
	if state.Rules().Endless {
		share = total.left
	} else if state.Script() == nil {
		share = 4 * len(order) // the walk was cut short, and another is the better bet
	}
	result, err := solveWithin(total.share(share), state, line.Guide(state))
	if result.Verdict == Solved {
		candidate.result = result
	}
	return candidate, err
}
