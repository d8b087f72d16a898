package session

import (
	"context"
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
)

// shuffler proves one shuffle at a time on another goroutine. The game stands still meanwhile.
type shuffler struct {
	cancel   context.CancelFunc
	done     chan provenShuffle
	byPlayer bool
	// incoming names the action that is being proven, if it is not a shuffle alone.
	incoming string
}

type provenShuffle struct {
	solve.Shuffled
	err error
}

func (s *shuffler) stop() {
	if s.cancel != nil {
		s.cancel()
	}
	*s = shuffler{}
}

// SetPatience bounds how long a call waits for a shuffle's proof. A slower one goes on beside
// the game, and Advance makes the shuffle. With 0, the default, calls wait until it is made.
func (s *Session) SetPatience(patience time.Duration) { s.patience = patience }

// Shuffling reports whether a shuffle is being proven. The clock stands, and input is ignored.
func (s *Session) Shuffling() bool { return s.shuffler.done != nil }

// Shuffle spends a shuffle, and reports whether it did or is still trying to.
func (s *Session) Shuffle() bool {
	if !s.inPlay() || s.watching || s.Left().Shuffles == 0 {
		return false
	}
	before := s.state
	s.shuffle(true)
	return s.state != before || s.Shuffling()
}

// shuffleIfStuck reports whether there was no move left.
func (s *Session) shuffleIfStuck() (stuck bool) {
	if s.fault != nil || s.state.Outcome().Status != engine.Playing {
		return false
	}
	stuck, s.fault = s.state.Stuck()
	if stuck {
		s.adviser.stop()
		s.shuffle(false)
	}
	return stuck
}

func (s *Session) shuffleSeed() uint64 {
	return s.opening.Seed + uint64(len(s.history.steps))<<16 + uint64(s.undos)
}

func (s *Session) shuffle(byPlayer bool) {
	// The proof starts from the time of the shuffle, by when a combo may have lapsed.
	present := s.state.Clone()
	now, undone := s.clock.stamp()
	s.fault = present.PassTime(now, undone, nil)
	if s.fault != nil {
		return
	}
	seed := s.shuffleSeed()
	s.prove(shuffler{byPlayer: byPlayer}, func(ctx context.Context) (solve.Shuffled, error) { return solve.Shuffle(ctx, present, seed) })
}

// prove starts a shuffler's work, and waits for it as long as the session's patience lasts.
func (s *Session) prove(job shuffler, work func(context.Context) (solve.Shuffled, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan provenShuffle, 1)
	job.cancel, job.done = cancel, done
	s.shuffler = job
	go func() {
		shuffled, err := work(ctx)
		done <- provenShuffle{shuffled, err}
	}()
	var timeout <-chan time.Time
	if s.patience > 0 {
		timeout = time.After(s.patience)
	}
	select {
	case proven := <-done:
		s.finishShuffle(proven)
	case <-timeout:
	}
}

func (s *Session) collectShuffle() {
	select {
	case proven := <-s.shuffler.done:
		s.finishShuffle(proven)
	default:
	}
}

func (s *Session) finishShuffle(proven provenShuffle) {
	job := s.shuffler
	s.shuffler.stop()
	if job.incoming != "" {
		s.makeArrival(job.incoming, proven)
	} else {
		s.makeShuffle(proven, job.byPlayer)
	}
}

func (s *Session) makeShuffle(proven provenShuffle, byPlayer bool) {
	step := Step{Move: engine.Move{Kind: engine.Shuffle, Order: proven.Order}, ByPlayer: byPlayer}
	s.fault = proven.err
	wasDue := s.state.ShuffleDue()
	made := s.fault == nil && proven.Order != nil && !s.keepsShuffling() && s.play(step) == nil
	if made {
		s.history.now().Result = proven.Result
	}
	if made && (byPlayer || wasDue || s.state.ShuffleDue()) {
		s.settle()
		return
	}
	if byPlayer {
		return
	}
	if !made && s.fault == nil && !s.mayGoOn() {
		_ = s.play(Step{Move: engine.Move{Kind: engine.Concede}}) // always legal in play
	}
	s.startSearch()
}

// keepsShuffling reports whether a script has answered each of many shuffles by asking for another.
func (s *Session) keepsShuffling() bool {
	const most = 16
	steps := s.history.steps
	return s.state.ShuffleDue() && len(steps) >= most && !slices.ContainsFunc(steps[len(steps)-most:], func(step Step) bool {
		return step.ByPlayer || step.Move.Kind != engine.Shuffle || step.Move.At != s.state.Time()
	})
}

// mayGoOn reports whether a timer, waiting or an aid might still help a game that no shuffle can.
func (s *Session) mayGoOn() bool {
	_, wakes := s.state.NextTimer()
	timeMayWin := s.state.Rules().Goal.Time > 0 || wakes && s.state.Traits().Outcome
	_, hasAid := s.aidInHand()
	return s.state.Timers() > 0 || timeMayWin || hasAid
}

// anyPlayableOrder finds a shuffle that leaves a move, or nil. It plays no move to see what follows.
func (s *Session) anyPlayableOrder() []int {
	const tries = 200
	random, order := engine.Random(s.shuffleSeed()), make([]int, len(s.state.Places()))
	for i := range order {
		order[i] = i
	}
	for range tries {
		engine.Mix(&random, order[:s.state.Board().Count()])
		shuffled := s.state.Clone()
		if shuffled.Apply(engine.Move{Kind: engine.Shuffle, Order: order}, nil) != nil {
			continue
		}
		if stuck, err := shuffled.Stuck(); err == nil && !stuck {
			return order
		}
	}
	return nil
}
