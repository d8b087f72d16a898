package workshop

import (
	"slices"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/board"
	"lianliankan/internal/ui/kit"
)

type tab uint8

const (
	// drawingTab holds the toolbox, in a window with no room for a panel of its own.
	drawingTab tab = iota
	boardTab
	rulesTab
	pluginsTab
)

var tabs = [...]struct {
	id    string
	label i18n.Message
}{{"draw", i18n.M("Draw")}, {"board", i18n.M("Board")}, {"rules", i18n.M("Rules")}, {"plugins", i18n.M("Plugins")}}

// form is the panel of properties.
type form struct {
	tab     tab
	scrolls [len(tabs)]scroller
	// refused is the control whose last value was not taken, for the reason in refusal.
	refused string
	refusal i18n.Message
}

// boardKeys are what a first level needs. All other keys are on the tab of rules.
var boardKeys = []string{"name", "size", "pictures", "spread", "gravity", "time", "theme", "intro"}

var fields = editor.Fields()

func (s *Screen) drawProperties(r kit.Rect, withToolbox bool) {
	f := s.f
	s.panel(r)
	if err := s.doc.Locked(); err != nil {
		s.drawLock(r.Inset(16, 6), err)
		return
	}
	first := boardTab
	if withToolbox {
		first = drawingTab
	}
	inside := r.Inset(8, 8)
	heads, shown := inside.CutTop(34), max(s.form.tab, first)
	inside.CutTop(2)
	inside.CutRight(7)
	inside.H += 5
	s.form.scrolls[shown].view(f, "form/"+tabs[shown].id, inside.Inset(1, 0), func(column *kit.Rect) { s.drawTab(column, shown) })
	for t := first; int(t) < len(tabs); t++ {
		place := heads.Column(int(t-first), len(tabs)-int(first), 4)
		if f.Button("tab/"+tabs[t].id, place, kit.Button{Label: tabs[t].label, Quiet: true, Primary: t == shown}) {
			s.form.tab = t
		}
	}
}

func (s *Screen) drawTab(column *kit.Rect, shown tab) {
	switch shown {
	case drawingTab:
		s.drawTools(column, min(max(int(column.W/35), 4), len(toolIDs)))
		column.CutTop(4)
		s.drawPalette(column)
	case boardTab:
		for _, key := range boardKeys {
			s.drawKey(column, fields[slices.IndexFunc(fields, func(field editor.Field) bool { return field.Key == key })])
		}
		s.drawTranslations(column)
	case rulesTab:
		for _, field := range fields {
			if !slices.Contains(boardKeys, field.Key) && field.Kind != editor.Other {
				s.drawKey(column, field)
			}
		}
	case pluginsTab:
		s.drawPlugins(column)
	}
}

// drawLock says why there is nothing to edit, and leads to a text editor.
func (s *Screen) drawLock(r kit.Rect, why error) {
	s.form.scrolls[0].view(s.f, "lock", r, func(column *kit.Rect) {
		s.f.Icon("lock", column.CutTop(48), 30, s.f.Colors.Accent)
		s.drawProblem(column, diag.From("", why))
		if s.host.OpenText != nil && s.f.Button("edit-text", column.CutTop(38), kit.Button{Label: i18n.M("Open in a text editor"), Icon: "code"}) {
			s.editText()
		}
	})
}

func (s *Screen) drawKey(column *kit.Rect, field editor.Field) {
	key := field.Key
	c := control{Field: field, id: "key/" + key, value: s.doc.Get(key), set: func(typed string) error { return s.doc.Set(key, typed) }}
	switch {
	case field.Kind == editor.Translated:
		c.value = s.doc.Translation(key, s.f.Language)
		c.set = func(typed string) error { return s.doc.SetTranslation(key, s.f.Language, typed) }
		if c.placeholder = c.Help; key == "name" {
			c.placeholder = s.Title()
		}
	case field.Kind == editor.Size:
		s.drawSize(column, c)
		return
	case field.Kind == editor.Goal:
		s.drawGoal(column, c)
		return
	case field.Kind == editor.Duration:
		c.step = func(by int) error { return s.doc.SetTime(max(s.doc.Time()+engine.Millis(by)*30_000, 0)) }
	case key == "gravity":
		s.drawGravities(column, c)
		return
	case key == "theme":
		c.placeholder, c.step = i18n.M("The player's choice"), s.stepTheme
	case key == "stars":
		c.placeholder = i18n.Raw(listed(s.doc.Ints(key)))
	case key == "pairs":
		c.placeholder = i18n.M("A CSV file, or a list of pairs")
	case key == "seed":
		c.placeholder = i18n.M("any")
	case (key == "header" || key == "columns") && !s.doc.IsSet("pairs") && !s.doc.IsSet(key):
		return
	}
	s.drawControl(column, c)
}

func (s *Screen) stepTheme(by int) error {
	names := []string{""}
	for _, entry := range s.host.Catalog().Themes {
		names = append(names, entry.Name)
	}
	return s.doc.Set("theme", names[kit.Cycle(max(slices.Index(names, s.doc.Get("theme")), 0), by, len(names))])
}

