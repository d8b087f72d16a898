package profile

import (
	"errors"
	"fmt"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/levels"
)

// maxTimerGap bounds the script calls that one move can cause. In a real game, a timer that
// falls due is recorded within a frame.
const maxTimerGap engine.Millis = 10 * 60 * 1000

// ReadRecord reads a replay or a saved game from anyone. The result is what the file claims,
// and nil for a game in progress. The error is a diag.Problem.
func ReadRecord(path files.Path) (Game, *Result, error) {
	data, err := path.Read(maxFileBytes)
	if err != nil {
		return Game{}, nil, err
	}
	return decodeGame(path.String(), data)
}

// Playback steps through a game, checking each move. Its errors come from the level's scripts,
// or are a diag.Problem with no file, which the caller knows.
type Playback struct {
	Level *levels.Level

	state    *engine.State
	steps    []session.Step
	played   int
	shuffles int
}

// Playback starts at the game's opening.
func (g Game) Playback() (*Playback, error) {
	level, err := g.Level()
	if err != nil {
		return nil, err
	}
	if !fits(g.Record.Opening, level) {
		return nil, foreignOpening()
	}
	state, err := engine.Start(level.Recipe.Rules, g.Record.Opening, nil)
	if err != nil {
		return nil, err
	}
	return &Playback{Level: level, state: state, steps: g.Record.Steps}, nil
}

// State is the position now, which must not be changed.
func (p *Playback) State() *engine.State { return p.state }

// Peek gives the step that Next would play, if one is left. It was made at Move.At.
func (p *Playback) Peek() (session.Step, bool) {
	if p.played == len(p.steps) {
		return session.Step{}, false
	}
	return p.steps[p.played], true
}

// Next plays one step, if one is left. After an error the position is as it was.
func (p *Playback) Next() (engine.Events, error) {
	step, left := p.Peek()
	if !left {
		return nil, nil
	}
	cause, err := p.objection(step)
	next, events := p.state.Clone(), engine.Events{}
	if cause.IsZero() && err == nil {
		err = next.Apply(step.Move, &events)
	}
	if refusal, refused := errors.AsType[engine.Refusal](err); refused {
		cause = Explain(refusal)
	}
	if !cause.IsZero() {
		return nil, diag.New("", 0, i18n.M("move %d of the record is illegal: %s", p.played+1, cause), altered())
	} else if err != nil {
		return nil, err
	}
	if step.ByPlayer && step.Move.Kind == engine.Shuffle {
		p.shuffles++
	}
	p.state = next
	p.played++
	return events, nil
}

func altered() i18n.Message { return i18n.M("the record is damaged or has been altered") }

// objection covers the rules that a session keeps, and the engine does not.
func (p *Playback) objection(step session.Step) (i18n.Message, error) {
	move := step.Move
	due, hasTimer := p.state.NextTimer()
	switch {
	case move.At < p.state.Time():
		return i18n.M("it is earlier than the move before it"), nil
	case hasTimer && move.At-due > maxTimerGap:
		return i18n.M("it skips the level's timers"), nil
	case move.Kind == engine.Shuffle && step.ByPlayer && p.shuffles == p.Level.Aids.Shuffles:
		return i18n.M("the level allows no more shuffles"), nil
	case move.Kind == engine.Shuffle && !step.ByPlayer:
		if stuck, err := p.state.Stuck(); err != nil {
			return i18n.Message{}, err
		} else if !stuck {
			return i18n.M("it is an automatic shuffle, but a pair could still go"), nil
		}
	}
	return i18n.Message{}, nil
}

// Explain says why a recorded or listed move was refused.
func Explain(refusal engine.Refusal) i18n.Message {
	switch refusal {
	case engine.GameOver:
		return i18n.M("the game has already ended")
	case engine.NoTile:
		return i18n.M("there is no tile at one of its ends")
	case engine.SameTile:
		return i18n.M("both of its ends are the same tile")
	case engine.Locked:
		return i18n.M("the rules do not let one of its tiles be picked")
	case engine.Mismatch:
		return i18n.M("its tiles do not match")
	case engine.Blocked:
		return i18n.M("no line joins its tiles")
	}
	return i18n.M("it does not rearrange the tiles that are there")
}

// Verify plays the steps that are left, and checks that the game ends as claimed. A nil claim
// checks the moves alone.
func (p *Playback) Verify(claim *Result) error {
	for p.played < len(p.steps) {
		if _, err := p.Next(); err != nil {
			return err
		}
	}
	if claim == nil {
		return nil
	}
	// The clock may run on after the last move, but never shows less.
	least := int64(p.state.Time())
	for _, step := range p.steps {
		least = max(least, int64(p.state.Time()+step.Move.Undone))
	}
	for _, figure := range [][3]string{
		{"won", fmt.Sprint(claim.Won), fmt.Sprint(p.state.Outcome().Status == engine.Won)},
		{"score", fmt.Sprint(claim.Score), fmt.Sprint(p.state.Score())},
		{"pairs", fmt.Sprint(claim.Pairs), fmt.Sprint(p.state.Pairs())},
		{"stars", fmt.Sprint(claim.Stars), fmt.Sprint(p.Level.Stars(p.state))},
		{"time_ms", fmt.Sprint(claim.Time.Milliseconds()), fmt.Sprint(max(least, claim.Time.Milliseconds()))},
	} {
		if figure[1] != figure[2] {
			return diag.New("", 0, i18n.M("the record gives %s as %s, but its moves give %s", diag.Quote(figure[0]), figure[1], figure[2]), altered())
		}
	}
	return nil
}
