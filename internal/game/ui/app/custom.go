package app

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// The time limit goes in steps, in seconds.
const timeStep, longestTime = 30, 30 * 60

// customScreen writes an ordinary level from a few choices, which the settings remember.
type customScreen struct {
	text   string
	level  *levels.Level
	scroll kit.Scroll
}

func (s *customScreen) frame(a *App) {
	const rowHeight, rows = 46, 6
	c := playable(a.Settings.Custom)
	a.showTheme(nil)
	body, _ := a.page(i18n.M("Custom"), 880)
	panel, height := body.Inset(0, 8), 420.0
	if a.Narrow() {
		height = 620 // the preview goes above the form
	}
	panel.H = min(panel.H-4, height)
	a.Panel(panel, 20)
	inside := panel.Inset(20, 14)
	start := inside.CutBottom(56).Centred(260, 54)
	preview := inside.CutRight(inside.W*0.45).Inset(12, 12)
	if a.Narrow() {
		inside.W = panel.W - 40
		preview = inside.CutTop(max(inside.H-rows*(rowHeight+6)-20, 0))
	}
	s.scroll.View(&a.Frame, "form", inside, rows*(rowHeight+6), func(r kit.Rect) {
		row := func() kit.Rect { return r.CutTop(rowHeight+6).Inset(0, 3) }
		number := func(id string, label i18n.Message, value *int, step int) {
			*value += step * a.Stepper(id, row(), label, i18n.Raw(strconv.Itoa(*value)))
		}
		number("columns", i18n.M("Columns"), &c.Columns, 2)
		number("rows", i18n.M("Rows"), &c.Rows, 1)
		number("pictures", i18n.M("Pictures"), &c.Pictures, 1)
		c.Seconds = timeStep * kit.Cycle(c.Seconds/timeStep, a.Stepper("time", row(), i18n.M("Time"), timeName(c.Seconds)), longestTime/timeStep+1)
		names := engine.GravityNames()
		gravity := slices.Index(names, c.Gravity)
		c.Gravity = names[kit.Cycle(gravity, a.Stepper("gravity", row(), i18n.M("Gravity"), table.GravityName(engine.Gravity(gravity))), len(names))]
		a.Toggle("outside", row(), i18n.M("Lines may run around the edge"), &c.Outside)
	})
	c = playable(c)
	a.Settings.Custom = c
	if text := customLevel(c); text != s.text {
		s.text = text
		s.level, _ = levels.Parse(files.Disk("custom.yaml"), text, nil) // the choices allow no mistake
	}
	if preview.H > 40 {
		look := board.Look{Theme: a.theme()}
		look.DrawThumbnail(&a.Frame, preview, s.level.Recipe.Layout, c.Pictures)
	}
	if a.Button("start", start, kit.Button{Label: i18n.M("Play"), Icon: "play", Primary: true, Keys: []kit.Key{kit.PadStart}}) {
		a.push(a.newPlayOf(s.level))
	}
}

// playable brings each choice within its range. The columns are even, so that the tiles pair off.
func playable(c profile.Custom) profile.Custom {
	const mostPictures = 120
	c.Columns, c.Rows = min(max(c.Columns, 2), 40)/2*2, min(max(c.Rows, 2), 24)
	c.Pictures = min(max(c.Pictures, 1), c.Columns*c.Rows/2, mostPictures)
	c.Seconds = min(max(c.Seconds, 0), longestTime) / timeStep * timeStep
	if !slices.Contains(engine.GravityNames(), c.Gravity) {
		c.Gravity = engine.NoGravity.String()
	}
	return c
}

func timeName(seconds int) i18n.Message {
	if seconds == 0 {
		return i18n.M("No limit")
	}
	return i18n.Raw(table.ClockText(time.Duration(seconds) * time.Second))
}

func customLevel(c profile.Custom) string {
	limit, name := "none", i18n.M("%s %d×%d", i18n.M("Custom"), c.Columns, c.Rows)
	if c.Seconds > 0 {
		limit = strconv.Itoa(c.Seconds)
	}
	return fmt.Sprintf("name: {en: %s, zh: %s}\nsize: %dx%d\npictures: %d\nspread: true\ntime: %s\ngravity: %s\noutside: %t\n",
		name, name.In(i18n.Chinese), c.Columns, c.Rows, c.Pictures, limit, c.Gravity, c.Outside)
}
