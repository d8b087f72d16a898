package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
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
	for _, part := range partNames {
		if function := entry.RawGetString(part); function.Type() == lua.LTFunction {
			d.checkSignature(ability.Name+"."+part, function)
		}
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
