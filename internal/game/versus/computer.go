package versus

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/engine/solve"
	"lianliankan/internal/i18n"
)

// Strength is one of the computer's rivals.
type Strength struct {
	// ID names it in the player's records.
	ID          string
	Name, About i18n.Message
	// pace multiplies the time that the simulated player takes.
	pace float64
}

// Strengths run from the weakest up. Each beats the one before in about four rounds of five.
var Strengths = []Strength{
	{"snail", i18n.M("Snail"), i18n.M("In no hurry. A good first rival."), 2.3},
	{"tortoise", i18n.M("Tortoise"), i18n.M("Slow, but it never stops."), 1.75},
	{"rabbit", i18n.M("Rabbit"), i18n.M("Quick, with a nap now and then."), 1.33},
	{"fox", i18n.M("Fox"), i18n.M("Sharp-eyed, and fond of combos."), 1.0},
	{"falcon", i18n.M("Falcon"), i18n.M("It sees a pair from a mile away."), 0.76},
}

// StrengthNamed gives the weakest for an ID that it does not know.
func StrengthNamed(id string) Strength {
	return Strengths[max(slices.IndexFunc(Strengths, func(strength Strength) bool { return strength.ID == id }), 0)]
}

// How far a round's form, and each move's time, stray from the pace: standard deviations of their logarithms.
const formSpread, moveSpread = 0.24, 0.35

const (
	// reach is the time from a pair's first tile to its second, and startle what an item or a shuffle costs, at a pace of 1.
	reach   = 400 * time.Millisecond
	startle = 1200 * time.Millisecond
)

// Computer plays one game with the simulated player's choices, and the pauses of a person.
type Computer struct {
	player *solve.Player
	random *rand.Rand
	pace   float64

	// move is what it has in mind, in the game at a revision. wait is the time until its next pick.
	move     engine.Move
	planned  bool
	revision int
	wait     time.Duration
}

// NewComputer makes a rival whose form and choices follow from a seed.
func NewComputer(strength Strength, seed uint64) *Computer {
	c := &Computer{player: solve.NewPlayer(seed), random: rand.New(rand.NewPCG(seed, 0))}
	c.pace = strength.pace * c.stray(formSpread)
	return c
}

// stray gives a factor about 1, and never an absurd one.
func (c *Computer) stray(spread float64) float64 {
	return math.Exp(spread * min(max(c.random.NormFloat64(), -2), 2))
}

func (c *Computer) paced(span time.Duration) time.Duration {
	return time.Duration(float64(span) * c.pace)
}

// Advance lets the game's time pass, and makes the pick or the action that falls due.
func (c *Computer) Advance(game *session.Session, elapsed time.Duration) {
	game.Advance(elapsed)
	if game.Paused() || isHeld(game) || game.State().Outcome().Status != engine.Playing {
		return
	}
	if c.planned && game.Revision() != c.revision {
		c.startle(game)
	}
	c.wait -= elapsed
	switch {
	case c.wait > 0:
	case c.planned:
		c.play(game)
	default:
		c.plan(game)
	}
}

// startle follows an item or a shuffle. Like a person, it goes on with a pair that is still there.
func (c *Computer) startle(game *session.Session) {
	if c.move.Kind == engine.Match && game.State().Check(c.move.Pair) == nil {
		c.revision, c.wait = game.Revision(), c.wait+c.paced(startle/2)
	} else {
		c.planned, c.wait = false, c.paced(startle)
	}
}

func (c *Computer) plan(game *session.Session) {
	move, think, found, err := c.player.Decide(game.State())
	if !found || err != nil {
		c.wait = time.Second // a timer may bring a move
		return
	}
	c.move, c.planned, c.revision = move, true, game.Revision()
	c.wait = c.paced(time.Duration(float64(think)*c.stray(moveSpread)*float64(time.Millisecond)) - reach)
	if c.random.IntN(2) == 0 {
		c.move.Pair.A, c.move.Pair.B = move.Pair.B, move.Pair.A
	}
}

func (c *Computer) play(game *session.Session) {
	pair := c.move.Pair
	selected, _ := game.Selection()
	c.planned, c.wait = false, 0
	switch {
	case c.move.Kind == engine.Act:
		game.Act(c.move.Action)
	case game.State().Check(pair) != nil: // a timer has moved the tiles
	case selected == pair.A:
		game.Pick(pair.B)
	default:
		game.Pick(selected) // lets go of any tile that an earlier plan left selected
		game.Pick(pair.A)
		c.planned, c.wait = true, c.paced(reach)
	}
}
