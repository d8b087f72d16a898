package app

import (
	"cmp"
	"context"

	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/record"
	"lianliankan/levels"
)

// dealer follows a level's file, and deals it beside the frame loop.
type dealer struct {
	// level is the latest that is known to be good, or nil.
	level *levels.Level
	// round, if not nil, is dealt in its place: some of the pairs of its word list.
	round *levels.Level
	// source is nil for a level that has no file. Of its versions, so many have been taken.
	source  *live.Value[*levels.Level]
	version int

	job *dealing
	// failure is a script's error in the last deal.
	failure error
}

// dealing is a deal being worked out.
type dealing struct {
	level  *levels.Level
	origin record.Origin
	// forEdit is set if the game in hand is to be carried over to the deal.
	forEdit bool
	cancel  context.CancelFunc
	done    chan dealt
}

type dealt struct {
	solve.Deal
	err error
}

// follow starts from a level that is in hand, which may be nil, and then takes the versions of a source.
func (d *dealer) follow(level *levels.Level, source *live.Value[*levels.Level]) {
	d.level, d.source = level, source
	source.Wait(5 * moment)
	if level != nil {
		d.version = source.Version
	}
}

// takeVersion reports whether the file has given a new level since it was last asked.
func (d *dealer) takeVersion() bool {
	if d.source == nil || d.source.Version == d.version {
		return false
	}
	d.level, d.version = d.source.Current, d.source.Version
	return true
}

// edited reports whether the file has been saved since it was first loaded.
func (d *dealer) edited() bool { return d.source != nil && d.source.Loads > 1 }

// busy reports whether a deal is on its way, without anyone's help.
func (d *dealer) busy() bool { return d.job != nil || d.source != nil && d.source.Loads == 0 }

func (d *dealer) problems() diag.List {
	var problems diag.List
	if d.source != nil {
		problems.Add(d.source.Problems...)
	}
	if d.failure != nil {
		problems.Add(diag.From(d.level.Path.String(), d.failure))
	}
	return problems
}

// next is the level that the next deal is of.
func (d *dealer) next() *levels.Level { return cmp.Or(d.round, d.level) }

func (d *dealer) deal(origin record.Origin, forEdit bool) {
	d.stop()
	ctx, cancel := context.WithCancel(context.Background())
	job := &dealing{d.next(), origin, forEdit, cancel, make(chan dealt, 1)}
	d.job = job
	go func() {
		deal, err := job.level.Recipe.Deal(ctx, origin.Seed)
		job.done <- dealt{deal, err}
	}()
	result, finished := live.Receive(job.done, moment)
	if finished {
		job.done <- result // so that this very frame finds it
	}
}

// collect gives a deal that has just been finished, with its job, or else nil.
func (d *dealer) collect() (*dealing, dealt) {
	job := d.job
	if job == nil {
		return nil, dealt{}
	}
	result, finished := live.Receive(job.done, 0)
	if !finished {
		return nil, dealt{}
	}
	d.stop()
	return job, result
}

func (d *dealer) stop() {
	if d.job != nil {
		d.job.cancel()
	}
	d.job, d.failure = nil, nil
}

func (d *dealer) close() {
	d.stop()
	d.source.Close()
}
