package app

import (
	"fmt"
	"strconv"
	"time"

	"lianliankan/engine"
	"lianliankan/internal/base/files"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
	"lianliankan/levels"
)

// customScreen writes an ordinary level from a few choices.
type customScreen struct {
	columns, rows, pictures, halfMinutes int
	gravity                              engine.Gravity
	outside                              bool

	text   string
	level  *levels.Level
	scroll kit.Scroll
}

func newCustomScreen() *customScreen {
	return &customScreen{columns: 12, rows: 8, pictures: 16, halfMinutes: 8, outside: true}
}

func (s *customScreen) frame(a *App) {
	const rowHeight, rows, mostPictures = 46, 6, 120
	a.showTheme(nil, "")
	body, _ := a.page(i18n.M("Custom"), 880)
	panel := body.Inset(0, 8)
	panel = panel.CutTop(min(panel.H-4, map[bool]float64{false: 420, true: 620}[a.Narrow()]))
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
		number := func(id string, label i18n.Message, value *int, step, low, high int) {
			*value = min(max(*value+step*a.Stepper(id, row(), label, i18n.Raw(strconv.Itoa(*value))), low), high)
		}
		number("columns", i18n.M("Columns"), &s.columns, 2, 2, 40) // even, so that the tiles pair off
		number("rows", i18n.M("Rows"), &s.rows, 1, 2, 24)
		number("pictures", i18n.M("Pictures"), &s.pictures, 1, 1, min(s.columns*s.rows/2, mostPictures))
		s.halfMinutes = kit.Cycle(s.halfMinutes, a.Stepper("time", row(), i18n.M("Time"), s.timeName()), 61)
		step := a.Stepper("gravity", row(), i18n.M("Gravity"), gravityName(s.gravity))
		s.gravity = engine.Gravity(kit.Cycle(int(s.gravity), step, len(engine.GravityNames())))
		a.Toggle("outside", row(), i18n.M("Lines may run around the edge"), &s.outside)
	})
	if text := s.levelText(); text != s.text {
		s.text = text
		s.level, _ = levels.Parse(files.Disk("custom.yaml"), text, nil) // the choices allow no mistake
	}
	if look := (board.Look{Theme: a.theme()}); preview.H > 40 {
		look.DrawThumbnail(&a.Frame, preview, s.level.Recipe.Layout, s.pictures)
	}
	if a.Button("start", start, kit.Button{Label: i18n.M("Play"), Icon: "play", Primary: true, Keys: []kit.Key{kit.PadStart}}) {
		a.push(a.newPlayOf(s.level, forPlay))
	}
}

func (s *customScreen) timeName() i18n.Message {
	if s.halfMinutes == 0 {
		return i18n.M("No limit")
	}
	return i18n.Raw(clockText(time.Duration(s.halfMinutes) * 30 * time.Second))
}

func (s *customScreen) levelText() string {
	limit, name := "none", i18n.M("Custom")
	if s.halfMinutes > 0 {
		limit = strconv.Itoa(30 * s.halfMinutes)
	}
	return fmt.Sprintf("name: {en: %s, zh: %s}\nsize: %dx%d\npictures: %d\nspread: true\ntime: %s\ngravity: %s\noutside: %t\n",
		name, name.In(i18n.Chinese), s.columns, s.rows, s.pictures, limit, s.gravity, s.outside)
}

func gravityName(gravity engine.Gravity) i18n.Message {
	return [...]i18n.Message{
		engine.NoGravity: i18n.M("No gravity"), engine.Down: i18n.M("Falling"), engine.Up: i18n.M("Rising"),
		engine.Left: i18n.M("To the left"), engine.Right: i18n.M("To the right"),
		engine.ApartX: i18n.M("To the sides"), engine.TogetherX: i18n.M("In from the sides"),
		engine.ApartY: i18n.M("To top and bottom"), engine.TogetherY: i18n.M("In from top and bottom"),
		engine.ShearX: i18n.M("Rows cross"), engine.ShearY: i18n.M("Columns cross"),
		engine.Outward: i18n.M("To the corners"), engine.Inward: i18n.M("To the centre"),
	}[gravity]
}
