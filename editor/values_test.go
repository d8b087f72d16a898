package editor

import (
	"slices"
	"strconv"
	"testing"

	"lianliankan/engine"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

func TestFieldsAgreeWithTheLoader(t *testing.T) {
	const text = "size: 4x4\npictures: 2\n"
	plain, _ := open(t, text).Level()
	var keys []string
	for _, field := range Fields() {
		keys = append(keys, field.Key)
		d := open(t, text)
		if field.Default != "" {
			must(t, d.Set(field.Key, field.Default))
			if level, _ := d.Level(); level.Fingerprint() != plain.Fingerprint() || level.Guided || !d.IsSet(field.Key) {
				t.Errorf("%s is not the default of %s", field.Default, field.Key)
			}
		}
		allowed := append([]string{field.Word}, field.Choices...)
		if field.Kind == Number {
			allowed = append(allowed, strconv.Itoa(field.Min), strconv.Itoa(field.Max))
			wantError(t, d.Set(field.Key, strconv.Itoa(field.Min-1)), field.Key+" cannot be")
			wantError(t, d.Set(field.Key, strconv.Itoa(field.Max+1)), field.Key+" cannot be")
		}
		for _, value := range allowed {
			must(t, d.Set(field.Key, value))
			if value != "" && d.Get(field.Key) != value {
				t.Errorf("%s: set %s, got %s", field.Key, value, d.Get(field.Key))
			}
		}
	}
	if want := slices.Sorted(slices.Values(levels.Keys())); !slices.Equal(slices.Sorted(slices.Values(keys)), want) {
		t.Errorf("the fields are %v, and the keys %v", keys, want)
	}
}

func TestTypedAccessors(t *testing.T) {
	d := open(t, "name:\n  en: One # first\n  zh: 一\nGoal:\n  score: 9\nGravity: Apart X\noutside: 否\n")
	const pairs = `[["a, b", "yes"], [7×8, "56"]]`
	if d.Get("gravity") != "apart-x" || d.Gravity() != engine.ApartX || d.Bool("outside") || d.Goal().Score != 9 {
		t.Errorf("read %s, %v, %v", d.Get("gravity"), d.Bool("outside"), d.Goal())
	}
	for _, err := range []error{
		d.SetTranslation("name", i18n.English, "#1: %s"), d.SetGoal(engine.Goal{Pairs: 2}), d.unset("gravity"), d.Set("outside", "true"),
		d.SetTime(125_000), d.Set("stars", "[10, 20]"), d.Set("hints", "0"), d.Set("pairs", pairs), d.SetTranslations("intro", "Go", "开始"),
	} {
		must(t, err)
	}
	wantText(t, d, `name:
  en: "#1: %s" # first
  zh: 一
Goal:
  pairs: 2
outside: true
time: 2:05
stars: [10, 20]
hints: 0
pairs: [["a, b", "yes"], [7×8, "56"]]
intro: {en: Go, zh: 开始}
`)
	hints, isNumber := d.Int("hints")
	if hints != 0 || !isNumber || d.Time() != 125_000 || !slices.Equal(d.Ints("stars"), []int{10, 20}) ||
		d.Get("pairs") != pairs || d.Translation("name", i18n.Chinese) != "一" {
		t.Errorf("read back %v, %v, %v, %v", hints, d.Time(), d.Ints("stars"), d.Get("pairs"))
	}
}

func TestARefusedValueChangesNothing(t *testing.T) {
	for typed, want := range map[[2]string]string{
		{"gravity", "dwon"}: `did you mean "down"?`, {"time", "1\nturns: 0"}: "time cannot be", {"stars", "9，1"}: "do not rise",
		{"format", "2"}: "newer version", {"gravety", "up"}: `did you mean "gravity"?`, {"pairs", "[[a, b]"}: "not valid YAML",
		{"pairs", "no.csv"}: "no such file", {"size", "big"}: "size cannot be", {"hints", "1"}: "would also alter other parts",
	} {
		d := open(t, "hints: &n 2\nundos: *n\n")
		wantError(t, d.Set(typed[0], typed[1]), want)
		if d.CanUndo() || d.Dirty() {
			t.Errorf("%q left\n%s", typed, d.Text())
		}
	}
}

func special(t *testing.T, d *Document, mark string) Cell {
	t.Helper()
	i := slices.IndexFunc(d.Specials(), func(s Special) bool { return s.Mark == mark })
	if i < 0 {
		t.Fatalf("no special tile has the mark %s", mark)
	}
	return d.Specials()[i].Cell
}

func TestPaintingASpecialTileAddsItsLegendAndRule(t *testing.T) {
	for before, want := range map[string]string{
		"size: 2x1\n":                     "legend: {I: {ice: 2}}\nrules: [ice]\n" + withLayout("I?"),
		"rules: ice\n" + withLayout("??"): "rules: ice\n" + withLayout("I?"),
		"legend:\n  I: 3\nrules:\n- combo # c\n" + withLayout("?I"): "legend:\n  I: 3\n  z: {ice: 2}\nrules:\n- combo # c\n- ice\n" + withLayout("zI"),
	} {
		d := open(t, before)
		ice := special(t, d, "ice")
		unpainted := d.Look(ice)
		must(t, dab(d, ice, at(1, 1)))
		wantText(t, d, want)
		if d.Look(ice) != unpainted || unpainted != (Look{Picture: engine.Undealt, Letter: ice[0], Mark: "ice"}) {
			t.Errorf("it looked %+v, and looks %+v", unpainted, d.Look(ice))
		}
		d.Undo()
		wantText(t, d, before)
	}
}

func TestPluginsAndTheirOptions(t *testing.T) {
	d := open(t, "rules: [ice, lost]\n"+withLayout("I?"))
	var used []string
	for _, plugin := range d.Plugins() {
		if plugin.InUse {
			used = append(used, plugin.ID)
		}
		for _, option := range plugin.Options {
			if err := open(t, "").SetOption(plugin.ID, option.Key, option.Default); err != nil {
				t.Errorf("%s: %v", plugin.ID, err)
			}
		}
	}
	if !slices.Equal(used, []string{"ice", "lost"}) || d.Option("sum", "total") != "10" {
		t.Errorf("in use: %v; total: %s", used, d.Option("sum", "total"))
	}
	wantError(t, d.SetOption("sum", "total", "1"), `total cannot be "1"`)
	wantError(t, d.SetOption("sum", "totl", "5"), `did you mean "total"?`)
	wantError(t, d.UsePlugin("icy", true), `did you mean "ice"?`)
	must(t, d.SetOption("sum", "total", "12"))
	must(t, d.SetOption("rotate", "order", "up, left"))
	must(t, d.UsePlugin("lost", false))
	must(t, d.UsePlugin("ice", false))
	wantText(t, d, "rules: [{sum: {total: 12}}, {rotate: {order: [up, left]}}]\n"+withLayout("??"))
	if d.Option("sum", "total") != "12" {
		t.Errorf("total is %s", d.Option("sum", "total"))
	}
	must(t, d.SetOption("sum", "total", ""))
	wantText(t, d, "rules: [sum, {rotate: {order: [up, left]}}]\n"+withLayout("??"))
}
