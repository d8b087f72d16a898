package studio

import (
	"strconv"

	"lianliankan/internal/game/themedoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/themeparts"
	"lianliankan/internal/yamlfile"
)

// colorsPane sets the background, and the colours of everything but the tiles.
type colorsPane struct {
	*shared
	picker *colorPicker
	intake *intake
	list   kit.List
}

// scheme is a background with the colours that suit it.
type scheme struct{ top, bottom, panel, accent, line string }

var schemes = []scheme{
	{"#2b6a8f", "#7cc4b2", "#12384aeb", "#ffc53d", "#ffe14d"},
	{"#8fd0f0", "#b6e08a", "#1d4a2ceb", "#ffb52e", "#ff4f2b"},
	{"#ff9a6b", "#7a3f8f", "#3d1c4aeb", "#ffcf5c", "#fff27a"},
	{"#ffd9e6", "#c9b8f5", "#5a2f5eeb", "#ff8fb8", "#e0287d"},
	{"#f7ecd2", "#d9b98a", "#4a2f1aeb", "#f0a030", "#d1341f"},
	{"#0d1030", "#2a2f6b", "#0a0c22eb", "#5ce1e6", "#5cf0ff"},
}

func (c *colorsPane) draw(r kit.Rect) {
	c.list.Rows(c.f, "colours", r, func(column *kit.Rect) {
		c.f.Heading(column, i18n.M("Start from"))
		c.drawSchemes(column)
		c.f.Heading(column, i18n.M("Background"))
		c.drawBackground(column)
		c.f.Heading(column, i18n.M("In the game"))
		c.picker.drawRows(column,
			colorRole{key: "colors.panel", label: i18n.M("Panels")}, colorRole{key: "colors.accent", label: i18n.M("Accent")},
			colorRole{key: "colors.line", label: i18n.M("Link line")}, colorRole{key: "colors.board", label: i18n.M("Under the tiles")},
			colorRole{key: "colors.button", label: i18n.M("Buttons")}, colorRole{key: "colors.spark", label: i18n.M("Sparks")})
		c.f.Heading(column, i18n.M("In the menus"))
		c.picker.drawRows(column,
			colorRole{key: "colors.card", label: i18n.M("Cards")}, colorRole{key: "colors.field", label: i18n.M("Boxes to type in")},
			colorRole{key: "colors.good", label: i18n.M("Success")}, colorRole{key: "colors.danger", label: i18n.M("Warnings")},
			colorRole{key: "colors.focus", label: i18n.M("Focus ring")})
		c.f.Heading(column, i18n.M("Words, which follow their grounds unless set"))
		c.picker.drawRows(column,
			colorRole{key: "colors.text", label: i18n.M("On panels")}, colorRole{key: "colors.highlight", label: i18n.M("Standing out")},
			colorRole{key: "colors.accent-text", label: i18n.M("On the accent")}, colorRole{key: "colors.button-text", label: i18n.M("On buttons")},
			colorRole{key: "colors.card-text", label: i18n.M("On cards")}, colorRole{key: "colors.field-text", label: i18n.M("In boxes")},
			colorRole{key: "colors.ink", label: i18n.M("On tiles")})
	})
}

func (c *colorsPane) drawSchemes(column *kit.Rect) {
	f := c.f
	for i, r := range kit.Slots(column, len(schemes), len(schemes), 44) {
		s, id := schemes[i], "scheme/"+strconv.Itoa(i+1)
		use := f.Sense(id, r, true)
		f.Gradient(r, 9, colourOf(s.top), colourOf(s.bottom))
		bar := kit.Rect{X: r.X + 6, Y: r.Y + 7, W: r.W - 12, H: 14}
		f.Box(bar, 5, colourOf(s.panel))
		f.Box(bar.CutRight(16).Inset(3, 3), 3, colourOf(s.accent))
		f.Box(kit.Rect{X: r.X + 10, Y: r.Bottom() - 14, W: r.W - 20, H: 4}, 2, colourOf(s.line))
		f.Ring(r, 9, 1.5, kit.Faded(f.Colors.Text, 0.3+0.7*f.Glint(id, use)))
		f.FocusRing(use, r, 9)
		if use.Activated {
			c.changeParts(s.apply)
		}
	}
}

func (s scheme) apply(e *themedoc.Edit, parts themeparts.Parts) {
	e.ClearBackground(parts.Background)
	e.Set("background", yamlfile.NewList(yamlfile.NewText(s.top), yamlfile.NewText(s.bottom)))
	e.Set("colors.panel", yamlfile.NewText(s.panel))
	e.Set("colors.accent", yamlfile.NewText(s.accent))
	e.Set("colors.line", yamlfile.NewText(s.line))
	for _, ink := range []string{"colors.text", "colors.highlight", "colors.accent-text"} {
		e.Set(ink, nil)
	}
}

func (c *colorsPane) drawBackground(column *kit.Rect) {
	parts := c.preview.shown.parts
	c.drawFileRow(column, rowHeight, fileRow{id: "background", label: i18n.M("Image"), own: parts.Background != "",
		choose: func() {
			c.intake.chooseImage(i18n.M("Background"), themedoc.BackgroundSide, func(file themedoc.File) {
				c.changeParts(func(e *themedoc.Edit, parts themeparts.Parts) {
					e.ClearBackground(parts.Background)
					e.SetFile("background", file)
				})
			})
		},
		reset: func() {
			c.changeParts(func(e *themedoc.Edit, parts themeparts.Parts) {
				e.ClearBackground(parts.Background)
				e.Set("background", yamlfile.NewList(yamlfile.NewText(schemes[0].top), yamlfile.NewText(schemes[0].bottom)))
			})
		}})
	if parts.Background != "" {
		c.drawChoice(column, "background-fit", i18n.M("The image"), option{"cover", i18n.M("Fills the window")}, option{"tile", i18n.M("Repeats")})
		return
	}
	top, isGradient := parts.Colors["background.top"]
	bottom := parts.Colors["background.bottom"]
	if !isGradient {
		top, bottom = colourOf(schemes[1].top), colourOf(schemes[1].bottom)
	}
	set := func(e *themedoc.Edit, top, bottom kit.Colour) {
		e.Set("background", yamlfile.NewList(colorValue(top), colorValue(bottom)))
	}
	if isGradient {
		c.picker.drawRows(column,
			colorRole{"background.top", i18n.M("At the top"), func(e *themedoc.Edit, colour kit.Colour) { set(e, colour, bottom) }},
			colorRole{"background.bottom", i18n.M("At the bottom"), func(e *themedoc.Edit, colour kit.Colour) { set(e, top, colour) }})
	} else if c.f.Button("background/gradient", column.CutTop(34), kit.Button{Label: i18n.M("Use colours instead"), Quiet: true}) {
		c.change(func(e *themedoc.Edit) { set(e, top, bottom) })
	}
}
