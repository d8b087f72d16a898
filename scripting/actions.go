package scripting

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// Limits on actions. Each of a level's has a digit for its key.
const (
	mostActions = 9
	mostStock   = 999
)

// The functions of an action.
const (
	readyPart = iota
	choicesPart
	runPart
	partCount
)

var (
	partNames   = [partCount]string{"ready", "choices", "run"}
	actionKeys  = []string{"name", "label", "icon", "key", "count", "targets", "marks", "needed", "direct", "incoming"}
	targetNames = []string{engine.TileTarget: "tile", engine.CellTarget: "cell", engine.DragTarget: "drag"}
	// aidNames are what game:grant takes besides actions.
	aidNames = []string{"hints", "shuffles"}
)

// action is an action of a program, with the functions that it has.
type action struct {
	plugin    *loaded
	has       [partCount]bool
	names     [partCount]string // in messages
	functions [partCount]sandbox.Root
}

// addActions keeps the functions of a plugin's actions, from the table that its file returned.
func (s *Script) addActions(doc *yamlfile.Doc, p *loaded, table *lua.LTable) {
	for i, declared := range p.actions {
		ability, added := declared.Ability, action{plugin: p}
		entry := table.RawGetString("actions").(*lua.LTable).RawGet(lua.LNumber(i + 1)).(*lua.LTable)
		for part, name := range partNames {
			if function := entry.RawGetString(name); function != lua.LNil {
				added.names[part] = ability.Name + "." + name
				added.has[part], added.functions[part] = true, s.world.Keep(function)
			}
		}
		if slices.Contains(s.actionNames(), ability.Name) {
			doc.Problems.Error(p.File, declared.line, i18n.M("the level already has an action named %s", diag.Quote(ability.Name)), i18n.M("choose another name"))
		} else if len(s.abilities) == mostActions {
			doc.Problems.Error(p.File, declared.line, i18n.M("the level has more than %d actions", mostActions), i18n.M("make it smaller"))
		}
		if other := slices.IndexFunc(s.abilities, func(other engine.Ability) bool { return other.Key == ability.Key }); other >= 0 && ability.Key != "" {
			doc.Problems.Warn(p.File, declared.line, i18n.M("the key %s already belongs to the action %s", diag.Quote(ability.Key), diag.Quote(s.abilities[other].Name)),
				i18n.M("choose another, or leave it out for a free digit"))
			ability.Key = ""
		}
		s.abilities, s.actions = append(s.abilities, ability), append(s.actions, added)
	}
}

// giveKeys gives each button that has no key of its own the first digit that is free.
func (s *Script) giveKeys() {
	digit := 0
	isTaken := func(ability engine.Ability) bool { return ability.Key == strconv.Itoa(digit) }
	for i, ability := range s.abilities {
		if ability.Key != "" || ability.Direct || ability.Incoming {
			continue
		}
		digit++
		for slices.ContainsFunc(s.abilities, isTaken) {
			digit++
		}
		s.abilities[i].Key = strconv.Itoa(digit)
	}
}

func (s *Script) actionNames() []string {
	names := make([]string, len(s.abilities))
	for i, ability := range s.abilities {
		names[i] = ability.Name
	}
	return names
}

// Abilities implements engine.Actor.
func (s *Script) Abilities() []engine.Ability { return s.abilities }

func (s *Script) partOf(ability, part int) function {
	a := s.actions[ability]
	return function{a.plugin, a.names[part], int(hookCount) + ability*partCount + part, a.functions[part]}
}

// picks gives an action's function its targets so far: tiles, and tables with x and y.
func (h *host) picks(ability int, picked []engine.Point) lua.LValue {
	list := sandbox.NewTable(nil)
	for i, p := range picked {
		var pick lua.LValue
		if h.script.abilities[ability].Targets[i] == engine.TileTarget {
			pick = h.tileAt(p)
		} else {
			cell := sandbox.NewTable(nil)
			cell.RawSetString("x", lua.LNumber(p.X))
			cell.RawSetString("y", lua.LNumber(p.Y))
			pick = cell
		}
		list.RawSet(lua.LNumber(i+1), pick)
	}
	return list
}

// Ready implements engine.Actor.
func (s *Script) Ready(state *engine.State, ability int) (bool, error) {
	if !s.actions[ability].has[readyPart] {
		return true, nil
	}
	h := s.host(state, nil)
	defer h.release()
	result, err := h.call(s.partOf(ability, readyPart), questionBudget, gameHandle)
	return lua.LVAsBool(result.Values[0]), err
}

