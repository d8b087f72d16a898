package editor

import (
	"fmt"
	"strconv"
	"strings"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

func fieldOf(key string) (Field, error) { return fieldIn(fields, key) }

func fieldIn(form []Field, key string) (Field, error) {
	var known []string
	for _, field := range form {
		known = append(known, field.Key)
		if field.Key == key {
			return field, nil
		}
	}
	return Field{}, diag.New("", 0, i18n.M("unknown key %s", diag.Quote(key)), diag.Suggest(key, known))
}

// IsSet reports whether the file has a key.
func (d *Document) IsSet(key string) bool { return d.now.isSet(key) }

// Get gives a key's value as Set takes it, or its default.
func (d *Document) Get(key string) string {
	field, _ := fieldOf(key)
	switch field.Kind {
	case Size:
		return sizeOf(d.Grid()).Text
	case Translated:
		return d.Translation(key, i18n.English)
	}
	return field.show(d.now.get(key))
}

func (f Field) show(value *yamlfile.Node) string {
	switch {
	case value == nil:
		return f.Default
	case f.Kind == Numbers && value.Kind == yamlfile.List:
		return strings.Trim(value.Inline(), "[]")
	case value.Kind == yamlfile.List || value.Kind == yamlfile.Map:
		return value.Inline()
	case value.Is(f.Word), value.Is(f.Choices...):
		return yamlfile.Word(value.Text)
	}
	if on, ok := new(yamlfile.Doc).Bool(value); ok && f.Kind == Switch {
		return strconv.FormatBool(on)
	}
	return strings.TrimSpace(value.Text)
}

// Set gives a key the value that a user typed, as one step; "" clears it. A value that the
// key does not take is refused with the loader's own message.
func (d *Document) Set(key, typed string) error {
	field, err := fieldOf(key)
	typed = strings.TrimSpace(typed)
	switch {
	case err != nil:
		return err
	case typed == "":
		return d.unset(key)
	case typed == d.Get(key) && d.IsSet(key):
		return d.Locked()
	case field.Kind == Translated:
		return d.SetTranslation(key, i18n.English, typed)
	case key == "layout":
		return d.set(key, yamlfile.NewBlock(strings.Split(typed, "\n")))
	}
	if width, height, ok := yamlfile.ParseSize(typed); ok && field.Kind == Size {
		return d.Resize(width, height)
	}
	value, err := field.parse(typed)
	if err != nil {
		return err
	}
	return d.set(key, value)
}

func (f Field) parse(typed string) (*yamlfile.Node, error) {
	switch {
	case f.Kind == Text:
		return yamlfile.NewText(typed), nil
	case f.Kind == Numbers:
		list := yamlfile.NewList()
		for item := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune("[], ，、\u3000", r) }) {
			list.Items = append(list.Items, yamlfile.NewValue(item))
		}
		return list, nil
	case f.Kind == Goal && strings.Contains(typed, ":") && !strings.HasPrefix(typed, "{"):
		typed = "{" + typed + "}"
	case f.Kind == Table && !strings.HasPrefix(typed, "[") && !strings.HasPrefix(typed, "{"):
		typed = "[" + typed + "]"
	case !strings.HasPrefix(typed, "[") && !strings.HasPrefix(typed, "{"):
		return yamlfile.NewValue(typed), nil
	}
	doc := yamlfile.Parse("", yamlfile.NewValue(f.Key).Inline()+": "+strings.ReplaceAll(typed, "\n", " "))
	if len(doc.Problems) > 0 {
		return nil, doc.Problems[0]
	}
	return doc.Root.Get(f.Key), nil
}

func (d *Document) set(key string, value *yamlfile.Node) error {
	if _, err := fieldOf(key); err != nil {
		return err
	}
	if key == "pairs" && value != nil && !d.IsSet(key) {
		return d.commit(d.now.withFirstList(value))
	}
	return d.commit(d.now.with(key, value))
}

// withFirstList fits the board to a word list. The size and the count of pictures were chosen for
// pictures, and would deal only a few of the pairs, each many times. A shape that was drawn stays.
func (v *version) withFirstList(pairs *yamlfile.Node) (*version, error) {
	root := v.sketch.Root.With("pictures", nil).With("spread", nil).With("size", nil).With("pairs", pairs)
	next, err := v.withRoot(root)
	if err != nil {
		return nil, err
	}
	return next.with("pairs", pairs) // which refuses a list that does not load
}

