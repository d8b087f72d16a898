package solve

import (
	"context"
	"math"
	"slices"

	"lianliankan/engine"
)

// Rating is how a simulated player fared on a level. It is a model, not measured people.
type Rating struct {
	Deals int
	// Unproven counts the deals that had no winning line.
	Unproven int
	// DeadEnds is the share of games in which the player ran out of moves at least once.
	DeadEnds float64
	// Losses is the share of games lost to the level's rules, the clock aside.
	Losses float64
	// Moves is the mean number of pairs on offer.
	Moves float64
	// SecondsNeeded is the player's mean time for a pair.
	SecondsNeeded float64
	// SecondsAllowed is the level's time for a pair, bonuses included, or 0 with no limit.
	SecondsAllowed float64
	// Difficulty runs from 0 to 100.
	Difficulty float64
}

// Rate plays the deals of seeds 1 to deals, calling progress, if not nil, after each. When
// ctx ends, or none of the first few deals is proven, it rates the games finished so far.
// The error comes from a script.
func (r *Recipe) Rate(ctx context.Context, deals int, progress func(done int)) (Rating, error) {
	const unhurried = engine.Millis(24 * 60 * 60 * 1000)
	rules := *r.Rules
	if rules.TimeLimit > 0 {
		rules.TimeLimit += unhurried // to learn how long the player needs, let it finish
	}
	var total simulation
	rating := Rating{}
	const hopeless = 3 // an unproven deal takes the dealer's whole budget
	for rating.Deals < deals && (rating.Deals < hopeless || rating.Unproven < rating.Deals) {
		seed := uint64(rating.Deals + 1)
		deal, err := r.Deal(ctx, seed)
		if err != nil {
			return rating, err
		}
		player := simulation{random: engine.Random(seed)}
		if player.state, err = engine.Start(&rules, deal.Opening, nil); err == nil {
			err = player.play(ctx)
		}
		if err != nil {
			return rating, err
		}
		if ctx.Err() != nil {
			break
		}
		if rating.Deals++; deal.Verdict != Solved {
			rating.Unproven++
		}
		rating.DeadEnds += float64(min(player.deadEnds, 1))
		if player.state.Outcome().Status == engine.Lost {
			rating.Losses++
		}
		if rules.TimeLimit > 0 {
			rating.SecondsAllowed += float64(player.state.Allowance()-unhurried) / 1000
		}
		total.turns, total.offered, total.clock = total.turns+player.turns, total.offered+player.offered, total.clock+player.clock
		if progress != nil {
			progress(rating.Deals)
		}
	}
	games, turns := float64(max(rating.Deals, 1)), float64(max(total.turns, 1))
	rating.DeadEnds /= games
	rating.Losses /= games
	rating.Moves = float64(total.offered) / turns
	rating.SecondsNeeded = float64(total.clock) / 1000 / turns
	rating.SecondsAllowed /= turns
	rating.Difficulty = rating.difficulty()
	return rating, nil
}

func (r Rating) difficulty() float64 {
	strain := 0.12*r.SecondsNeeded + 0.35*r.DeadEnds + 0.8*r.Losses
	if r.SecondsAllowed > 0 {
		pressure := r.SecondsNeeded / r.SecondsAllowed
		strain += 0.6 * pressure * pressure
	}
	return 100 * (1 - math.Exp(-strain))
}

// simulation is one game by a player who sees near and simple pairs first, and never plans.
type simulation struct {
	state                    *engine.State
	random                   engine.Random
	clock                    engine.Millis
	turns, offered, deadEnds int
}

func (s *simulation) play(ctx context.Context) error {
	// Games that scripts or refills keep going are cut off.
	const quickestMove = 1000
	goal := s.state.Rules().Goal
	longest := 2*len(s.state.Places()) + goal.Pairs + goal.Score/engine.PairScore + int(goal.Time/quickestMove)
	var pairs []engine.Pair
	for turn := 0; turn < longest*min(s.state.Boards(), 1+boardsAhead); turn++ {
		yield()
		if s.state.Outcome().Status != engine.Playing || ctx.Err() != nil {
			break
		}
		var err error
		if pairs, err = s.state.LegalPairs(pairs[:0], mostBranches); err == nil && len(pairs) == 0 {
			err = s.actOrShuffle(ctx)
		} else if err == nil {
			err = s.move(pairs)
		}
		if err != nil {
			return err
		}
	}
	if s.state.Outcome().Cause == engine.NoMoves {
		s.deadEnds++
	}
	return nil
}