// Choices implements engine.Actor.
func (s *Script) Choices(state *engine.State, ability int, picked []engine.Point) (cells []engine.Point, answered bool, err error) {
	if !s.actions[ability].has[choicesPart] {
		return nil, false, nil
	}
	h := s.host(state, nil)
	defer h.release()
	choices := s.partOf(ability, choicesPart)
	result, err := h.call(choices, questionBudget+state.Board().Count()*changeSteps, gameHandle, h.picks(ability, picked))
	if err != nil || result.Values[0] == lua.LNil {
		return nil, false, err
	}
	cells, arePlaces := h.places(result.Values[0])
	if !arePlaces {
		return nil, false, s.problemIn(choices, wrongAnswer(result.Values[0]), i18n.M("return a list of tiles or cells, or nil for any"))
	}
	return cells, true, nil
}

// TooManyPicks implements engine.Actor.
func (s *Script) TooManyPicks(ability int) error {
	culprit := s.partOf(ability, runPart)
	if s.actions[ability].has[choicesPart] {
		culprit = s.partOf(ability, choicesPart)
	}
	return s.problemIn(culprit, i18n.M("there are more than %d ways to begin with picks that lead nowhere", engine.MostDeadPicks),
		i18n.M("have choices narrow the earlier picks too"))
}

// Act implements engine.Actor.
func (s *Script) Act(t *engine.Turn, ability int, picked []engine.Point) ([]engine.Point, error) {
	h := s.host(t.State, t)
	defer h.release()
	switch blocked, err := h.blocks(s.abilities[ability]); {
	case err != nil:
		return nil, err
	case blocked:
		return nil, s.enterNewTiles(t)
	}
	run := s.partOf(ability, runPart)
	result, err := h.call(run, sandbox.DefaultBudget, gameHandle, h.picks(ability, picked))
	if err == nil {
		err = s.enterNewTiles(t)
	}
	if err != nil || result.Values[0].Type() != lua.LTTable {
		return nil, err
	}
	joined, arePlaces := h.places(result.Values[0])
	var seen engine.Cells
	for _, p := range joined {
		arePlaces = arePlaces && t.Board().Has(p) && !seen.Has(p)
		if arePlaces {
			seen.Add(p)
		}
	}
	if !arePlaces || len(joined) < 2 {
		return nil, s.problemIn(run, wrongAnswer(result.Values[0]), i18n.M("return nothing, or a list of two or more tiles of the board to match"))
	}
	if !hasSingle(t.State, joined) { // OnMatch accounts for those
		for _, p := range joined {
			s.accountIn(run, t.State, t.Board().At(p), -1)
		}
	}
	return joined, nil
}

func hasSingle(state *engine.State, cells []engine.Point) bool {
	return slices.ContainsFunc(cells, func(p engine.Point) bool { return state.Rules().IsSingle(state.Board().At(p)) })
}

func (c call) grant() {
	turn, names := c.change(), slices.Concat(aidNames, c.script.actionNames())
	name, count := names[c.choice(2, names)], 1
	if c.given(3) {
		c.number(3, -mostStock, mostStock)
		count = c.whole(3)
	}
	switch name {
	case "hints":
		turn.Grant(engine.Grants{Hints: count})
	case "shuffles":
		turn.Grant(engine.Grants{Shuffles: count})
	default:
		if !turn.Restock(name, min(count, mostStock-turn.Stock(name))) {
			c.raise(i18n.M("the action %s is not counted", diag.Quote(name)), i18n.M("write %s", "count = 0"))
		}
	}
}

func (c call) send() {
	var names []string
	for _, ability := range c.script.abilities {
		if ability.Incoming {
			names = append(names, ability.Name)
		}
	}
	if len(names) == 0 {
		c.cannotTake(2, i18n.M("write %s", `actions = { { name = "ice", incoming = true, run = function(game) … end } }`))
	}
	c.change().Show(engine.Event{Kind: engine.Sent, Name: names[c.choice(2, names)]})
}

func (c call) stock() lua.LValue {
	names := c.script.actionNames()
	if stock := c.state.Stock(names[c.choice(2, names)]); stock != engine.Uncounted {
		return lua.LNumber(stock)
	}
	return lua.LNil
}
