package levels

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/i18n"
	"lianliankan/internal/keyform"
	"lianliankan/internal/wordlist"
)

// Limits on the numbers in a level.
const (
	mostReserve = 2000
	mostPairs   = 5000
	mostScore   = 250_000
	mostAids    = 9999
	mostSeed    = 999_999_999
)

// key is one key of the format. The loader, the `level` hook, the editor's form, the JSON
// Schema and the fingerprint all work from the table of them.
type key struct {
	name                     string
	label, help, placeholder i18n.Message
	value
	// unset is the default, as it would be typed. With none, the level keeps its zero value.
	unset string
	// serves names a key that this one only adjusts. This one is read first, and a form shows it with that.
	serves string
	hook   hookView
	effect effect
}

// hookView is how a `level` hook sees a key.
type hookView int

const (
	// normalised is in one form however it was typed, or its default. A key with no default is asTyped.
	normalised hookView = iota
	// asTyped is nil while the key is not set.
	asTyped
	hidden
)

// effect is how a key bears on the fingerprint.
type effect int

const (
	// changesPlay is hashed unless the key has its default, so a new key leaves old levels' stars alone.
	changesPlay effect = iota
	// alwaysHashed is for what Fingerprint writes for every level: the board, the script and the first keys.
	alwaysHashed
	// notHashed is for looks, and for what bears on play only through another key.
	notHashed
)

// keys are in the order of the editor's form, and readingOrder in the loader's: there, each
// may rely on those before it.
var keys, readingOrder []key

// Readers consult the list that holds them, which a plain initializer does not allow.
func init() {
	keys = allKeys()
	readingOrder = slices.Concat(
		slices.DeleteFunc(slices.Clone(keys), func(k key) bool { return k.serves == "" }),
		slices.DeleteFunc(slices.Clone(keys), func(k key) bool { return k.serves != "" }))
}

