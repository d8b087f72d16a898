package record

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/jsonfile"
	"lianliankan/internal/refusal"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

// maxTimerGap bounds the script calls that one step can cause. A real game with timers
// records a step twice as often.
const maxTimerGap engine.Millis = 10 * 60 * 1000

// Playback steps through a game, checking each move. It is the one way to reopen a record. Its
// errors come from the level's scripts, or are a diag.Problem with no file, which the caller knows.
type Playback struct {
	Level *levels.Level

	game   Game
	replay session.Replay
	played int // steps
	// second is the other board of a saved match.
	second *Playback
}

// Playback starts at the game's opening. The level as its file now has it, which may be nil, is
// used in place of the game's own copy if their rules are the same.
func (g Game) Playback(current *levels.Level) (*Playback, error) {
	level := current
	isRound := IsRound(g.Source)
	if level == nil || isRound || level.Fingerprint() != g.Summary.Fingerprint {
		var err error
		level, err = g.Level()
		if err != nil {
			return nil, err
		}
	}
	if isRound && current != nil {
		level = mended(level, current)
	}
	if !fits(g.Record.Opening, level) {
		level = withFirstRow(level)
	}
	if !fits(g.Record.Opening, level) {
		return nil, foreignOpening()
	}
	return newPlayback(g, level)
}

// IsRound holds for some of a word list's pairs, which have the whole list's fingerprint.
func IsRound(source levels.Source) bool {
	_, found := source.Files[wordlist.RoundFile]
	return found
}

// withFirstRow reads a word list's header as a pair. The first release did so with headers that it
// did not know, and its games may have those tiles.
func withFirstRow(level *levels.Level) *levels.Level {
	if level.Lesson == nil || level.Lesson.File == "" {
		return level
	}
	source := levels.Source{Main: level.Source.Main, Files: maps.Clone(level.Source.Files)}
	source.Files[source.Main] += "\nheader: false\n"
	if earlier, _ := source.Load(); earlier != nil {
		return earlier
	}
	return level
}

// mended gives a round of a word list with the spelling that the list has now, if its rules are the same.
func mended(round, list *levels.Level) *levels.Level {
	if round.Lesson == nil || list.Lesson == nil || list.Lesson.Round != nil || round.Fingerprint() != list.Fingerprint() {
		return round
	}
	pairs, _ := round.Lesson.Round.In(list.Lesson.Pairs)
	if now, _ := list.Round(pairs, round.Lesson.Round.Columns); now != nil && slices.Equal(now.Recipe.Couples, round.Recipe.Couples) {
		return now
	}
	return round
}

func newPlayback(game Game, level *levels.Level) (*Playback, error) {
	rules, aids := game.rulesOf(level)
	replay, err := session.NewReplay(rules, game.Record.Opening, aids)
	if err != nil {
		return nil, err
	}
	return &Playback{Level: level, game: game, replay: replay}, nil
}

// Session shows the position now. It must be given no input and no time.
func (p *Playback) Session() *session.Session { return p.replay.Session() }

// Length is the time that the game took.
func (p *Playback) Length() time.Duration {
	length := p.game.Record.Played
	if steps := p.game.Record.Steps; len(steps) > 0 {
		length = max(length, timeOf(steps[len(steps)-1]))
	}
	return length
}

// timeOf is what the clock showed at a step.
func timeOf(step session.Step) time.Duration { return duration(int64(step.Move.At + step.Move.Undone)) }

// Peek gives the step that Next would play, if one is left.
func (p *Playback) Peek() (session.Step, bool) {
	if steps := p.game.Record.Steps; p.played < len(steps) {
		return steps[p.played], true
	}
	return session.Step{}, false
}

// Next plays one step, if one is left. After an error the step has not been played.
func (p *Playback) Next() error {
	step, left := p.Peek()
	if !left {
		return nil
	}
	cause, err := p.objection(step)
	if cause.IsZero() && err == nil {
		err = p.replay.Play(step)
	}
	if why, refused := errors.AsType[engine.Refusal](err); refused {
		cause = refusal.Explain(why)
	}
	if !cause.IsZero() {
		return illegal(p.played, cause)
	}
	if err == nil {
		p.played++
	}
	return err
}

func illegal(index int, cause i18n.Message) error {
	return diag.New("", 0, i18n.M("move %d of the record is illegal: %s", index+1, cause), altered())
}

func altered() i18n.Message { return i18n.M("the record is damaged or has been altered") }

func skipsTimers(state *engine.State, at engine.Millis) bool {
	due, hasTimer := state.NextTimer()
	return hasTimer && state.Outcome().Status == engine.Playing && at-due > maxTimerGap
}

func mistimed(state *engine.State, at engine.Millis) i18n.Message {
	switch {
	case at < state.Time():
		return i18n.M("it is earlier than the move before it")
	case skipsTimers(state, at):
		return i18n.M("it skips the level's timers")
	}
	return i18n.Message{}
}

