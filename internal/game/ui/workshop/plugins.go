package workshop

import (
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
)

func (p *properties) drawPlugins(column *kit.Rect) {
	f, note := p.f, kit.Type{Size: 12.5, Align: kit.Start, Colour: p.f.Faint()}
	describe := func(text i18n.Message) {
		column.X, column.W = column.X+4, column.W-8
		f.Paragraph(f.Say(text), column, note)
		column.X, column.W = column.X-4, column.W+8
		column.CutTop(10)
	}
	label, about := i18n.M("Write a script"), i18n.M("Rules of your own, in Lua. It opens in your text editor.")
	if p.host.OpenText == nil {
		about = i18n.M("Rules of your own, in Lua. It opens beside the game.")
	}
	if p.level.doc.IsSet("script") {
		label, about = i18n.M("Open the script"), i18n.Raw(p.level.doc.Get("script"))
	}
	if f.Button("script", column.CutTop(36), kit.Button{Label: label, Icon: "code"}) {
		p.texts.openScript()
	}
	column.CutTop(4)
	describe(about)
	for _, plugin := range p.level.plugins {
		p.form.Draw(column, editing.Switch("plugin/"+plugin.ID, plugin.Name, plugin.InUse, func(on bool) error { return p.level.doc.UsePlugin(plugin.ID, on) }))
		describe(plugin.About)
		if !plugin.InUse {
			continue
		}
		options := *column
		rule := options.CutLeft(12)
		for _, option := range plugin.Options {
			p.form.Draw(&options, editing.Control{
				Field: option, ID: "option/" + plugin.ID + "/" + option.Key, Value: p.level.doc.Option(plugin.ID, option.Key),
				Set: func(typed string) error { return p.level.doc.SetOption(plugin.ID, option.Key, typed) },
			})
		}
		f.Box(kit.Rect{X: rule.X + 3, Y: rule.Y, W: 3, H: options.Y - rule.Y - 4}, 1.5, f.Colors.Accent)
		column.CutTop(options.Y - rule.Y + 6)
	}
}
