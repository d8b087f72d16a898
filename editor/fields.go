package editor

import (
	"slices"

	"lianliankan/engine"
	"lianliankan/internal/base/i18n"
	"lianliankan/levels"
)

// Kind says which control suits a field. Get and Set serve every kind.
type Kind int

// The kinds of field, with their typed accessors.
const (
	Text       Kind = iota // one line of text
	Translated             // text in each language: Translation, SetTranslation
	Number                 // from Min to Max, or else Word: Int
	Switch                 // Bool
	Choice                 // one of Choices
	Duration               // Time, SetTime
	Goal                   // Goal, SetGoal
	Numbers                // a short list: Ints
	Size                   // Grid().Size, Resize
	Words                  // a CSV file's name, or a list
	Decimal                // a plugin's number, which may have a fraction
	Table                  // a plugin's list or map, typed as YAML
	Other                  // YAML that the canvas, the plugin calls and Script look after
)

// Field describes a level's key, or a plugin's option, for a form.
type Field struct {
	Key         string
	Label, Help i18n.Message
	Kind        Kind
	// Default is what Get gives while the key is not set.
	Default string
	// Min and Max bound a Number or a Decimal. Word, if not "", may stand in its place.
	Min, Max int
	Word     string
	Choices  []string
	// ChoiceLabels are what a plugin calls its Choices.
	ChoiceLabels map[string]i18n.Message
}

// Fields lists every key of a level, in the order for a form.
func Fields() []Field { return slices.Clone(fields) }

var fields = withRanges([]Field{
	{Key: "name", Kind: Translated, Label: i18n.M("Name"), Help: i18n.M("Shown in the menu. The file's name if empty.")},
	{Key: "intro", Kind: Translated, Label: i18n.M("Introduction"), Help: i18n.M("Shown as the level starts.")},
	{Key: "theme", Kind: Text, Label: i18n.M("Theme"), Help: i18n.M("A theme's name, or a path beside the level. The player's choice if empty.")},
	{Key: "size", Kind: Size, Label: i18n.M("Size"), Help: i18n.M("Columns by rows.")},
	{Key: "pictures", Kind: Number, Label: i18n.M("Pictures"), Help: i18n.M("How many different pictures are dealt.")},
	{Key: "spread", Kind: Switch, Default: "false", Label: i18n.M("Unequal counts"), Help: i18n.M("Lets some pictures have more pairs than others.")},
	{Key: "time", Kind: Duration, Default: "none", Word: "none", Label: i18n.M("Time"), Help: i18n.M("A limit such as 5:00, or none for a stopwatch.")},
	{Key: "turns", Kind: Number, Default: "2", Word: "free", Label: i18n.M("Turns"), Help: i18n.M("The most corners in a line. With free, no line is needed.")},
	{Key: "outside", Kind: Switch, Default: "true", Label: i18n.M("Lines outside"), Help: i18n.M("Lets lines run around the board's edge.")},
	{Key: "gravity", Kind: Choice, Default: "none", Choices: engine.GravityNames(), Label: i18n.M("Gravity"), Help: i18n.M("The way tiles slide after each match.")},
	{Key: "refill", Kind: Number, Default: "0", Word: "endless", Label: i18n.M("Refills"), Help: i18n.M("Pairs kept in reserve, which enter as others go.")},
	{Key: "goal", Kind: Goal, Default: "clear", Label: i18n.M("Goal"), Help: i18n.M("Clear the board, reach a score, or match so many pairs.")},
	{Key: "stuck", Kind: Choice, Default: "shuffle", Choices: []string{"shuffle", "lose"}, Label: i18n.M("With no move left"), Help: i18n.M("Shuffle the tiles, or end the game.")},
	{Key: "hints", Kind: Number, Default: "3", Word: "unlimited", Label: i18n.M("Hints"), Help: i18n.M("How many the player may use.")},
	{Key: "shuffles", Kind: Number, Default: "3", Word: "unlimited", Label: i18n.M("Shuffles"), Help: i18n.M("How many the player may use.")},
	{Key: "undos", Kind: Number, Default: "unlimited", Word: "unlimited", Label: i18n.M("Undos"), Help: i18n.M("How many the player may use.")},
	{Key: "stars", Kind: Numbers, Label: i18n.M("Stars"), Help: i18n.M("The scores for one, two and three stars. Worked out if empty.")},
	{Key: "seed", Kind: Number, Word: "daily", Label: i18n.M("Seed"), Help: i18n.M("One deal for everyone, or daily for one a day. Any deal if empty.")},
	{Key: "guide", Kind: Switch, Default: "false", Label: i18n.M("Guide the player"), Help: i18n.M("Shows each next move, to teach the game.")},
	{Key: "pairs", Kind: Words, Label: i18n.M("Word list"), Help: i18n.M("A CSV file beside the level, or pairs such as [[cat, 猫], [dog, 狗]].")},
	{Key: "header", Kind: Switch, Label: i18n.M("Header row"), Help: i18n.M("Skips the first row of the word list's file.")},
	{Key: "columns", Kind: Numbers, Label: i18n.M("Word columns"), Help: i18n.M("The two columns of the word list's file to use.")},
	{Key: "layout", Kind: Other, Label: i18n.M("Layout")},
	{Key: "legend", Kind: Other, Label: i18n.M("Legend")},
	{Key: "rules", Kind: Other, Label: i18n.M("Plugins")},
	{Key: "script", Kind: Other, Label: i18n.M("Script")},
	{Key: "format", Kind: Other, Default: "1", Label: i18n.M("Format")},
})

func withRanges(fields []Field) []Field {
	for i := range fields {
		fields[i].Min, fields[i].Max = levels.Range(fields[i].Key)
	}
	return fields
}
