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

// unhurried is added to a rated game's clock: to learn how long the player needs, let it finish.
const unhurried = engine.Millis(24 * 60 * 60 * 1000)

// Rate plays the deals of seeds 1 to deals, calling progress, if not nil, after each. When
// ctx ends, or none of the first few deals is proven, it rates the games finished so far.
// The error comes from a script.
func (r *Recipe) Rate(ctx context.Context, deals int, progress func(done int)) (Rating, error) {
	rules := *r.Rules
	if rules.TimeLimit > 0 {
		rules.TimeLimit += unhurried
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
		player := simulation{random: engine.Random(seed), allowed: r.Rules.TimeLimit}
		player.state, err = engine.Start(&rules, deal.Opening, nil)
		if err == nil {
			err = player.play(ctx)
		}
		if err != nil {
			return rating, err
		}
		if ctx.Err() != nil {
			break
		}
		rating.Deals++
		if deal.Verdict != Solved {
			rating.Unproven++
		}
		rating.DeadEnds += float64(min(player.deadEnds, 1))
		if outcome := player.state.Outcome(); outcome.Status == engine.Lost && outcome.Cause != engine.TimeUp {
			rating.Losses++
		}
		if rules.TimeLimit > 0 {
			rating.SecondsAllowed += float64(player.allowed) / 1000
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
	// pairs are those on offer at the last search.
	pairs []engine.Pair
	// allowed is the time that a real game would have given so far.
	allowed engine.Millis
}

// countTime adds what the clock has gained since the allowance was so much. A script that sets
// the clock, as for each board of a run, takes the unhurried day away: all that it sets is given.
func (s *simulation) countTime(before engine.Millis) {
	if now := s.state.Allowance(); now > unhurried/2 {
		s.allowed += now - before
	} else if left, limited := s.state.TimeLeft(); limited && now != before {
		s.allowed += left
	}
}

func (s *simulation) play(ctx context.Context) error {
	// Games that scripts or refills keep going are cut off.
	const quickestMove = 1000
	goal := s.state.Rules().Goal
	longest := 2*len(s.state.Places()) + goal.Pairs + goal.Score/engine.PairScore + int(goal.Time/quickestMove)
	s.countTime(s.state.Rules().TimeLimit)
	for turn := 0; turn < longest*min(s.state.Boards(), 1+boardsAhead); turn++ {
		yield()
		if s.state.Outcome().Status != engine.Playing || ctx.Err() != nil {
			break
		}
		allowance := s.state.Allowance()
		move, think, found, err := s.decide()
		if err == nil && found {
			err = s.takeTurn(move, think)
		} else if err == nil {
			err = s.shuffle(ctx)
		}
		if err != nil {
			return err
		}
		s.countTime(allowance)
	}
	if s.state.Outcome().Cause == engine.NoMoves {
		s.deadEnds++
	}
	return nil
}

// decide chooses a move without playing it, and says how long that takes. The player spends an
// item rather than search for long, or lose for want of a move. If it finds none, it needs a shuffle.
func (s *simulation) decide() (move engine.Move, think engine.Millis, found bool, err error) {
	const patience, reaching = 3000, 2000
	move, think, found, err = s.search()
	if err != nil || found && think <= patience || !found && !s.state.Rules().StuckLoses {
		return move, think, found, err
	}
	item, holdsOne, err := s.item()
	if holdsOne {
		return item, reaching, true, err
	}
	return move, think, found, err
}

// search looks for a pair. Only where there is none does it look for a needed action, and finds
// each half as easy as the pair of its first and last picks.
func (s *simulation) search() (move engine.Move, think engine.Millis, found bool, err error) {
	s.pairs, err = s.state.LegalPairs(s.pairs[:0], mostBranches)
	if err != nil {
		return move, 0, false, err
	}
	if len(s.pairs) > 0 {
		choice, totalEase := s.choose(len(s.pairs), func(i int) float64 { return s.ease(s.pairs[i]) })
		s.offered += len(s.pairs)
		return engine.Move{Pair: s.pairs[choice]}, s.timeToFind(totalEase), true, nil
	}
	actions, err := s.state.LegalActions(true, mostBranches)
	if err != nil || len(actions) == 0 {
		return move, 0, false, err
	}
	actions = distinct(actions)
	choice, totalEase := s.choose(len(actions), func(i int) float64 {
		if cells := actions[i].Cells; len(cells) > 1 {
			return s.ease(engine.Pair{A: cells[0], B: cells[len(cells)-1]}) / 2
		}
		return 0.5
	})
	s.offered += len(actions)
	return engine.Move{Kind: engine.Act, Action: actions[choice]}, s.timeToFind(totalEase), true, nil
}

// item picks any use of a counted aid. An uncounted one might be used for ever, to no end.
func (s *simulation) item() (move engine.Move, found bool, err error) {
	if !s.state.Traits().Aids || s.state.ShuffleDue() {
		return move, false, nil
	}
	uses, err := s.state.LegalActions(false, mostBranches)
	uses = slices.DeleteFunc(uses, func(use engine.Action) bool { return s.state.Stock(use.Name) == engine.Uncounted })
	if err != nil || len(uses) == 0 {
		return move, false, err
	}
	return engine.Move{Kind: engine.Act, Action: uses[s.random.Below(len(uses))]}, true, nil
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
	ctx, cancel := backstop(ctx, s.state.Rules(), longestShuffle)
	defer cancel()
	// The player reads no proof, so this one stops at the board in hand.
	shuffled, err := shuffle(ctx, s.state, s.random.Next(), lookahead{lastBoard: s.state.Boards()})
	if err != nil {
		return err
	}
	if shuffled.Order == nil {
		return s.state.Apply(engine.Move{Kind: engine.Concede}, nil)
	}
	return s.state.Apply(engine.Move{Kind: engine.Shuffle, Order: shuffled.Order}, nil)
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

// timeToFind is the longer, the more tiles there are and the fewer easy moves among them.
func (s *simulation) timeToFind(totalEase float64) engine.Millis {
	const clicking, scanning, slowest, translating = 0.9, 0.08, 15.0, 1.8
	seconds := clicking + min(scanning*float64(s.state.Board().Count())/totalEase, slowest)
	if s.mustTranslate() {
		seconds *= translating
	}
	return engine.Millis(1000 * seconds)
}

// mustTranslate reports whether partners look unlike, as in sums. A rule that is there to let
// single tiles match, as wildcards do, leaves the pairs of equal pictures as plain as ever.
func (s *simulation) mustTranslate() bool {
	if s.state.MatchesEquals() {
		return false
	}
	rules, board := s.state.Rules(), s.state.Board()
	return rules.Singles == "" || slices.ContainsFunc(s.pairs, func(pair engine.Pair) bool {
		a, b := board.At(pair.A), board.At(pair.B)
		return a.Picture != b.Picture && !rules.IsSingle(a) && !rules.IsSingle(b)
	})
}

func (s *simulation) takeTurn(move engine.Move, think engine.Millis) error {
	s.turns, s.clock = s.turns+1, s.clock+think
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
	if s.state.Traits().Link && !s.state.Board().Linked(pair.A, pair.B, links) {
		turns += 2 // a script's own line, as through a portal, is the last that one thinks of
	}
	return 1 / ((1 + float64(pair.A.Distance(pair.B)-1)/6) * (1 + float64(turns)/2))
}
