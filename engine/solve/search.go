package solve

import (
	"slices"

	"lianliankan/engine"
)

const (
	// mostBranches bounds the work in one position. One with more moves is never called impossible.
	mostBranches = 512
	// fewBranches is enough where the search will not come back to try the others.
	fewBranches = 8
	// stackBytes bounds the positions held on the way down.
	stackBytes     = 64 << 20
	guidedRestarts = 4
)

// search is a depth-first search that can be restarted, keeping what it has proven.
type search struct {
	budget *budget
	guide  Guide
	random engine.Random
	dead   deadTable
	frames []*frame
	// deepest is the last frame that fits in memory; horizon is where endless play counts as won.
	deepest, horizon int
	// still is set where tiles never move, which allows far more pruning.
	still *stillRules
	// copies counts the tiles of each picture, on the board and in reserve.
	copies []int32
	// failures counts, for each picture, the times that a move of it lost after another had. Where tiles
	// never move, deciding such pictures first makes a proof far shorter.
	failures     map[engine.Picture]int64
	mostFailures int64
	// seen has the positions of this restart, where actions may lead round in a circle.
	seen map[uint64]bool
	// The line that was found has actions in place of its pairs at some depths, and then the rest.
	line    []engine.Pair
	actions map[int]engine.Action
	rest    []engine.Move
	err     error
}

type frame struct {
	state engine.State
	pairs []engine.Pair
	ranks []uint32
}

// frameBytes counts a script twice, since each move leaves a copy of it as garbage.
func frameBytes(state *engine.State) int {
	width, height := state.Board().Size()
	bytes := 8*width*height + 6000
	if script, weighs := state.Script().(engine.Weigher); weighs {
		bytes += 2 * script.Weight()
	}
	return bytes
}

func newSearch(state *engine.State, guide Guide) *search {
	s := &search{guide: guide, frames: []*frame{{}}, deepest: stackBytes / frameBytes(state), horizon: -1}
	s.frames[0].state.CopyFrom(state)
	rules := state.Rules()
	if state.Traits().Needed {
		s.seen, s.actions = map[uint64]bool{}, map[int]engine.Action{}
	}
	if state.Rules().IsOpenEnded() {
		s.horizon = max(state.Board().Count()/2, 1)
	}
	if state.Script() == nil && rules.Endless {
		s.deepest = 1 // after the first move, the engine sees that there is always another
	}
	if !isPlain(rules) || rules.Endless {
		return s
	}
	if state.MatchesEquals() {
		for _, tile := range state.Places() {
			if missing := int(tile.Picture) + 1 - len(s.copies); missing > 0 {
				s.copies = append(s.copies, make([]int32, missing)...)
			}
			s.copies[tile.Picture]++
		}
	}
	if state.Gravity() == engine.NoGravity && len(state.Reserve()) == 0 {
		s.still, s.failures = &stillRules{}, map[engine.Picture]int64{}
	}
	return s
}

// fallsShort reports whether counting the tiles is enough to show that there is no win.
func (s *search) fallsShort(state *engine.State) bool {
	if !isPlain(state.Rules()) || state.Rules().Endless || state.Outcome().Status != engine.Playing {
		return false
	}
	tiles := state.Board().Count() + len(state.Reserve())
	usable := tiles
	for _, count := range s.copies {
		usable -= int(count % 2)
	}
	if state.Rules().Goal == (engine.Goal{}) {
		return usable < tiles || tiles%2 == 1
	}
	return usable/2 < pairsToWin(state)
}

// visit searches from the position in a frame.
func (s *search) visit(depth int) Verdict {
	f := s.frames[depth]
	switch status := f.state.Outcome().Status; {
	case status == engine.Lost:
		return Impossible
	case status == engine.Won, depth == s.horizon:
		s.line = make([]engine.Pair, depth)
		return Solved
	case depth >= s.deepest && s.budget.ahead.pace > 0:
		return Unknown
	case depth >= s.deepest:
		return s.playOn(depth)
	case !s.budget.step():
		return Unknown
	}
	s.budget.ahead.noteTimers(&f.state)
	if f.state.ShuffleDue() || f.state.Rules().Goal.Time > 0 {
		if s.finishes(&f.state) {
			s.line = make([]engine.Pair, depth)
			return Solved
		}
		if s.err != nil || f.state.ShuffleDue() {
			return Unknown
		}
	}
	hash := f.state.Hash()
	if s.dead.has(hash) {
		return Impossible
	}
	if s.seen != nil {
		if s.seen[hash] {
			return Unknown
		}
		s.seen[hash] = true
	}
	f.pairs, s.err = f.state.LegalPairs(f.pairs[:0], mostBranches)
	if s.err != nil {
		return Unknown
	}
	complete := len(f.pairs) < mostBranches
	if s.still != nil {
		if safe, found := s.safePair(f); found {
			f.pairs, complete = append(f.pairs[:0], safe), true
		}
		defer s.still.liftBans(len(s.still.banned))
	}
	verdict := s.branch(depth)
	if s.seen != nil && verdict != Solved && s.err == nil && s.budget.left > 0 {
		if byAction := s.branchOnActions(depth); byAction != Impossible {
			verdict = byAction
		}
	}
	if verdict == Impossible && !complete {
		return Unknown
	}
	if verdict == Impossible {
		s.dead.add(hash)
	}
	return verdict
}