// drawTranslations holds the name and the introduction in the language that is not in use.
func (s *Screen) drawTranslations(column *kit.Rect) {
	own, other, labels := i18n.English, i18n.Chinese, [2]i18n.Message{i18n.M("Name in Chinese"), i18n.M("Introduction in Chinese")}
	if s.f.Language == i18n.Chinese {
		own, other, labels = other, own, [2]i18n.Message{i18n.M("Name in English"), i18n.M("Introduction in English")}
	}
	for i, key := range []string{"name", "intro"} {
		texts := map[i18n.Language]string{own: s.doc.Translation(key, own), other: s.doc.Translation(key, other)}
		c := control{id: "translation/" + key, placeholder: i18n.Raw(texts[own]), set: func(typed string) error {
			texts[other] = typed
			return s.doc.SetTranslations(key, texts[i18n.English], texts[i18n.Chinese])
		}}
		if c.Label = labels[i]; texts[other] != texts[own] {
			c.value = texts[other]
		}
		s.drawControl(column, c)
	}
}

func (s *Screen) drawSize(column *kit.Rect, size control) {
	width, height := s.doc.Grid().Size()
	side := func(id string, label i18n.Message, now int, resize func(int) error) {
		s.drawControl(column, wholeNumber(id, editor.Field{Label: label, Help: size.Help, Min: 1, Max: engine.MaxSide}, now, resize))
	}
	side("size/columns", i18n.M("Columns"), width, func(n int) error { return s.doc.Resize(n, height) })
	side("size/rows", i18n.M("Rows"), height, func(n int) error { return s.doc.Resize(width, n) })
}

func (s *Screen) drawGoal(column *kit.Rect, c control) {
	const someScore, somePairs = 1000, 20
	goal := s.doc.Goal()
	c.Kind, c.Choices, c.value = editor.Choice, []string{"clear", "score", "pairs"}, "clear"
	c.set = func(kind string) error {
		return s.doc.SetGoal(map[string]engine.Goal{"score": {Score: someScore}, "pairs": {Pairs: somePairs}}[kind])
	}
	amount := editor.Field{Label: i18n.M("To win"), Help: c.Help, Min: 1, Max: c.Max}
	var number control
	if goal.Score > 0 {
		c.value, number = "score", wholeNumber("goal/amount", amount, goal.Score, func(n int) error { return s.doc.SetGoal(engine.Goal{Score: n}) })
		number.step = func(by int) error { return s.doc.SetGoal(engine.Goal{Score: max(goal.Score+100*by, 100)}) }
	} else if goal.Pairs > 0 {
		c.value, number = "pairs", wholeNumber("goal/amount", amount, goal.Pairs, func(n int) error { return s.doc.SetGoal(engine.Goal{Pairs: n}) })
	}
	if s.drawControl(column, c); number.id != "" {
		s.drawControl(column, number)
	}
}

func (s *Screen) drawGravities(column *kit.Rect, c control) {
	f, now := s.f, s.doc.Gravity()
	label := s.drawLabel(column, c)
	f.Text(f.Say(s.host.GravityName(now)), label, kit.Type{Size: 14, Bold: true, Align: kit.End, Colour: f.Colors.Accent})
	across := 7
	if column.W < 240 {
		across = 5
	}
	for i, r := range slots(column, len(c.Choices), across, 34) {
		gravity, ink := engine.Gravity(i), f.Colors.Text
		if f.Button(c.id+"/"+c.Choices[i], r, kit.Button{Quiet: true, Primary: gravity == now, Tip: s.host.GravityName(gravity)}) {
			s.take(c, c.set(c.Choices[i]))
		}
		if gravity == now {
			ink, r = kit.InkOn(f.Colors.Accent), r.Moved(0, -1.5)
		}
		if board.DrawGravity(f, r.Centred(25, 25), gravity, ink); gravity == engine.NoGravity {
			f.Icon("close", r, 14, ink)
		}
	}
	s.endControl(column, c)
}

func (s *Screen) drawPlugins(column *kit.Rect) {
	f, note := s.f, kit.Type{Size: 12.5, Align: kit.Start, Colour: s.faint()}
	describe := func(text i18n.Message) {
		column.X, column.W = column.X+4, column.W-8
		f.Paragraph(f.Say(text), column, note)
		column.X, column.W = column.X-4, column.W+8
		column.CutTop(10)
	}
	if s.host.OpenText != nil {
		label, about := i18n.M("Write a script"), i18n.M("Rules of your own, in Lua. It opens in your text editor.")
		if s.doc.IsSet("script") {
			label, about = i18n.M("Open the script"), i18n.Raw(s.doc.Get("script"))
		}
		if f.Button("script", column.CutTop(36), kit.Button{Label: label, Icon: "code"}) {
			s.editScript()
		}
		column.CutTop(4)
		describe(about)
	}
	for _, plugin := range s.known.plugins {
		s.drawControl(column, control{
			Field: editor.Field{Kind: editor.Switch, Label: plugin.Name}, id: "plugin/" + plugin.ID, value: switchText(plugin.InUse),
			set: func(on string) error { return s.doc.UsePlugin(plugin.ID, on == switchText(true)) },
		})
		if describe(plugin.About); !plugin.InUse {
			continue
		}
		options := *column
		rule := options.CutLeft(12)
		for _, option := range plugin.Options {
			s.drawControl(&options, control{
				Field: option, id: "option/" + plugin.ID + "/" + option.Key, value: s.doc.Option(plugin.ID, option.Key),
				set: func(typed string) error { return s.doc.SetOption(plugin.ID, option.Key, typed) },
			})
		}
		f.Box(kit.Rect{X: rule.X + 3, Y: rule.Y, W: 3, H: options.Y - rule.Y - 4}, 1.5, f.Colors.Accent)
		column.CutTop(options.Y - rule.Y + 6)
	}
}
