package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

var declarations = []string{"api", "name", "about", "options", "limits", "labels", "tiles", "rules", "wins", "highest_picture", "actions", "sets", "art", "sounds"}

// newInAPI2 are the keys that a plugin of api 1 was free to use for helpers of its own.
var newInAPI2 = []string{"wins", "link", "shape", "on_incoming", "actions", "sets", "art", "sounds"}

// declares reports whether the file's table has a key that is meant for the game.
func (d *declarer) declares(key string) bool {
	isOwn := d.plugin.api < 2 && slices.Contains(newInAPI2, key) && d.plugin.allCode().reads(key)
	return d.table.RawGetString(key) != lua.LNil && !isOwn
}

// declarer reads the table that a file returned, with the readers that YAML has.
type declarer struct {
	*yamlfile.Doc
	plugin *Plugin
	table  *lua.LTable
}

func (d *declarer) read() {
	p := d.plugin
	if api := d.node("api"); api != nil {
		p.api, _ = yamlfile.ParseInt(api.Text)
		if p.api > newestAPI {
			d.Error(api, i18n.M("api %d needs a newer version of the game", p.api), i18n.M("update the game; this one runs api %d", newestAPI))
			return
		} else if p.api < 1 {
			d.Expected(api, i18n.Raw("api = 2"))
		}
	}
	for key, value := range sandbox.Pairs(d.table) {
		d.readKey(sandbox.Text(key), value)
	}
	for index, name := range hookNames {
		if line := p.code.unusedFunction(name); line > 0 && !p.hooks[index] {
			d.Problems.Warn(d.File, line, i18n.M("%s is never called, because it is not in the table that the file returns", name),
				i18n.M("write %s", "return { api = 2, "+name+" = function(…) … end }"))
		}
	}
	if name := d.node("name"); name != nil {
		p.Name = i18n.Variants(d.Translations(name))
	}
	if about := d.node("about"); about != nil {
		p.About = i18n.Variants(d.Translations(about))
	}
	if highest := d.node("highest_picture"); highest != nil {
		p.highestPicture, _ = d.Int(highest, 1, int(engine.MaxPicture))
	}
	d.readWins()
	p.Rules = d.node("rules")
	d.readOptions()
	d.readLabels()
	d.readTiles()
	d.readActions()
	d.readSets()
	p.Art, p.Sounds = d.readAssets("art", `{ crate = "art/crate.png" }`), d.readAssets("sounds", `{ crash = "art/crash.wav" }`)
}

func (d *declarer) readSets() {
	if !d.declares("sets") {
		return
	}
	sets := d.node("sets")
	if sets == nil {
		return
	}
	size, _ := d.Int(sets, 2, engine.MaxTargets)
	d.plugin.set = size
	if size > 2 && !slices.ContainsFunc(d.plugin.actions, func(action declaredAction) bool { return action.Needed }) {
		d.Error(sets, i18n.M("only an action can match %d tiles, and the plugin has none that is needed", size), i18n.M("write %s", "needed = true"))
	}
}

func (d *declarer) readKey(key string, value lua.LValue) {
	_, line := sandbox.Defined(value)
	isFunction := line > 0
	if !isFunction {
		line = d.plugin.code.lineOf(key)
	}
	switch index := slices.Index(hookNames[:], key); {
	case slices.Contains(newInAPI2, key) && !d.declares(key):
	case index >= 0 && isFunction:
		d.plugin.hooks[index] = true
		d.checkSignature(key, value)
	case index >= 0:
		d.Problems.Error(d.File, line, i18n.M("%s must be a function", key), i18n.M("write %s", key+" = function(…) … end"))
	case slices.Contains(declarations, key), d.plugin.allCode().reads(key): // the second is the file's own helper
	case isFunction:
		d.Problems.Error(d.File, line, i18n.M("there is no hook named %s", diag.Quote(key)), diag.Suggest(key, hookNames[:]))
	default:
		d.Problems.Error(d.File, line, i18n.M("unknown key %s", diag.Quote(key)), diag.Suggest(key, declarations))
	}
}

// node gives a declaration as data, or nil if there is none.
func (d *declarer) node(key string) *yamlfile.Node {
	value := d.table.RawGetString(key)
	if value == lua.LNil {
		return nil
	}
	return toNode(d.Doc, value, yamlfile.Node{File: d.File, Key: key, Line: d.plugin.code.lineOf(key)})
}

func (d *declarer) readTiles() {
	list := d.node("tiles")
	if list == nil {
		return
	}
	example := i18n.Raw(`tiles = { { letter = "I", properties = { ice = 1 }, mark = "ice", name = "Ice" } }`)
	if list.Kind != yamlfile.List {
		d.Expected(list, example)
	}
	for _, item := range list.Items {
		fields := d.Fields(item, "letter", "properties", "mark", "name")
		letter, properties := fields["letter"], fields["properties"]
		if letter == nil || len(letter.Text) != 1 || letter.Text[0]|0x20 < 'a' || letter.Text[0]|0x20 > 'z' ||
			properties == nil || properties.Kind != yamlfile.Map {
			d.Error(item, i18n.M("a special tile needs one letter and some properties"), i18n.M("write %s", example))
			continue
		}
		tile := SpecialTile{Letter: letter.Text[0], Properties: properties.Entries, Name: i18n.Raw(letter.Text)}
		if mark := fields["mark"]; mark != nil {
			tile.Mark, _ = d.Text(mark)
		}
		if name := fields["name"]; name != nil {
			tile.Name = i18n.Variants(d.Translations(name))
		}
		d.plugin.Tiles = append(d.plugin.Tiles, tile)
	}
}

// readWins settles whether the plugin's outcome hook may win the game, which frees a level
// from the even-pair rule and from the solver's shortcuts.
func (d *declarer) readWins() {
	p := d.plugin
	value := d.table.RawGetString("wins")
	if !d.declares("wins") {
		// Plugins older than the declaration were known by this word, and must keep their meaning.
		p.wins = p.hooks[outcomeHook] && p.allCode().quotes(winWords...)
		return
	}
	declared := d.node("wins")
	if declared == nil {
		return
	}
	p.wins, p.declaresWins = value == lua.LTrue, true
	if value.Type() != lua.LTBool {
		d.Expected(declared, i18n.M("true or false"))
	} else if p.wins && !p.hooks[outcomeHook] {
		d.Error(declared, i18n.M("the plugin declares that it wins, but has no outcome hook"), i18n.M("write %s", `outcome = function(game) … return "won" … end`))
	}
}
