package studio

import (
	"strconv"
	"strings"

	"lianliankan/editor"
	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/themes"
)

// stylePane sets the name, the tiles, the effects and the menus' images.
type stylePane struct {
	*shared
	picker *colorPicker
	intake *intake
	list   kit.List
}

// tileStyles are each a face and a side.
var tileStyles = [][2]string{
	{"#fff7e2", "#dfa95f"}, {"#ffffff", "#9fb2c4"}, {"#fbfaf1", "#2f9463"}, {"#ffeef4", "#e98bb0"}, {"#e9c892", "#9a6432"}, {"#2b3040", "#151823"},
}

func (s *stylePane) draw(r kit.Rect) {
	f := s.f
	if s.preview.shown.theme == nil {
		return
	}
	s.list.Rows(f, "style", r, func(column *kit.Rect) {
		s.drawName(column)
		f.Heading(column, i18n.M("The tiles"))
		s.drawTiles(column)
		s.drawSwitch(column, "smooth", i18n.M("Crisp pixels"), !s.preview.shown.parts.Smooth, func(e *themedoc.Edit, on bool) { e.SetWord("smooth", strconv.FormatBool(!on)) })
		s.drawFlag(column, "crop", i18n.M("Trim pictures to fill their tiles"))
		f.Heading(column, i18n.M("Effects"))
		s.drawLineStyle(column)
		s.drawChoice(column, "particles.motion", i18n.M("Particles"), option{"burst", i18n.M("Burst")}, option{"rise", i18n.M("Rise")}, option{"fountain", i18n.M("Fountain")})
		f.Heading(column, i18n.M("In the menus"))
		s.drawMenus(column)
	})
}

func (s *stylePane) drawName(column *kit.Rect) {
	name := ""
	if s.doc.Get("name") != nil {
		name = s.f.Say(s.preview.shown.theme.Name)
	}
	s.form.Draw(column, editing.Control{Field: editor.Field{Kind: editor.Text, Label: i18n.M("Name"), Placeholder: i18n.M("My theme")}, ID: "name", Value: name,
		Set: func(typed string) error {
			return s.doc.Change(func(e *themedoc.Edit) { e.SetName(string(s.f.Language), strings.TrimSpace(typed)) })
		}})
}

func (s *stylePane) drawTiles(column *kit.Rect) {
	f := s.f
	states := []themes.FrameState{themes.Normal, themes.Hover, themes.Selected, themes.Hinted}
	for i, r := range kit.Slots(column, len(states), len(states), 60) {
		s.drawTile(r, board.Tile{Picture: 1, State: states[i]})
	}
	column.CutTop(4)
	if s.doc.Get("frames") == nil {
		s.drawTileStyles(column)
		s.picker.drawRows(column, colorRole{key: "tile.face", label: i18n.M("Face")}, colorRole{key: "tile.side", label: i18n.M("Side")},
			colorRole{key: "tile.outline", label: i18n.M("Outline")}, colorRole{key: "tile.hover", label: i18n.M("Pointed at")},
			colorRole{key: "tile.selected", label: i18n.M("Selected")}, colorRole{key: "tile.hinted", label: i18n.M("Hinted")})
	}
	s.intake.drawImageRow(column, "frames", i18n.M("Your own four tiles"))
	f.Tooltip("frames", kit.Rect{X: column.X, Y: column.Y - rowHeight, W: column.W / 2, H: rowHeight}, f.Say(i18n.M("One image of the four tiles above, in a row")), kit.Use{})
}

func (s *stylePane) drawTileStyles(column *kit.Rect) {
	f := s.f
	for i, r := range kit.Slots(column, len(tileStyles), len(tileStyles), 40) {
		style, id := tileStyles[i], "tile-style/"+strconv.Itoa(i+1)
		use := f.Sense(id, r, true)
		r = r.Centred(38, 38).Moved(0, -2*f.Glint(id, use))
		f.Box(r, 9, colourOf(style[1]))
		f.Box(kit.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - 6}, 9, colourOf(style[0]))
		f.Ring(r, 9, 1, kit.Faded(f.Colors.Text, 0.4))
		f.FocusRing(use, r, 9)
		if use.Activated {
			s.change(func(e *themedoc.Edit) {
				e.Set("tile.face", yamlfile.NewText(style[0]))
				e.Set("tile.side", yamlfile.NewText(style[1]))
				e.Set("tile.outline", nil)
				e.Set("colors.ink", nil)
			})
		}
	}
}

func (s *stylePane) drawLineStyle(column *kit.Rect) {
	key := "line"
	if given := s.doc.Get(key); given != nil && given.Kind == yamlfile.Map {
		key = "line.style"
	}
	s.drawChoice(column, key, i18n.M("Link line"), option{"glossy", i18n.M("Glossy")}, option{"flat", i18n.M("Flat")}, option{"dotted", i18n.M("Dotted")})
}

func (s *stylePane) drawMenus(column *kit.Rect) {
	s.drawChoice(column, "skin.corners", i18n.M("Corners"), option{"round", i18n.M("Rounded")}, option{"square", i18n.M("Sharp")})
	s.drawFlag(column, "skin.strong", i18n.M("Bold words"))
	s.drawFileRow(column, rowHeight, fileRow{id: "font", label: i18n.M("Font"), own: s.doc.Get("font") != nil,
		choose: func() {
			s.intake.chooseOne(i18n.M("Font"), themedoc.FontEndings, themedoc.ReadFile, func(file themedoc.File) {
				s.change(func(e *themedoc.Edit) { e.SetFile("font", file) })
			})
		},
		reset: func() { s.change(func(e *themedoc.Edit) { e.Clear("font") }) }})
	s.intake.drawImageRow(column, "logo", i18n.M("Logo"))
	if s.doc.Get("logo") != nil {
		s.f.Themed(s.preview.shown.theme, func() { s.f.Logo(column.CutTop(84).Centred(180, 78)) })
	}
	s.f.Heading(column, i18n.M("Images whose middles stretch"))
	for _, part := range []option{{"panel", i18n.M("Panels")}, {"accent", i18n.M("Accent")}, {"button", i18n.M("Buttons")}, {"card", i18n.M("Cards")},
		{"field", i18n.M("Boxes to type in")}, {"board", i18n.M("Under the tiles")}} {
		s.intake.drawImageRow(column, "skin."+part.word, part.label)
	}
}