func (s *search) finishes(state *engine.State) (won bool) {
	var rest []engine.Move
	rest, won, s.err = finish(s.budget, state)
	if won {
		s.rest = rest
	}
	return won
}

// playOn goes on from the deepest frame, keeping no way back.
func (s *search) playOn(depth int) Verdict {
	f, line := &frame{}, make([]engine.Pair, depth)
	f.state.CopyFrom(&s.frames[depth].state)
	for f.state.Outcome().Status != engine.Won && len(line) != s.horizon {
		if f.state.Outcome().Status == engine.Lost || !s.budget.step() {
			return Unknown
		}
		f.pairs, s.err = f.state.LegalPairs(f.pairs[:0], fewBranches)
		if s.err != nil || len(f.pairs) == 0 {
			return Unknown
		}
		s.rank(f)
		line = append(line, f.takeBest())
		s.err = f.state.Apply(engine.Move{Pair: line[len(line)-1]}, nil)
		if s.err != nil {
			return Unknown
		}
	}
	s.line = line
	return Solved
}

func (s *search) branch(depth int) Verdict {
	f := s.frames[depth]
	s.rank(f)
	verdict := Impossible
	for failed := false; len(f.pairs) > 0; {
		pair := f.takeBest()
		if s.still.isBanned(pair) {
			continue
		}
		switch s.try(depth, engine.Move{Pair: pair}) {
		case Solved:
			s.line[depth] = pair
			return Solved
		case Unknown:
			verdict = Unknown
			if s.err != nil || s.budget.left <= 0 || depth+1 >= s.deepest {
				s.budget.left = 0
				return Unknown
			}
		case Impossible:
			if s.still == nil || len(f.pairs) == 0 {
				continue
			}
			if picture := f.state.Board().At(pair.A).Picture; failed {
				s.failures[picture]++
				s.mostFailures = max(s.mostFailures, s.failures[picture])
			}
			failed = true
			if s.banAndTest(&f.state, pair) {
				return Impossible
			}
		}
	}
	return verdict
}

func (s *search) try(depth int, move engine.Move) Verdict {
	if depth+1 == len(s.frames) {
		s.frames = append(s.frames, &frame{})
	}
	state, child := &s.frames[depth].state, &s.frames[depth+1].state
	child.CopyFrom(state)
	s.err = child.Apply(move, nil)
	if s.err != nil {
		return Unknown
	}
	if s.budget.ahead.pace > 0 {
		goesOn := s.think(child, move)
		if s.err != nil || s.budget.left <= 0 {
			return Unknown
		} else if !goesOn {
			return Impossible
		}
	}
	if s.copies == nil {
		return s.visit(depth + 1)
	}
	picture := state.Board().At(move.Pair.A).Picture
	s.copies[picture] -= 2
	verdict := s.visit(depth + 1)
	s.copies[picture] += 2
	return verdict
}

// rank orders a position's moves: the guide's first, then by chance. It leans toward a picture's
// last pair, marked tiles, which scripts tend to care about, and pairs that make few tiles slide.
func (s *search) rank(f *frame) {
	const guided, marked, lastPair, failing, upstream, chance = 1 << 20, 1 << 9, 3 << 9, 1 << 12, 1 << 6, 1 << 10
	board := f.state.Board()
	width, height := board.Size()
	f.ranks = f.ranks[:0]
	for _, pair := range f.pairs {
		a, b := board.At(pair.A), board.At(pair.B)
		rank := uint32(s.random.Below(chance))
		if s.guide != nil && s.guide[a.ID] == b.ID {
			rank += guided
		}
		if s.copies != nil && s.copies[a.Picture] == 2 {
			rank += lastPair
		}
		if f.state.Script() != nil && len(f.state.Marks(a.ID))+len(f.state.Marks(b.ID)) > 0 {
			rank += marked
		}
		if s.mostFailures > 0 {
			rank += uint32(s.failures[a.Picture] * failing / (s.mostFailures + 1))
		}
		if gravity := f.state.Gravity(); gravity >= engine.Down && gravity <= engine.Right {
			pull := gravity.Pull(pair.A, width, height)
			rank += upstream * uint32(2*engine.MaxSide-pull.X*(pair.A.X+pair.B.X)-pull.Y*(pair.A.Y+pair.B.Y))
		}
		f.ranks = append(f.ranks, rank)
	}
}

func (f *frame) takeBest() engine.Pair {
	best, last := slices.Index(f.ranks, slices.Max(f.ranks)), len(f.pairs)-1
	pair := f.pairs[best]
	f.pairs[best], f.ranks[best] = f.pairs[last], f.ranks[last]
	f.pairs, f.ranks = f.pairs[:last], f.ranks[:last]
	return pair
}
