package scripting

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// loneTile is a tile that a script added or took away, and whose partner it has not yet.
type loneTile struct {
	// kind is the picture, or 0 where unlike pictures match and only the count can be checked.
	kind, picture engine.Picture
	plugin        *loaded
	hook          hook
	file          string
	line          int
}

// account notes that a script has put a picture on the board or taken one off.
func (c call) account(picture engine.Picture) {
	s, rules := c.script, c.state.Rules()
	if mustClear := rules.Goal == (engine.Goal{}) && !rules.Endless && !s.mayWin; !mustClear {
		return
	}
	tile := loneTile{picture: picture, plugin: c.plugin, hook: c.hook}
	if c.state.MatchesEquals() {
		tile.kind = picture
	}
	sandbox.Charge(c.l, len(s.lone))
	if i := slices.IndexFunc(s.lone, func(other loneTile) bool { return other.kind == tile.kind }); i >= 0 {
		s.lone = slices.Concat(s.lone[:i], s.lone[i+1:])
		return
	}
	tile.file, tile.line = sandbox.Where(c.l)
	s.lone = append(slices.Clip(s.lone), tile)
}

func (t loneTile) problem() diag.Problem {
	return t.plugin.blame(diag.New(t.file, t.line,
		i18n.M("this leaves a tile of picture %d without a partner, so the board can never be cleared", t.picture),
		i18n.M("add, remove and change tiles in pairs within one move, or give the level another goal")), hookNames[t.hook])
}

// CheckSymmetry looks for two tiles of a game that match in one order and not in the other.
// Its error is a diag.Problem.
func CheckSymmetry(state *engine.State) error {
	s, scripted := state.Script().(*Script)
	if !scripted || !s.Traits().Match {
		return nil
	}
	tiles := state.Places()
	// Of many tiles, the first of each kind stand for the rest.
	const mostCompared = 200
	if len(tiles) > mostCompared {
		seen := map[engine.Tile]int{}
		tiles = slices.DeleteFunc(tiles, func(tile engine.Placed) bool {
			tile.ID = 0
			seen[tile.Tile]++
			return seen[tile.Tile] > 2
		})
		tiles = tiles[:min(len(tiles), mostCompared)]
	}
	for i, a := range tiles {
		for _, b := range tiles[:i] {
			there, err := state.Matches(a, b)
			if err != nil {
				return err
			}
			if back, err := state.Matches(b, a); err != nil {
				return err
			} else if there && !back {
				return s.oneSided(state, a, b)
			} else if back && !there {
				return s.oneSided(state, b, a)
			}
		}
	}
	return nil
}

// oneSided blames the plugin by which a matches b, though b does not match a.
func (s *Script) oneSided(state *engine.State, a, b engine.Placed) diag.Problem {
	h := s.host(state, nil)
	defer h.release()
	first, second := h.suppose(0, a), h.suppose(1, b)
	var culprit *loaded
	for _, culprit = range slices.Backward(s.having[matchHook]) {
		there, _ := h.ask(culprit, matchHook, first, second)
		if back, _ := h.ask(culprit, matchHook, second, first); there != back {
			break
		}
	}
	return s.hookProblem(culprit, matchHook,
		i18n.M("picture %d at [%d, %d] matches picture %d at [%d, %d], but not the other way round", a.Picture, a.X, a.Y, b.Picture, b.X, b.Y),
		i18n.M("make the answer the same when a and b change places"))
}