// objection covers the rules that a session keeps, and the engine does not.
func (p *Playback) objection(step session.Step) (i18n.Message, error) {
	game, move := p.Session(), step.Move
	switch cause := mistimed(game.State(), move.At); {
	case !cause.IsZero():
		return cause, nil
	case move.Kind == engine.Shuffle && step.ByPlayer && game.Left().Shuffles == 0:
		return i18n.M("the level allows no more shuffles"), nil
	case move.Kind == engine.Act && step.ByPlayer && game.Ability(move.Action.Name).Incoming:
		return i18n.M("only a rival can send that action"), nil
	case move.Kind == engine.Shuffle && !step.ByPlayer && !game.JustReceived(move.At):
		if err := p.replay.PassTo(timeOf(step), move.Undone); err != nil {
			return i18n.Message{}, err
		}
		if stuck, err := game.State().Stuck(); err != nil || stuck {
			return i18n.Message{}, err
		}
		return i18n.M("it is an automatic shuffle, but a pair could still go"), nil
	}
	return i18n.Message{}, nil
}

// SeekTo shows the game as it stood at a time on its clock, which may be earlier than now.
func (p *Playback) SeekTo(played time.Duration) error {
	steps := p.game.Record.Steps
	played = min(max(played, 0), p.Length())
	if played < p.Session().Elapsed() {
		p.played = p.replay.BackTo(sort.Search(p.played, func(i int) bool { return timeOf(steps[i]) > played }))
	}
	for p.played < len(steps) && timeOf(steps[p.played]) <= played {
		if err := p.Next(); err != nil {
			return err
		}
	}
	undone := p.game.Record.TimeUndone
	if next, left := p.Peek(); left {
		undone = next.Move.Undone
	}
	if skipsTimers(p.Session().State(), engine.Millis(played.Milliseconds())-undone) {
		return illegal(p.played, i18n.M("it skips the level's timers"))
	}
	return p.replay.PassTo(played, undone)
}

// backTo returns to just after so many steps, all of which have been played before.
func (p *Playback) backTo(count int) {
	for p.played = p.replay.BackTo(count); p.played < count && p.Next() == nil; {
	}
}

// Verify plays the steps that are left, and checks that the game ends as claimed. A nil claim
// checks the moves and the clock alone.
func (p *Playback) Verify(claim *Result) error {
	record := p.game.Record
	for p.played < len(record.Steps) {
		if err := p.Next(); err != nil {
			return err
		}
	}
	if skipsTimers(p.Session().State(), engine.Millis(record.Played.Milliseconds())-record.TimeUndone) {
		return illegal(p.played, i18n.M("it skips the level's timers"))
	}
	if claim == nil {
		return nil
	}
	// The clock may run on after the last move, but never shows less.
	got := ResultOf(p.Level, p.Session())
	for _, figure := range [][3]string{
		{"won", fmt.Sprint(claim.Won), fmt.Sprint(got.Won)},
		{"score", fmt.Sprint(claim.Score), fmt.Sprint(got.Score)},
		{"pairs", fmt.Sprint(claim.Pairs), fmt.Sprint(got.Pairs)},
		{"stars", fmt.Sprint(claim.Stars), fmt.Sprint(got.Stars)},
		{"time_ms", fmt.Sprint(claim.Time.Milliseconds()), fmt.Sprint(max(got.Time, claim.Time).Milliseconds())},
	} {
		if figure[1] != figure[2] {
			return diag.New("", 0, i18n.M("the record gives %s as %s, but its moves give %s", diag.Quote(figure[0]), figure[1], figure[2]), altered())
		}
	}
	return nil
}

// VerifyWhole is Verify for a saved game: the moves that redo would play must be legal too, and
// all must be as they were written.
func (p *Playback) VerifyWhole() error {
	if err := p.Verify(nil); err != nil {
		return err
	}
	return p.verifyRest()
}

// verifyRest is what VerifyWhole adds to Verify.
func (p *Playback) verifyRest() error {
	state := p.Session().State().Clone()
	for i, step := range p.game.Record.Undone {
		if cause := mistimed(state, step.Move.At); !cause.IsZero() {
			return illegal(p.played+i, cause)
		}
		if why, refused := errors.AsType[engine.Refusal](state.Apply(step.Move, nil)); refused {
			return illegal(p.played+i, refusal.Explain(why))
		}
	}
	// A clock that is behind its moves would make the next one illegal.
	if record := p.game.Record; record.Played < duration(int64(max(p.Session().State().Time()+record.TimeUndone, state.Time()))) {
		return jsonfile.Invalid("", 0, jsonfile.BadValue("played_ms"))
	}
	if p.game.altered {
		return diag.New("", 0, i18n.M("its moves are not the ones that were saved"), altered())
	}
	if p.game.Match != nil {
		return p.verifySecondBoard()
	}
	return nil
}

// Resume hands a game that has passed VerifyWhole to its player. The playback is then used up.
func (p *Playback) Resume() *Play {
	game := p.game
	return &Play{Session: p.replay.Resume(game.Record), Origin: game.Origin, Level: p.Level, fingerprint: p.Level.Fingerprint(), shelved: game.Shelved}
}
