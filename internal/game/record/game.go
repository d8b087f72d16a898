// Package record is the one definition of a game: how it is written down, played back, verified
// and taken up again. docs/progress.md describes the format.
package record

import (
	"crypto/rand"
	"strconv"
	"strings"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// Origin is what is settled about a game before it is dealt.
type Origin struct {
	// ID tells the game from all others, in every window that has it open.
	ID string
	// Name is the level's name in the library, or its path. It is "" for a level with no file.
	Name string
	Seed uint64
	// Untimed games are played without the level's time limit.
	Untimed bool
	// Day is the date that a daily deal counts for, as in 2026-03-01.
	Day string
	// Ghost is the game that this one is raced against, as Ghost.Text writes it, or "".
	Ghost string
}

// NewID names a game that begins at a time.
func NewID(now time.Time) string { return now.Format("20060102-150405-") + Token() }

// Token gives a few letters that no other window will pick.
func Token() string { return strings.ToLower(rand.Text()[:8]) }

// IsID keeps an ID from naming a file outside its folder.
func IsID(id string) bool {
	return id != "" && len(id) <= 64 && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// DayOf gives the Day of a level's deal that is asked for at a time.
func DayOf(level *levels.Level, seed uint64, now time.Time) string {
	if today, _ := level.Seed(now); level.IsDaily() && seed == today {
		return now.Format(time.DateOnly)
	}
	return ""
}

// Game is one play-through, complete with its level's text.
type Game struct {
	Origin
	Source levels.Source
	Record session.Record
	// Shelved are the moves that edits of the level have taken away, and that another may bring back.
	Shelved []Shelved
	// Match is nil unless this is the save of a match.
	Match   *Match
	Summary Summary
	// Revision changes with the moves and aids, and Saved with the clock too. The keeper sets them.
	Revision string
	Saved    time.Time

	// altered is set if the file's moves are not those that were written.
	altered bool
}

// Shelved is a game as it stood under earlier rules.
type Shelved struct {
	Fingerprint string
	Record      session.Record
}

// Summary lets a list show a game without playing it back.
type Summary struct {
	Title i18n.Message
	// Fingerprint is that of the level as written, with any time limit.
	Fingerprint  string
	Pairs, Tiles int
}

// Result is what a finished game came to.
type Result struct {
	Fingerprint                    string
	Won                            bool
	Stars, Score, Pairs, BestCombo int
	Time                           time.Duration
	Date                           time.Time
	// Files hold none of the rest. Counts is set for a win, and for any score in a level that is played ForScore.
	Counts, ForScore bool
	// Reached is the value of the script's first gauge, such as a board or a wave.
	Reached string
}

// Level loads the level from the game's own copy of its text.
func (g Game) Level() (*levels.Level, error) {
	level, problems := g.Source.Load()
	if level != nil {
		return level, nil
	}
	return nil, problems.FirstError()
}

// Completed fills in what the first release did not write down. Its level is loaded if need be.
func (g Game) Completed() (Game, error) {
	if g.Summary.Fingerprint != "" {
		return g, nil
	}
	playback, err := g.Playback(nil)
	if err != nil {
		return g, err
	}
	level := playback.Level
	// A move that fails is dealt with when the game is taken up.
	_ = playback.Verify(nil)
	g.Summary = summarise(level, level.Fingerprint(), playback.Session().State())
	if date, err := time.Parse("20060102", strconv.FormatUint(g.Seed, 10)); err == nil {
		g.Day = DayOf(level, g.Seed, date)
	}
	return g, nil
}

func summarise(level *levels.Level, fingerprint string, state *engine.State) Summary {
	return Summary{Title: level.Name, Fingerprint: fingerprint, Pairs: state.Pairs(), Tiles: state.Board().Count()}
}

// rulesOf gives the rules and aids that a game of a level is played with.
func (o Origin) rulesOf(level *levels.Level) (*engine.Rules, session.Aids) {
	rules, aids := *level.Recipe.Rules, level.Aids
	if o.Untimed {
		rules.TimeLimit = 0
	}
	if level.Guided {
		aids.Hints = session.Unlimited
	}
	return &rules, aids
}

// Moves counts the player's own among some steps.
func Moves(steps []session.Step) int {
	count := 0
	for _, step := range steps {
		if step.ByPlayer {
			count++
		}
	}
	return count
}
