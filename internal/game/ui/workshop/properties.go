package workshop

import (
	"slices"
	"strconv"
	"strings"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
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

// properties is the panel of the level's keys and plugins.
type properties struct {
	*shared
	// askFirst sees that the changes are safe before the editor is left.
	askFirst func(then func())
	box      *toolbox
	texts    *textEditor

	form    editing.Form
	tab     tab
	scrolls [len(tabs)]kit.List
}

// formatWords are the level format's, as the form shows them.
var formatWords = map[string]i18n.Message{
	"none": i18n.M("no limit"), "free": i18n.M("no line"), "endless": i18n.M("endless"), "unlimited": i18n.M("unlimited"), "daily": i18n.M("daily"),
	"shuffle": i18n.M("Shuffle"), "lose": i18n.M("Lose"), "clear": i18n.M("Clear all"), "score": i18n.M("Score"), "pairs": i18n.M("Pairs"),
	"time": i18n.M("Last out"),
}

// boardKeys are what a first level needs. All other keys are on the tab of rules.
var boardKeys = []string{"name", "size", "pictures", "spread", "gravity", "time", "theme", "intro"}

var fields = editor.Fields()

func (p *properties) draw(r kit.Rect, withToolbox bool) {
	f := p.f
	p.f.SolidPanel(r, panelRadius)
	if err := p.level.doc.Locked(); err != nil {
		p.drawLock(r.Inset(16, 6), err)
		return
	}
	first := boardTab
	if withToolbox {
		first = drawingTab
	}
	inside := r.Inset(8, 8)
	heads, shown := inside.CutTop(34), max(p.tab, first)
	inside.CutTop(2)
	inside.CutRight(7)
	inside.H += 5
	p.scrolls[shown].Rows(f, "form/"+tabs[shown].id, inside.Inset(1, 0), func(column *kit.Rect) { p.drawTab(column, shown) })
	for t := first; int(t) < len(tabs); t++ {
		place := heads.Column(int(t-first), len(tabs)-int(first), 4)
		if f.Button("tab/"+tabs[t].id, place, kit.Button{Label: tabs[t].label, Quiet: true, Primary: t == shown}) {
			p.tab = t
		}
	}
}

func (p *properties) drawTab(column *kit.Rect, shown tab) {
	switch shown {
	case drawingTab:
		p.box.drawTools(column, min(max(int(column.W/35), 4), len(toolIDs)))
		column.CutTop(4)
		p.box.drawPalette(column)
	case boardTab:
		for _, key := range boardKeys {
			p.drawKey(column, fields[slices.IndexFunc(fields, func(field editor.Field) bool { return field.Key == key })])
		}
		p.drawTranslations(column)
	case rulesTab:
		for _, field := range fields {
			if !slices.Contains(boardKeys, field.Key) && field.Kind != editor.Other {
				p.drawKey(column, field)
			}
		}
	case pluginsTab:
		p.drawPlugins(column)
	}
}

// drawLock says why there is nothing to edit, and leads to a text editor.
func (p *properties) drawLock(r kit.Rect, why error) {
	p.scrolls[0].Rows(p.f, "lock", r, func(column *kit.Rect) {
		p.f.Icon("lock", column.CutTop(48), 30, p.f.OnPanel(p.f.Colors.Accent))
		p.drawProblem(column, diag.From("", why))
		if p.f.Button("edit-text", column.CutTop(38), kit.Button{Label: i18n.M("Open in a text editor"), Icon: "code"}) {
			p.texts.openLevel()
		}
	})
}

func (p *properties) drawKey(column *kit.Rect, field editor.Field) {
	key := field.Key
	c := editing.Control{Field: field, ID: "key/" + key, Value: p.level.doc.Get(key), Words: formatWords, Set: func(typed string) error { return p.level.doc.Set(key, typed) }}
	switch {
	case field.Kind == editor.Translated:
		c.Value = p.level.doc.Translation(key, p.f.Language)
		c.Set = func(typed string) error { return p.level.doc.SetTranslation(key, p.f.Language, typed) }
		c.Placeholder = c.Help
		if key == "name" {
			c.Placeholder = p.level.title()
		}
	case field.Kind == editor.Size:
		p.drawSize(column, c)
		return
	case field.Kind == editor.Goal:
		p.drawGoal(column, c)
		return
	case field.Kind == editor.Duration:
		c.Step = func(by int) error { return p.level.doc.SetTime(max(p.level.doc.Time()+engine.Millis(by)*30_000, 0)) }
	case key == "gravity":
		p.drawGravities(column, c)
		return
	case key == "theme":
		c.Step = p.stepTheme
	case key == "stars":
		c.Placeholder = i18n.Raw(listed(p.level.doc.Ints(key)))
	case field.Serves != "" && !p.level.doc.IsSet(field.Serves) && !p.level.doc.IsSet(key):
		return
	}
	p.form.Draw(column, c)
	if key == "pairs" {
		p.drawWordsButton(column)
	}
}

func (p *properties) stepTheme(by int) error {
	names := []string{""}
	for _, entry := range p.host.Catalog().Themes {
		names = append(names, entry.Name)
	}
	return p.level.doc.Set("theme", names[kit.Cycle(max(slices.Index(names, p.level.doc.Get("theme")), 0), by, len(names))])
}

// drawTranslations holds the name and the introduction in the language that is not in use.
func (p *properties) drawTranslations(column *kit.Rect) {
	own, other, labels := i18n.English, i18n.Chinese, [2]i18n.Message{i18n.M("Name in Chinese"), i18n.M("Introduction in Chinese")}
	if p.f.Language == i18n.Chinese {
		own, other, labels = other, own, [2]i18n.Message{i18n.M("Name in English"), i18n.M("Introduction in English")}
	}
	for i, key := range []string{"name", "intro"} {
		texts := map[i18n.Language]string{own: p.level.doc.Translation(key, own), other: p.level.doc.Translation(key, other)}
		c := editing.Control{ID: "translation/" + key, Field: editor.Field{Placeholder: i18n.Raw(texts[own])}, Set: func(typed string) error {
			texts[other] = typed
			return p.level.doc.SetTranslations(key, texts[i18n.English], texts[i18n.Chinese])
		}}
		c.Label = labels[i]
		if texts[other] != texts[own] {
			c.Value = texts[other]
		}
		p.form.Draw(column, c)
	}
}

func (p *properties) drawSize(column *kit.Rect, size editing.Control) {
	width, height := p.level.doc.Grid().Size()
	side := func(id string, label i18n.Message, now int, resize func(int) error) {
		p.form.Draw(column, editing.WholeNumber(id, editor.Field{Label: label, Help: size.Help, Min: 1, Max: engine.MaxSide}, now, resize))
	}
	side("size/columns", i18n.M("Columns"), width, func(n int) error { return p.level.doc.Resize(n, height) })
	side("size/rows", i18n.M("Rows"), height, func(n int) error { return p.level.doc.Resize(width, n) })
}

func (p *properties) drawGoal(column *kit.Rect, c editing.Control) {
	const someScore, somePairs, someTime = 1000, 20, 60_000
	goal := p.level.doc.Goal()
	c.Kind, c.Choices, c.Value = editor.Choice, []string{"clear", "score", "pairs", "time"}, "clear"
	c.Set = func(kind string) error {
		return p.level.doc.SetGoal(map[string]engine.Goal{"score": {Score: someScore}, "pairs": {Pairs: somePairs}, "time": {Time: someTime}}[kind])
	}
	amount := editor.Field{Label: i18n.M("To win"), Help: c.Help, Min: 1, Max: c.Max}
	var number editing.Control
	switch {
	case goal.Score > 0:
		c.Value, number = "score", editing.WholeNumber("goal/amount", amount, goal.Score, func(n int) error { return p.level.doc.SetGoal(engine.Goal{Score: n}) })
		number.Step = func(by int) error { return p.level.doc.SetGoal(engine.Goal{Score: max(goal.Score+100*by, 100)}) }
	case goal.Pairs > 0:
		c.Value, number = "pairs", editing.WholeNumber("goal/amount", amount, goal.Pairs, func(n int) error { return p.level.doc.SetGoal(engine.Goal{Pairs: n}) })
	case goal.Time > 0:
		set := func(seconds int) error { return p.level.doc.SetGoal(engine.Goal{Time: 1000 * engine.Millis(seconds)}) }
		amount.Label = i18n.M("Seconds to last")
		c.Value, number = "time", editing.WholeNumber("goal/amount", amount, int(goal.Time/1000), set)
		number.Step = func(by int) error { return set(max(int(goal.Time/1000)+10*by, 10)) }
	}
	p.form.Draw(column, c)
	if number.ID != "" {
		p.form.Draw(column, number)
	}
}

func (p *properties) drawGravities(column *kit.Rect, c editing.Control) {
	f, now := p.f, p.level.doc.Gravity()
	label := p.form.Label(column, c)
	f.Text(f.Say(p.host.GravityName(now)), label, kit.Type{Size: 14, Bold: true, Align: kit.End, Colour: f.OnPanel(f.Colors.Accent)})
	across := 7
	if column.W < 240 {
		across = 5
	}
	for i, r := range kit.Slots(column, len(c.Choices), across, 34) {
		gravity, ink := engine.Gravity(i), f.Colors.Text
		if f.Button(c.ID+"/"+c.Choices[i], r, kit.Button{Quiet: true, Primary: gravity == now, Tip: p.host.GravityName(gravity)}) {
			p.form.Take(c, c.Set(c.Choices[i]))
		}
		if gravity == now {
			ink, r = f.Colors.AccentText, r.Moved(0, -1.5)
		}
		board.DrawGravity(f, r.Centred(25, 25), gravity, false, ink)
		if gravity == engine.NoGravity {
			f.Icon("close", r, 14, ink)
		}
	}
	p.form.End(column, c)
}

func listed(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, ", ")
}
