package editor

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Status is how far a level is from being played.
type Status int

// The statuses.
const (
	Checking   Status = iota // not known yet
	Broken                   // it does not load
	Winnable                 // each deal that was tried has a winning line
	Impossible               // proven
	NotProven                // no line was found in time
)

// Message is the status in a word or two.
func (s Status) Message() i18n.Message {
	return [...]i18n.Message{i18n.M("Checking…"), i18n.M("Not playable yet"), i18n.M("Winnable"), i18n.M("Impossible"), i18n.M("Not proven")}[s]
}

// Verdict is what is known so far about the document as it stands. It fills in field by field.
type Verdict struct {
	// Tiles counts those on the board, and Dealt those of them that the dealer fills.
	Tiles, Dealt int
	// Problems have the Cells to mark.
	Problems diag.List
	Fixes    []Fix
	Status   Status
	// Sample is the deal of Seed, with its winning line if it has one, or nil.
	Sample *solve.Deal
	Seed   uint64
	// Rating is nil until simulated players have played a winnable level.
	Rating *solve.Rating
	// Done is set when no more will come.
	Done bool
}

// What a verdict may cost. It changes no game, so its limit can be wall time.
const (
	dealsChecked = 3
	dealsRated   = 24
	longestCheck = 8 * time.Second
)

// checker works out one version's verdict.
type checker struct {
	latest atomic.Pointer[Verdict]
	cancel context.CancelFunc
	ended  chan struct{}
}

// Verdict gives what is known now, at once. The first call after an edit starts the work in
// the background, and the next edit cancels it.
func (d *Document) Verdict() Verdict {
	if d.checker == nil {
		ctx, cancel := context.WithCancel(context.Background())
		d.checker = &checker{cancel: cancel, ended: make(chan struct{})}
		verdict := Verdict{Seed: d.sampleSeed}
		verdict.Tiles, verdict.Dealt = d.now.countTiles()
		d.checker.publish(verdict)
		go d.checker.work(ctx, d.now, verdict)
	}
	return *d.checker.latest.Load()
}

// Close stops the background work. The document stays usable, and Verdict starts it again.
func (d *Document) Close() {
	if d.checker != nil {
		d.checker.cancel()
		d.checker = nil
	}
}

// NextSample has the verdict show another deal.
func (d *Document) NextSample() {
	d.sampleSeed++
	d.show(d.now)
}

func (v *version) countTiles() (tiles, dealt int) {
	for _, cell := range v.grid.All() {
		if _, tile, _ := v.sketch.Cell(string(cell)); tile.Picture == engine.Undealt {
			tiles, dealt = tiles+1, dealt+1
		} else if tile.Picture != 0 && !v.sketch.Level.Recipe.Rules.IsSingle(tile) {
			tiles++
		}
	}
	return tiles, dealt
}

func (c *checker) publish(verdict Verdict) { c.latest.Store(&verdict) }

func (c *checker) work(ctx context.Context, v *version, verdict Verdict) {
	defer func() {
		verdict.Done = true
		c.publish(verdict)
		close(c.ended)
	}()
	level, problems := v.load()
	verdict.Problems = problems
	if level == nil {
		verdict.Status = Broken
		c.publish(verdict)
		verdict.Fixes = v.fixes(ctx, problems)
		return
	}
	verdict.Tiles = level.Recipe.Layout.Count() // a script may have changed the board
	verdict.Dealt = level.Recipe.Dealt() - 2*level.Recipe.Reserve
	c.publish(verdict)

	proving, stop := context.WithTimeout(ctx, longestCheck)
	defer stop()
	proof, found := level.Check(proving, dealsChecked)
	verdict.Problems = slices.Concat(problems, found)
	verdict.Status = [...]Status{solve.Unknown: NotProven, solve.Solved: Winnable, solve.Impossible: Impossible}[proof]
	if proof != solve.Impossible && found.HasErrors() { // a script failed
		verdict.Status = Broken
		return
	}
	c.publish(verdict)

	rating, stop := context.WithTimeout(ctx, longestCheck)
	defer stop()
	if seed, isFixed := level.Seed(time.Now()); isFixed {
		verdict.Seed = seed
	}
	deal, err := level.Recipe.Deal(rating, verdict.Seed)
	if err == nil {
		verdict.Sample = &deal
		c.publish(verdict)
	}
	if err == nil && verdict.Status == Winnable {
		var rated solve.Rating
		rated, err = level.Recipe.Rate(rating, dealsRated, nil)
		if err == nil && rated.Deals > 0 {
			verdict.Rating = &rated
		}
	}
	if err != nil {
		verdict.Status, verdict.Problems = Broken, append(verdict.Problems, diag.From(v.path.String(), err))
	}
}