// unset removes a key, as one step. Without its layout, a board keeps its size.
func (d *Document) unset(key string) error {
	if key == "layout" && d.IsSet(key) {
		return d.commit(d.now.withRoot(d.now.sketch.Root.With(key, nil).With("size", sizeOf(d.Grid()))))
	}
	return d.set(key, nil)
}

// Int gives a Number. It is not ok where the key has its Word, a mistake, or no value at all.
func (d *Document) Int(key string) (value int, ok bool) { return yamlfile.ParseInt(d.Get(key)) }

// Bool gives a Switch.
func (d *Document) Bool(key string) bool { return d.Get(key) == "true" }

// Ints gives a list of Numbers. For stars that are not set, it gives those worked out.
func (d *Document) Ints(key string) []int {
	value := d.now.get(key)
	if value == nil && key == "stars" {
		scores := d.now.sketch.Level.StarScores()
		return scores[:]
	}
	var numbers []int
	for _, item := range itemsOf(value) {
		if n, ok := yamlfile.ParseInt(item.Text); ok {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

func itemsOf(list *yamlfile.Node) []*yamlfile.Node {
	if list == nil {
		return nil
	}
	return list.Items
}

// Translation gives the text of name or intro that a language's players see, or "".
func (d *Document) Translation(key string, language i18n.Language) string {
	if !d.IsSet(key) {
		return ""
	}
	return i18n.Variants(new(yamlfile.Doc).Translations(d.now.get(key))).In(language)
}

// SetTranslation sets name or intro, and "" clears it. One text for all languages stays one;
// where the file has a text for each, only this language's changes.
func (d *Document) SetTranslation(key string, language i18n.Language, text string) error {
	var value *yamlfile.Node
	text = strings.TrimSpace(text)
	if text != "" {
		value = yamlfile.NewText(text)
	}
	old := d.now.get(key)
	if old != nil && old.Kind == yamlfile.Map {
		value = unlessEmpty(old.With(string(language), value))
	} else if text != "" && text == d.Translation(key, language) {
		return d.Locked()
	}
	return d.set(key, value)
}

// SetTranslations sets name or intro in both languages. Equal texts, or one alone, serve both.
func (d *Document) SetTranslations(key, english, chinese string) error {
	english, chinese = strings.TrimSpace(english), strings.TrimSpace(chinese)
	switch {
	case english == "" && chinese == "":
		return d.unset(key)
	case english == "" || chinese == "":
		return d.set(key, yamlfile.NewText(english+chinese))
	case english == chinese:
		return d.set(key, yamlfile.NewText(english))
	}
	return d.set(key, d.now.get(key).With(string(i18n.English), yamlfile.NewText(english)).With(string(i18n.Chinese), yamlfile.NewText(chinese)))
}

// Time gives the time limit, or 0 for a stopwatch.
func (d *Document) Time() engine.Millis { return d.now.sketch.Level.Recipe.Rules.TimeLimit }

// SetTime sets the time limit, in whole seconds; 0 is a stopwatch.
func (d *Document) SetTime(limit engine.Millis) error {
	if limit == 0 {
		return d.unset("time")
	}
	return d.Set("time", fmt.Sprintf("%d:%02d", limit/60_000, limit/1000%60))
}

// Gravity gives the gravity, whose Pull is the arrow for each cell.
func (d *Document) Gravity() engine.Gravity { return d.now.sketch.Level.Recipe.Rules.Gravity }

// Goal gives what wins.
func (d *Document) Goal() engine.Goal { return d.now.sketch.Level.Recipe.Rules.Goal }

// SetGoal sets a score, or else a number of pairs, or else a time, or else clears the key.
func (d *Document) SetGoal(goal engine.Goal) error {
	switch {
	case goal.Score != 0:
		return d.Set("goal", fmt.Sprintf("{score: %d}", goal.Score))
	case goal.Pairs != 0:
		return d.Set("goal", fmt.Sprintf("{pairs: %d}", goal.Pairs))
	case goal.Time != 0:
		return d.Set("goal", fmt.Sprintf("{time: %d}", goal.Time/1000))
	}
	return d.unset("goal")
}
