package scripting

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// inquiry is a question that a script puts to the game, whose answer may take other hooks.
// Their steps are charged to the call that asked.
type inquiry struct{ depth, steps int }

// deepestInquiry allows a run that asks for the moves, whose choices ask for partners, whose link asks what matches.
const deepestInquiry = 3

var errInquiryTooLong = errors.New("an inquiry took too many steps")

// spend charges for a call of a hook.
func (q *inquiry) spend(steps int) error {
	const callSteps = 20
	q.steps += steps + callSteps
	if q.steps > sandbox.DefaultBudget {
		return errInquiryTooLong
	}
	return nil
}

// inquire runs a question on a view of the game whose hooks are counted.
func (c call) inquire(question func(view *engine.State) error) {
	asked, q := *c.script, &inquiry{depth: 1}
	if asked.inquiry != nil {
		q.depth += asked.inquiry.depth
	}
	if q.depth > deepestInquiry {
		c.raise(i18n.M("%s is called by a function that its own answer depends on", c.name), i18n.M("look at the tiles here, and leave that question to the game"))
	}
	asked.inquiry = q
	err := question(c.state.AskedBy(&asked))
	sandbox.Charge(c.l, q.steps)
	c.raiseIf(err)
}

func (c call) matches() lua.LValue {
	a, _ := c.tileIn(2)
	b, _ := c.tileIn(3)
	var matching bool
	c.inquire(func(view *engine.State) (err error) {
		matching, err = view.Matches(a, b)
		return err
	})
	return lua.LBool(matching && a.ID != b.ID)
}

func (c call) canPick() lua.LValue {
	tile, pickable := c.tileIn(2)
	if pickable {
		c.inquire(func(view *engine.State) (err error) {
			pickable, err = view.CanPick(tile.Point)
			return err
		})
	}
	return lua.LBool(pickable)
}

func (c call) partners() lua.LValue {
	var partners engine.Cells
	if tile, onBoard := c.tileIn(2); onBoard {
		sandbox.Charge(c.l, c.state.Board().Count())
		c.inquire(func(view *engine.State) (err error) {
			partners, err = view.Partners(tile.Point)
			return err
		})
	}
	var tiles []lua.LValue
	for p := range partners.Points() {
		tiles = append(tiles, c.tileAt(p))
	}
	return c.list(tiles...)
}

// moves lists the pairs that can go, and then the needed actions, each as a list of its picks.
func (c call) moves() lua.LValue {
	const mostMoves = 512
	limit := mostMoves
	if c.given(2) {
		limit = min(c.whole(2), mostMoves)
	}
	sandbox.Charge(c.l, 8*c.state.Board().Count())
	var pairs []engine.Pair
	var actions []engine.Action
	c.inquire(func(view *engine.State) (err error) {
		pairs, err = view.LegalPairs(nil, limit)
		if err == nil {
			actions, err = view.LegalActions(true, limit-len(pairs))
		}
		return err
	})
	moves := make([]lua.LValue, 0, len(pairs)+len(actions))
	for _, pair := range pairs {
		moves = append(moves, c.list(c.tileAt(pair.A), c.tileAt(pair.B)))
	}
	for _, action := range actions {
		move := c.list()
		for i, p := range action.Cells {
			pick := c.cell(p)
			if c.script.abilities[slices.Index(c.script.actionNames(), action.Name)].Targets[i] == engine.TileTarget {
				pick = c.tileAt(p)
			}
			sandbox.Set(c.l, move, lua.LNumber(i+1), pick)
		}
		sandbox.Set(c.l, move, lua.LString("action"), lua.LString(action.Name))
		moves = append(moves, move)
	}
	return c.list(moves...)
}
