package scripting

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
	"lianliankan/scripting/internal/sandbox"
)

// OptionKind is the form of an option's value, which its default sets.
type OptionKind int

// The kinds of option.
const (
	NumberOption OptionKind = iota
	SwitchOption
	TextOption
	TableOption
)

// Option is a setting that a level may give a plugin.
type Option struct {
	Name    string
	Kind    OptionKind
	Default *yamlfile.Node
	// Min, Max and Whole bound each number in the value. Without limits, the first two are infinite.
	Min, Max float64
	Whole    bool
	// Choices, if any, are the words that each text in the value must be one of.
	Choices []string
}

func kindOf(n *yamlfile.Node) OptionKind {
	if n.Kind != yamlfile.Scalar {
		return TableOption
	}
	switch scalarToLua(n).(type) {
	case lua.LNumber:
		return NumberOption
	case lua.LBool:
		return SwitchOption
	}
	return TextOption
}

func (p *Plugin) optionNames() []string {
	names := make([]string, len(p.Options))
	for i, option := range p.Options {
		names[i] = option.Name
	}
	return names
}

func (d *declarer) readOptions() {
	p := d.plugin
	if defaults := d.node("options"); defaults != nil {
		if defaults.Kind == yamlfile.Scalar || len(defaults.Items) > 0 {
			d.Expected(defaults, i18n.Raw("options = { total = 10 }"))
		}
		for _, entry := range defaults.Entries {
			p.Options = append(p.Options, Option{Name: entry.Key, Kind: kindOf(entry.Value), Default: entry.Value, Min: math.Inf(-1), Max: math.Inf(1)})
		}
	}
	limits := d.node("limits")
	if limits == nil || limits.Kind == yamlfile.List && len(limits.Items) == 0 {
		return
	}
	fields := d.Fields(limits, p.optionNames()...)
	for i := range p.Options {
		if option := &p.Options[i]; fields[option.Name] != nil {
			d.readLimit(option, fields[option.Name])
			option.read(d.Doc, option.Default, option.Default)
		}
	}
}

func (d *declarer) readLimit(option *Option, limit *yamlfile.Node) {
	if limit.Kind == yamlfile.List {
		for _, item := range limit.Items {
			word, _ := d.Text(item)
			option.Choices = append(option.Choices, word)
		}
		return
	}
	fields := d.Fields(limit, "min", "max", "whole")
	unbounded := Option{Min: math.Inf(-1), Max: math.Inf(1)}
	if low := fields["min"]; low != nil {
		option.Min = unbounded.number(d.Doc, low)
	}
	if high := fields["max"]; high != nil {
		option.Max = unbounded.number(d.Doc, high)
	}
	if isWhole := fields["whole"]; isWhole != nil {
		option.Whole, _ = d.Bool(isWhole)
	}
}

// read checks a value against the part of the default that it replaces.
func (o *Option) read(doc *yamlfile.Doc, n, model *yamlfile.Node) lua.LValue {
	if model.Kind == yamlfile.List && len(model.Items) == 0 {
		model = o.emptyListModel()
	}
	switch kind := kindOf(model); {
	case kind == NumberOption:
		return lua.LNumber(o.number(doc, n))
	case kind == SwitchOption:
		value, _ := doc.Bool(n)
		return lua.LBool(value)
	case kind == TextOption && o.Choices != nil:
		words := make([]string, len(o.Choices))
		for i, choice := range o.Choices {
			words[i] = yamlfile.Word(choice)
		}
		index, _ := doc.Choice(n, words...)
		return lua.LString(o.Choices[index])
	case kind == TextOption:
		text, _ := doc.Text(n)
		return lua.LString(text)
	case n.Kind == yamlfile.List && len(model.Items) > 0:
		list := sandbox.NewTable(nil)
		for i, item := range n.Items {
			list.RawSet(lua.LNumber(i+1), o.read(doc, item, model.Items[min(i, len(model.Items)-1)]))
		}
		return list
	case len(model.Items) > 0, model.Kind == yamlfile.List && n.Kind != yamlfile.List && n.Kind != yamlfile.Map:
		doc.Expected(n, i18n.M("a list, such as [1, 2]"))
	case model.Kind == yamlfile.Map && n.Kind != yamlfile.Map:
		doc.Expected(n, i18n.M("keys and values, such as {%s: …}", model.Entries[0].Key))
	}
	return toLua(n)
}

