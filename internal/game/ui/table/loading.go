package table

import (
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// pictureLoad is how far the level's pictures have been read.
type pictureLoad struct {
	// level is the version whose plugins' art and sounds the board has.
	level        *levels.Level
	missing, all int
	// shown is set once they have all been there, so that one that is edited does not take the board away.
	shown bool
}

// followTheme gives the board the style's theme, and has its pictures read.
func (t *Table) followTheme() {
	look, theme := &t.View.Look, t.style.Theme
	if look.Theme != theme {
		t.load.all = t.Level.Pictures()
		if !look.Reload(theme, t.load.all) {
			*look = board.Look{Theme: theme, Sprites: t.Level.Sprites(t.seed, theme.Count()), Words: board.WordsOf(t.Level)}
			t.load.level, t.load.shown = nil, false
		}
	}
	if t.load.level != t.Level {
		t.load.level, look.Art, t.sounds = t.Level, board.ArtOf(t.Level.Plugins()), map[string]*audio.Clip{}
	}
	t.load.missing = theme.Prepare(look.Sprites[:t.load.all]...)
	t.load.shown = !t.style.Loading && (t.load.shown || t.load.missing == 0)
}

// Loading reports whether the clock is stopped for pictures that are still being read.
func (t *Table) Loading() bool { return t.style.Loading || t.load.missing > 0 }

// drawProgress stands in for the board, which could otherwise be studied with the clock stopped.
func (t *Table) drawProgress(area kit.Rect) {
	text, share := i18n.M("Loading the theme…"), 0.0
	if done := t.load.all - t.load.missing; !t.style.Loading {
		text, share = i18n.M("Loading pictures: %d of %d", done, t.load.all), float64(done)/float64(t.load.all)
	}
	panel := area.Centred(min(area.W, 380), 128)
	t.SolidPanel(panel, 18)
	inside := panel.Inset(22, 16)
	t.Text(t.Say(text), inside.CutTop(34), kit.Type{Size: 20, Bold: true})
	t.Text(t.Say(i18n.M("The clock is stopped.")), inside.CutBottom(24), kit.Type{Size: 14, Colour: t.Faint()})
	t.Meter(inside.Centred(inside.W, 18), share, t.Colors.Accent)
}