func allKeys() []key {
	aid := func(count func(*Level) *int) value {
		return numberOr(0, mostAids, "unlimited", session.Unlimited, count)
	}
	return []key{
		{
			name: "format", label: i18n.M("Format"), help: i18n.M("The version of this file's format."),
			value: readEarlier(keyform.Between(1, newestFormat)), unset: "1", hook: hidden, effect: notHashed,
		},
		{
			name: "name", label: i18n.M("Name"), help: i18n.M("Shown in the menu. The file's name if empty."),
			value: translated(func(l *Level) *i18n.Message { return &l.Name }), effect: notHashed,
		},
		{
			name: "intro", label: i18n.M("Introduction"), help: i18n.M("Shown as the level starts."),
			value: translated(func(l *Level) *i18n.Message { return &l.Intro }), effect: notHashed,
		},
		{
			name: "turned_intro", label: i18n.M("Introduction when turned"), serves: "intro",
			help:  i18n.M("Shown instead when the board is turned to fit a phone, and its top is on the right."),
			value: translated(func(l *Level) *i18n.Message { return &l.TurnedIntro }), effect: notHashed,
		},
		{
			name: "theme", label: i18n.M("Theme"), help: i18n.M("A theme's name, or a path beside the level. The player's choice if empty."),
			value: plainText(func(l *Level) *string { return &l.Theme }), placeholder: i18n.M("The player's choice"), effect: notHashed,
		},
		{
			name: "size", label: i18n.M("Size"), help: i18n.M("Columns by rows."),
			value: custom(keyform.Size, keyform.AnySize.Like(`"16x10"`), (*reader).readSize), effect: alwaysHashed,
		},
		{
			name: "legend", label: i18n.M("Legend"), help: i18n.M("What each letter in the layout stands for."),
			value: custom(keyform.Other, legendSchema(), (*reader).readLegend), effect: alwaysHashed,
		},
		{
			name: "layout", label: i18n.M("Layout"),
			help:  i18n.M("Rows of cells: ? a dealt tile, a number for a fixed picture, a letter of the legend, # a wall, _ an empty cell, . a gap."),
			value: custom(keyform.Other, layoutSchema, (*reader).readLayout), effect: alwaysHashed,
		},
		{
			name: "pictures", label: i18n.M("Pictures"), help: i18n.M("How many different pictures are dealt."),
			value: number(1, int(engine.MaxPicture), func(l *Level) *int { return &l.Recipe.Rules.Pictures }), effect: alwaysHashed,
		},
		{
			name: "spread", label: i18n.M("Unequal counts"), help: i18n.M("Lets some pictures have more pairs than others."),
			value: onOff(func(l *Level) *bool { return &l.spread }), unset: "false", effect: notHashed,
		},
		{
			name: "time", label: i18n.M("Time"), help: i18n.M("A limit such as 5:00, or none for a stopwatch."),
			value: timeLimit(), unset: "none", effect: alwaysHashed,
		},
		{
			name: "turns", label: i18n.M("Turns"), help: i18n.M("The most corners in a line. With free, no line is needed."),
			value: numberOr(0, engine.MaxTurns, "free", engine.Free, func(l *Level) *int { return &l.Recipe.Rules.Links.Turns }),
			unset: "2", effect: alwaysHashed,
		},
		{
			name: "outside", label: i18n.M("Lines outside"), help: i18n.M("Lets lines run around the board's edge."),
			value: onOff(func(l *Level) *bool { return &l.Recipe.Rules.Links.Outside }), unset: "true", effect: alwaysHashed,
		},
		{
			name: "gravity", label: i18n.M("Gravity"), help: i18n.M("The way tiles slide after each match."),
			value: choice(engine.GravityNames(), func(l *Level) *engine.Gravity { return &l.Recipe.Rules.Gravity }),
			unset: "none", effect: alwaysHashed,
		},
		{
			name: "refill", label: i18n.M("Refills"), help: i18n.M("Pairs kept in reserve, which enter as others go."),
			value: refills(), unset: "0", effect: alwaysHashed,
		},
		{
			name: "goal", label: i18n.M("Goal"), help: i18n.M("Clear the board, reach a score, match so many pairs, or last so long."),
			value: goalValue(), unset: "clear", hook: asTyped,
		},
		{
			name: "stuck", label: i18n.M("With no move left"), help: i18n.M("Shuffle the tiles, or end the game."),
			value: eitherWord("shuffle", "lose", func(l *Level) *bool { return &l.Recipe.Rules.StuckLoses }),
			unset: "shuffle", hook: asTyped, effect: alwaysHashed,
		},
		{
			name: "hints", label: i18n.M("Hints"), help: i18n.M("How many the player may use."),
			value: aid(func(l *Level) *int { return &l.Aids.Hints }), unset: "3", effect: alwaysHashed,
		},
		{
			name: "shuffles", label: i18n.M("Shuffles"), help: i18n.M("How many the player may use."),
			value: aid(func(l *Level) *int { return &l.Aids.Shuffles }), unset: "3", effect: alwaysHashed,
		},
		{
			name: "undos", label: i18n.M("Undos"), help: i18n.M("How many the player may use."),
			value: aid(func(l *Level) *int { return &l.Aids.Undos }), unset: "unlimited", effect: alwaysHashed,
		},
		{
			name: "stars", label: i18n.M("Stars"), help: i18n.M("The scores for one, two and three stars. Worked out if empty."),
			value: custom(keyform.Numbers, starsSchema, (*reader).readStars), effect: notHashed,
		},
		{
			name: "seed", label: i18n.M("Seed"), help: i18n.M("One deal for everyone, or daily for one a day. Any deal if empty."),
			value:       numberOr(1, mostSeed, "daily", dailySeed, func(l *Level) *int { return &l.seed }),
			placeholder: i18n.M("any"), effect: alwaysHashed,
		},
		{
			name: "high_scores", label: i18n.M("Play for a high score"), help: i18n.M("A lost game's score counts too, and the ten best are listed."),
			value: onOff(func(l *Level) *bool { return &l.highScores }), unset: "false", hook: asTyped,
		},
		{
			name: "guide", label: i18n.M("Guide the player"), help: i18n.M("Shows each next move, to teach the game."),
			value: onOff(func(l *Level) *bool { return &l.Guided }), unset: "false", hook: asTyped, effect: notHashed,
		},
		{
			name: "pairs", label: i18n.M("Word list"), help: i18n.M("A CSV file beside the level, or pairs such as [[cat, 猫], [dog, 狗]]."),
			value:       custom(keyform.Words, pairsSchema, (*reader).readPairs),
			placeholder: i18n.M("A CSV file, or a list of pairs"), effect: alwaysHashed,
		},
		{
			name: "header", label: i18n.M("Header row"), help: i18n.M("Skips the first row of the word list's file."),
			value: custom(keyform.Switch, keyform.AnySwitch, (*reader).readHeader), serves: "pairs", effect: notHashed,
		},
		{
			name: "columns", label: i18n.M("Word columns"), help: i18n.M("The two columns of the word list's file to use."),
			value:  custom(keyform.Numbers, keyform.ListOf(keyform.Between(1, wordlist.MostColumns), 2, 2), (*reader).readColumns),
			serves: "pairs", effect: notHashed,
		},
		{
			name: "sheet", label: i18n.M("Sheet"), help: i18n.M("The sheet of the word list's workbook, by name or number. The first with a list if empty."),
			value: custom(keyform.Text, textOrNumber, (*reader).readSheet), serves: "pairs", effect: notHashed,
		},
		{
			name: "voice", label: i18n.M("Voice"), help: i18n.M("The language in which the words are spoken, such as fr or en-GB, or none."),
			value: custom(keyform.Words, voiceSchema, (*reader).readVoice), serves: "pairs", effect: notHashed,
		},
		{
			name: "rules", label: i18n.M("Plugins"), help: i18n.M("Plugins, each a name or a name with options."),
			value: readEarlier(rulesSchema), hook: hidden, effect: alwaysHashed,
		},
		{
			name: "script", label: i18n.M("Script"), help: i18n.M("A Lua file beside the level, run as the last plugin."),
			value: readEarlier(keyform.AnyText), hook: hidden, effect: alwaysHashed,
		},
	}
}

// Keys lists the keys of the format.
func Keys() []string { return namesOf(keys) }

func namesOf(table []key) []string {
	names := make([]string, len(table))
	for i, key := range table {
		names[i] = key.name
	}
	return names
}

// KeyForms describes the keys, for a form or a schema.
func KeyForms() []keyform.Key {
	forms := make([]keyform.Key, len(keys))
	for i, k := range keys {
		forms[i] = keyform.Key{Name: k.name, Label: k.label, Help: k.help, Placeholder: k.placeholder, Default: k.unset, Serves: k.serves, Value: k.Value}
	}
	return forms
}

// Range gives the lowest and highest number that a key takes, or zeros if it takes none.
// For goal, it is that of the score.
func Range(key string) (low, high int) {
	for _, k := range keys {
		if k.name == key {
			return k.Min, k.Max
		}
	}
	return 0, 0
}
