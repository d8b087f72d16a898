package scripting

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/scripting/internal/sandbox"
)

// loneTile is a tile that a script added or took away, and whose partners it has not yet.
type loneTile struct {
	// kind is the picture, or 0 where unlike pictures match and only the count can be checked.
	kind, picture engine.Picture
	// extra is how many more of its kind there are than whole sets.
	extra  int
	plugin *loaded
	hook   string
	file   string
	line   int
}

// account notes that a script has put a tile on the board, or for a change of -1 taken one off.
func (c call) account(tile engine.Tile, change int) {
	sandbox.Charge(c.l, len(c.script.lone))
	file, line := sandbox.Where(c.l)
	c.script.account(c.state, tile, loneTile{extra: change, plugin: c.plugin, hook: c.running, file: file, line: line})
}

// accountIn is account for what a function brought about by its answer.
func (s *Script) accountIn(f function, state *engine.State, tile engine.Tile, change int) {
	file, line := sandbox.Defined(s.world.Get(f.root))
	s.account(state, tile, loneTile{extra: change, plugin: f.plugin, hook: f.name, file: file, line: line})
}

// accountForSingles notes a tile that went with a single one, and so left its own partner behind.
func (s *Script) accountForSingles(state *engine.State, m engine.Matched) {
	tiles := append([]engine.Placed{m.A, m.B}, m.More...)
	if !slices.ContainsFunc(tiles, func(tile engine.Placed) bool { return state.Rules().IsSingle(tile.Tile) }) {
		return
	}
	var culprit function
	if matchers := s.having[matchHook]; len(matchers) > 0 {
		culprit = matchers[len(matchers)-1].hook(matchHook)
	} else if len(s.actions) > 0 {
		culprit = s.partOf(len(s.actions)-1, runPart)
	} else {
		return
	}
	for _, tile := range tiles {
		s.accountIn(culprit, state, tile.Tile, -1)
	}
}

func (s *Script) account(state *engine.State, tile engine.Tile, change loneTile) {
	rules := state.Rules()
	if mustClear := rules.Goal == (engine.Goal{}) && !rules.Endless && !s.mayWin; !mustClear || rules.IsSingle(tile) {
		return
	}
	change.picture = tile.Picture
	if state.MatchesEquals() {
		change.kind = tile.Picture
	}
	if i := slices.IndexFunc(s.lone, func(other loneTile) bool { return other.kind == change.kind }); i >= 0 {
		change.extra += s.lone[i].extra
		s.lone = slices.Concat(s.lone[:i], s.lone[i+1:])
	}
	if change.extra%rules.SetSize() != 0 {
		s.lone = append(slices.Clip(s.lone), change)
	}
}

func (t loneTile) problem(set int) diag.Problem {
	if set > 2 {
		return t.plugin.blame(diag.New(t.file, t.line,
			i18n.M("this leaves picture %d short of a set of %d, so the board can never be cleared", t.picture, set),
			i18n.M("add, remove and change tiles in whole sets within one move, or give the level another goal")), t.hook)
	}
	return t.plugin.blame(diag.New(t.file, t.line,
		i18n.M("this leaves a tile of picture %d without a partner, so the board can never be cleared", t.picture),
		i18n.M("add, remove and change tiles in pairs within one move, or give the level another goal")), t.hook)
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
