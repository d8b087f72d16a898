package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/i18n"
)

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