// actOrShuffle serves a position with no pair. The player looks for needed actions only then,
// and finds each half as easy as the pair of its first and last picks. It uses no aids.
func (s *simulation) actOrShuffle(ctx context.Context) error {
	actions, err := s.state.LegalActions(true, mostBranches)
	if err != nil {
		return err
	}
	if len(actions) == 0 {
		return s.shuffle(ctx)
	}
	actions = distinct(actions)
	choice, totalEase := s.choose(len(actions), func(i int) float64 {
		if cells := actions[i].Cells; len(cells) > 1 {
			return s.ease(engine.Pair{A: cells[0], B: cells[len(cells)-1]}) / 2
		}
		return 0.5
	})
	return s.takeTurn(engine.Move{Kind: engine.Act, Action: actions[choice]}, len(actions), totalEase)
}

// distinct leaves out the actions that only pick an earlier one's cells in another order.
func distinct(actions []engine.Action) []engine.Action {
	type picks struct {
		name  string
		cells engine.Cells
	}
	seen := map[picks]bool{}
	return slices.DeleteFunc(actions, func(action engine.Action) bool {
		key := picks{name: action.Name}
		for _, p := range action.Cells {
			key.cells.Add(p)
		}
		isRepeat := seen[key]
		seen[key] = true
		return isRepeat
	})
}

func (s *simulation) shuffle(ctx context.Context) error {
	if !s.state.ShuffleDue() {
		s.deadEnds++
	}
	shuffled, err := Shuffle(ctx, s.state, s.random.Next())
	if err != nil {
		return err
	}
	if shuffled.Order == nil {
		return s.state.Apply(engine.Move{Kind: engine.Concede}, nil)
	}
	return s.state.Apply(engine.Move{Kind: engine.Shuffle, Order: shuffled.Order}, nil)
}

func (s *simulation) move(pairs []engine.Pair) error {
	choice, totalEase := s.choose(len(pairs), func(i int) float64 { return s.ease(pairs[i]) })
	return s.takeTurn(engine.Move{Pair: pairs[choice]}, len(pairs), totalEase)
}

// choose picks one of some moves with a chance that follows its ease.
func (s *simulation) choose(count int, easeOf func(i int) float64) (choice int, totalEase float64) {
	for i := range count {
		ease := easeOf(i)
		totalEase += ease
		if float64(s.random.Below(1<<20)) < (1<<20)*ease/totalEase {
			choice = i
		}
	}
	return choice, totalEase
}

// takeTurn plays a move. Finding it takes the longer, the more tiles there are and the fewer easy moves among them.
func (s *simulation) takeTurn(move engine.Move, offered int, totalEase float64) error {
	const clicking, scanning, slowest, translating = 0.9, 0.08, 15.0, 1.8
	seconds := clicking + min(scanning*float64(s.state.Board().Count())/totalEase, slowest)
	if !s.state.MatchesEquals() {
		seconds *= translating
	}
	s.turns, s.offered, s.clock = s.turns+1, s.offered+offered, s.clock+engine.Millis(1000*seconds)
	if err := s.state.Apply(move, nil); err != nil || s.state.Outcome().Status != engine.Playing {
		return err
	}
	// Time passes after the move, so that a timer cannot take the chosen pair away.
	return s.state.Apply(engine.Move{Kind: engine.Wait, At: s.clock}, nil)
}

func (s *simulation) ease(pair engine.Pair) float64 {
	links, turns := s.state.Rules().Links, 0
	for turns < links.Turns && !s.state.Board().Linked(pair.A, pair.B, engine.Links{Turns: turns, Outside: links.Outside}) {
		turns++
	}
	return 1 / ((1 + float64(pair.A.Distance(pair.B)-1)/6) * (1 + float64(turns)/2))
}