// emptyListModel stands for a default list with no item to be like. Its limits may say what belongs in it.
func (o *Option) emptyListModel() *yamlfile.Node {
	list := &yamlfile.Node{Kind: yamlfile.List}
	if isNumbers := o.Whole || !math.IsInf(o.Min, 0) || !math.IsInf(o.Max, 0); isNumbers || o.Choices != nil {
		list.Items = []*yamlfile.Node{{Kind: yamlfile.Scalar, Text: "0", Quoted: !isNumbers}}
	}
	return list
}

func (o *Option) number(doc *yamlfile.Doc, n *yamlfile.Node) float64 {
	number, isNumber := parseNumber(n.Text)
	if isNumber && number >= o.Min && number <= o.Max && (!o.Whole || number == math.Trunc(number)) {
		return number
	}
	wanted := i18n.M("a number")
	if o.Whole {
		wanted = i18n.M("a whole number")
	}
	low, high := sandbox.Text(lua.LNumber(o.Min)), sandbox.Text(lua.LNumber(o.Max))
	switch hasLow, hasHigh := !math.IsInf(o.Min, 0), !math.IsInf(o.Max, 0); {
	case hasLow && hasHigh:
		wanted = i18n.M("%s from %s to %s", wanted, low, high)
	case hasLow:
		wanted = i18n.M("%s of at least %s", wanted, low)
	case hasHigh:
		wanted = i18n.M("%s of at most %s", wanted, high)
	}
	doc.Expected(n, wanted)
	return 0
}

// readOptions gives the read-only table of a plugin's options, with a level's values, if
// any, in place of the defaults.
func (p *Plugin) readOptions(doc *yamlfile.Doc, given *yamlfile.Node) *lua.LTable {
	names := p.optionNames()
	values := map[string]*yamlfile.Node{}
	switch {
	case given == nil || given.Kind == yamlfile.Empty || given.Kind == yamlfile.List && len(given.Items) == 0:
	case given.Kind != yamlfile.Map && len(names) == 0:
		doc.Error(given, i18n.M("plugin %s has no options", diag.Quote(p.ID)), i18n.M("write its name alone"))
	case given.Kind != yamlfile.Map:
		doc.Expected(given, i18n.M("keys and values, such as {%s: …}", names[0]))
	default:
		for _, entry := range given.Entries {
			index := slices.IndexFunc(names, func(name string) bool { return yamlfile.Word(name) == yamlfile.Word(entry.Key) })
			if index < 0 {
				doc.Error(given.OnLine(entry.Line), i18n.M("plugin %s has no option %s", diag.Quote(p.ID), diag.Quote(entry.Key)), diag.Suggest(entry.Key, names))
				continue
			}
			values[names[index]] = entry.Value
		}
	}
	table := sandbox.NewTable(nil)
	for _, option := range p.Options {
		if value := values[option.Name]; value != nil {
			table.RawSetString(option.Name, option.read(doc, value, option.Default))
		} else {
			table.RawSetString(option.Name, toLua(option.Default))
		}
	}
	table.Metatable = metatable(func(l *lua.LState) int {
		key := sandbox.Text(l.Get(2))
		fix := i18n.M("give it a default in `options`")
		if _, isSlip := diag.Closest(key, names); isSlip {
			fix = diag.Suggest(key, names)
		}
		sandbox.Raise(l, i18n.M("there is no option named %s", diag.Quote(key)), fix)
		return 0
	}, nil)
	return sandbox.Freeze(table)
}
