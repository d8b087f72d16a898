package editor

import (
	"math"
	"slices"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting"
)

// Plugin is one that the level can use.
type Plugin struct {
	ID          string
	Name, About i18n.Message
	// InUse is set if the level's `rules` list it.
	InUse bool
	// Options make its form. Option and SetOption read and write them as text.
	Options []Field
}

// Plugins lists the plugins within reach, and any that the level names in vain.
func (d *Document) Plugins() []Plugin {
	rules := rulesOf(d.now.get("rules"))
	var list []Plugin
	for _, plugin := range d.now.plugins() {
		if own := d.now.script(d.now.sketch.Root); own == nil || own.File != plugin.File {
			list = append(list, Plugin{plugin.ID, plugin.Name, plugin.About, rules.index(plugin.ID) >= 0, optionFields(plugin)})
		}
	}
	for _, rule := range rules {
		if d.now.plugin(rule.id()) == nil {
			list = append(list, Plugin{ID: rule.id(), Name: i18n.Raw(rule.id()), About: i18n.M("This plugin is missing, or has errors."), InUse: true})
		}
	}
	return list
}

func optionFields(plugin *scripting.Plugin) []Field {
	const unbounded = 999_999_999
	var form []Field
	for _, option := range plugin.Options {
		field := Field{Key: option.Name, Label: plugin.Label(option.Name), Choices: option.Choices, ChoiceLabels: map[string]i18n.Message{}}
		for _, choice := range option.Choices {
			field.ChoiceLabels[choice] = plugin.Label(choice)
		}
		field.Kind = [...]Kind{scripting.NumberOption: Decimal, scripting.SwitchOption: Switch, scripting.TextOption: Text, scripting.TableOption: Table}[option.Kind]
		switch {
		case field.Kind == Decimal:
			field.Min, field.Max = int(math.Ceil(max(option.Min, -unbounded))), int(math.Floor(min(option.Max, unbounded)))
			if option.Whole {
				field.Kind = Number
			}
		case field.Kind == Text && option.Choices != nil:
			field.Kind = Choice
		}
		field.Default = field.show(option.Default)
		form = append(form, field)
	}
	return form
}

// UsePlugin adds a plugin to the level's rules or takes it out, as one step. Its special
// tiles then become dealt ones.
func (d *Document) UsePlugin(id string, use bool) error {
	v, rules := d.now, rulesOf(d.now.get("rules"))
	i := rules.index(id)
	switch {
	case use == (i >= 0):
		return d.Locked()
	case use && v.plugin(id) == nil:
		return v.noPlugin(id)
	case use:
		return d.commit(v.withRules(append(rules, rule{Key: id})))
	}
	root, grid := slices.Delete(rules, i, i+1).in(v.sketch.Root), v.grid
	for _, special := range v.specials() {
		if special.Plugin != id {
			continue
		}
		grid = grid.replaced(special.Cell, Dealt)
		if legend := root.Get("legend"); legend.Get(string(special.Cell)) != nil {
			root = root.With("legend", unlessEmpty(legend.With(string(special.Cell), nil)))
		}
	}
	if grid.equal(v.grid) {
		return d.commit(v.withRoot(root))
	}
	return d.commit(v.withLayoutIn(root, grid))
}

func unlessEmpty(keys *yamlfile.Node) *yamlfile.Node {
	if len(keys.Entries) == 0 {
		return nil
	}
	return keys
}

func (l *location) noPlugin(id string) error {
	var known []string
	for _, plugin := range l.plugins() {
		known = append(known, plugin.ID)
	}
	return diag.New("", 0, i18n.M("there is no plugin named %s", diag.Quote(id)), diag.Suggest(id, known))
}

func (v *version) optionField(id, option string) (Field, error) {
	plugin := v.plugin(id)
	if plugin == nil {
		return Field{}, v.noPlugin(id)
	}
	return fieldIn(optionFields(plugin), option)
}

// Option gives a plugin's option as SetOption takes it, or its default.
func (d *Document) Option(id, option string) string {
	field, _ := d.now.optionField(id, option)
	rules := rulesOf(d.now.get("rules"))
	if i := rules.index(id); i >= 0 {
		return field.show(rules[i].Value.Get(option))
	}
	return field.Default
}

// SetOption gives a plugin's option the value that a user typed, and puts the plugin in use,
// as one step; "" goes back to the default. A value that the plugin does not take is refused.
func (d *Document) SetOption(id, option, typed string) error {
	field, err := d.now.optionField(id, option)
	var value *yamlfile.Node
	typed = strings.TrimSpace(typed)
	if err == nil && typed != "" {
		value, err = field.parse(typed)
	}
	if err != nil {
		return err
	}
	if value != nil {
		value.Key = option
		trial := &yamlfile.Doc{}
		scripting.New(trial, []scripting.Use{{Plugin: d.now.plugin(id), Options: new(yamlfile.Node).With(option, value)}}, nil)
		if trial.Problems.HasErrors() {
			return trial.Problems[0]
		}
	}
	rules := rulesOf(d.now.get("rules"))
	if rules.index(id) < 0 {
		rules = append(rules, rule{Key: id})
	}
	changed := &rules[rules.index(id)]
	changed.Value = unlessEmpty(changed.Value.With(option, value))
	return d.commit(d.now.withRules(rules))
}
