package scripting

import (
	"slices"
	"strconv"
	"strings"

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

// declaredAction is an entry of a plugin's `actions`.
type declaredAction struct {
	engine.Ability
	line int
}

func (d *declarer) readActions() {
	if !d.declares("actions") {
		return
	}
	at := yamlfile.Node{File: d.File, Key: "actions", Line: d.plugin.code.lineOf("actions")}
	list, _ := d.table.RawGetString("actions").(*lua.LTable)
	example := i18n.M("write %s", `actions = { { name = "zap", targets = { "tile" }, run = function(game, picks) … end } }`)
	if list == nil {
		d.Error(&at, i18n.M("actions must be a list of tables, each with a name and a run function"), example)
		return
	}
	for key, value := range sandbox.Pairs(list) {
		entry, isTable := value.(*lua.LTable)
		if !isTable || key != lua.LNumber(len(d.plugin.actions)+1) || entry.RawGetString("name").Type() != lua.LTString {
			d.Error(&at, i18n.M("actions must be a list of tables, each with a name and a run function"), example)
			return
		}
		here := at
		here.Line = max(d.plugin.code.lineOfText("name", sandbox.Text(entry.RawGetString("name"))), at.Line)
		d.plugin.actions = append(d.plugin.actions, declaredAction{d.readAction(entry, here), here.Line})
	}
}

func (d *declarer) readAction(entry *lua.LTable, at yamlfile.Node) engine.Ability {
	data, problemsBefore := sandbox.NewTable(nil), len(d.Problems)
	for key, value := range sandbox.Pairs(entry) {
		switch name := sandbox.Text(key); {
		case slices.Contains(actionKeys, name):
			data.RawSet(key, value)
		case !slices.Contains(partNames[:], name):
			d.Error(&at, i18n.M("unknown key %s", diag.Quote(name)), diag.Suggest(name, slices.Concat(actionKeys, partNames[:])))
		case value.Type() != lua.LTFunction:
			d.Error(&at, i18n.M("%s must be a function", name), i18n.M("write %s", name+" = function(…) … end"))
		}
	}
	if entry.RawGetString("run") == lua.LNil && len(d.Problems) == problemsBefore {
		d.Error(&at, i18n.M("%s must be a function", "run"), i18n.M("write %s", "run = function(game, picks, opt) … end"))
	}
	ability := engine.Ability{Stock: engine.Uncounted}
	node := toNode(d.Doc, data, at)
	if node == nil {
		return ability
	}
	fields := d.Fields(node, actionKeys...)
	ability.Name, _ = d.Text(fields["name"])
	if !isShowable(lua.LString(ability.Name), longestName) || ability.Name == "" || slices.Contains(aidNames, ability.Name) {
		d.Error(&at, i18n.M("an action cannot be named %s", diag.Quote(ability.Name)), i18n.M("choose another name"))
	}
	ability.Label, ability.Icon = engine.Text{"": ability.Name}, ability.Name
	if label := fields["label"]; label != nil {
		ability.Label = d.Translations(label)
	}
	if icon := fields["icon"]; icon != nil {
		ability.Icon, _ = d.Text(icon)
	}
	if key := fields["key"]; key != nil {
		ability.Key = strings.ToLower(key.Text)
		if len(ability.Key) != 1 || strings.Trim(ability.Key, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			d.Expected(key, i18n.M("one letter or digit"))
		}
	}
	if count := fields["count"]; count != nil {
		ability.Stock, _ = d.Int(count, 0, mostStock)
	}
	if needed := fields["needed"]; needed != nil {
		ability.Needed, _ = d.Bool(needed)
	}
	if direct := fields["direct"]; direct != nil {
		ability.Direct, _ = d.Bool(direct)
	}
	if targets := fields["targets"]; targets != nil {
		ability.Targets = d.readTargets(targets)
	}
	if marks := fields["marks"]; marks != nil {
		ability.Marks = d.readPickMarks(marks, len(ability.Targets))
	}
	if incoming := fields["incoming"]; incoming != nil {
		ability.Incoming, _ = d.Bool(incoming)
	}
	if ability.Incoming && (ability.Needed || ability.Direct || len(ability.Targets) > 0 || ability.Key != "" || ability.Stock != engine.Uncounted) {
		d.Error(&at, i18n.M("an incoming action is not the player's to make"), i18n.M("take away its key, count, targets, needed and direct"))
	} else if ability.Direct && (len(ability.Targets) < 2 || ability.Targets[0] != engine.TileTarget) {
		d.Error(&at, i18n.M("a direct action takes a tile, and then at least one more target"), i18n.M("write %s", `targets = { "tile", "tile" }`))
	}
	return ability
}

func (d *declarer) readTargets(list *yamlfile.Node) (targets []engine.Target) {
	if list.Kind != yamlfile.List || len(list.Items) > engine.MaxTargets {
		d.Expected(list, i18n.M(`a list of up to %d of "tile", "cell" and "drag"`, engine.MaxTargets))
		return nil
	}
	for i, item := range list.Items {
		target, _ := d.Choice(item, targetNames...)
		if i == 0 && engine.Target(target) == engine.DragTarget {
			d.Error(item, i18n.M("a drag needs a target before it to start from"), i18n.M("write %s", `targets = { "tile", "drag" }`))
		}
		targets = append(targets, engine.Target(target))
	}
	return targets
}

// readPickMarks takes none for the last pick, which makes the move.
func (d *declarer) readPickMarks(list *yamlfile.Node, picks int) (marks []string) {
	if list.Kind != yamlfile.List || len(list.Items) >= max(picks, 1) {
		d.Error(list, i18n.M("marks has a name for each pick but the last, or fewer"), i18n.M("write %s", `targets = { "tile", "tile" }, marks = { "star" }`))
		return nil
	}
	for _, item := range list.Items {
		name, _ := d.Text(item)
		marks = append(marks, name)
	}
	return marks
}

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
		return nil, s.greetNewcomers(t)
	}
	run := s.partOf(ability, runPart)
	result, err := h.call(run, sandbox.DefaultBudget, gameHandle, h.picks(ability, picked))
	if err == nil {
		err = s.greetNewcomers(t)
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
		c.raise(i18n.M("%s cannot take %s", c.name, describe(c.l.Get(2), shownLength)), i18n.M("write %s", `actions = { { name = "ice", incoming = true, run = function(game) … end } }`))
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
