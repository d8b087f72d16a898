package listdoc

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/levels"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func spell(d *Document) string {
	var rows []string
	for _, row := range d.Rows {
		rows = append(rows, strings.TrimSuffix(row.Words[0]+"="+row.Words[1], "="))
	}
	return strings.Join(rows, " ")
}

func reopen(t *testing.T, path files.Path, folder string) *Document {
	t.Helper()
	level, problems := levels.Load(path, nil)
	if level == nil {
		t.Fatal(problems)
	}
	d, err := Open(level, folder, i18n.English)
	must(t, err)
	return d
}

func TestAPasteCanBeReadAgainUntilARowIsEdited(t *testing.T) {
	d := New(t.TempDir(), i18n.English)
	d.SetWord(0, 0, " ox ")
	must(t, d.Paste(1, "Unit 1\n猫,māo,cat\n鱼\n狗,gǒu,dog\n马,mǎ,horse"))
	doubts := d.Doubts()
	if got := spell(d); got != "ox Unit 1 猫=cat 鱼 狗=dog 马=horse" || len(doubts) != 2 || doubts[0].IsZero() || doubts[3].IsZero() {
		t.Fatal(got, doubts)
	}
	must(t, d.Reread(wordlist.Options{Columns: [2]int{1, 2}}))
	d.SetWord(3, 1, "yú")
	if got := spell(d); got != "ox Unit 1 猫=māo 鱼=yú 狗=gǒu 马=mǎ" || d.Imported() != nil {
		t.Fatal(got)
	}
	d.Undo()
	d.Undo()
	if got := spell(d); got != "ox Unit 1 猫=cat 鱼 狗=dog 马=horse" || d.Imported() == nil {
		t.Fatal(got)
	}
	d.Redo()
	if d.Paste(0, " \n") == nil || d.Rows[2].Words[1] != "māo" {
		t.Error(spell(d))
	}
}

func TestWhatIsTypedIsSavedExactlyAndNothingIsOverwritten(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "list.yaml"), []byte("pictures: 4"), 0o644))
	d := New(folder, i18n.English)
	if d.Save("list", nil) == nil {
		t.Error("an empty list was saved")
	}
	d.SetName("yes: no")
	d.SetVoice("fr")
	d.Insert(0, Row{Words: [2]string{"010"}, IsSection: true})
	for i, words := range [][2]string{{"1.", "<b>"}, {"null", "a, b #c"}, {"half\"", ""}, {"n. 苹果", "=1+1"}} {
		d.SetWord(i+1, 0, words[0])
		d.SetWord(i+1, 1, words[1])
	}
	for range 2 {
		must(t, d.Save("list", nil))
		again := reopen(t, d.Path(), folder)
		if d.Dirty() || d.Path().Base() != "list-2.yaml" || !again.equal(d.Content) {
			t.Fatalf("%s: %+v", d.Path(), again.Content)
		}
		d = again
	}
	must(t, os.WriteFile(d.Path().String(), []byte("time: 60 # mine\n"+d.file.text), 0o644))
	d.Remove(1)
	if err := d.Save("list", nil); !errors.Is(err, ErrConflict) {
		t.Fatal(err)
	}
	d.KeepMine()
	must(t, d.Save("list", nil))
	if text, _ := d.Path().ReadText(); !strings.HasPrefix(text, "time: 60 # mine\n") || strings.Count(text, "unfinished") != 1 || strings.Contains(text, "<b>") {
		t.Error(text)
	}
}

func TestABundledListIsSavedAsACopyWithItsOtherKeys(t *testing.T) {
	folder := t.TempDir()
	d := reopen(t, files.Top(levels.Bundled, "").Join("words/food.yaml"), folder)
	d.SetName("Lunch")
	must(t, d.Save("lunch", nil))
	level, _ := levels.Load(d.Path(), nil)
	if level.Name.String() != "Lunch" || level.Name.In(i18n.Chinese) != "食物" || level.Recipe.Rules.Gravity == 0 || len(level.Lesson.Pairs) != 28 {
		t.Error(level.Source.Files)
	}
}

func TestAnImportBringsItsPicturesAndSounds(t *testing.T) {
	from, folder := t.TempDir(), t.TempDir()
	var photo bytes.Buffer
	must(t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 900, 600))))
	for name, data := range map[string][]byte{"pets.csv": []byte("cat,cat.png\ndog,dog.png"), "cat.png": photo.Bytes(), "cat.wav": []byte("new")} {
		must(t, os.WriteFile(filepath.Join(from, name), data, 0o644))
	}
	must(t, os.WriteFile(filepath.Join(folder, "cat.wav"), []byte("old"), 0o644))
	d := New(folder, i18n.English)
	must(t, d.ImportFile(files.Disk(filepath.Join(from, "pets.csv"))))
	want := []Row{{Words: [2]string{"cat", "cat.jpg"}, Sound: "cat-2.wav"}, {Words: [2]string{"dog", "dog.png"}}}
	if doubts := d.Doubts(); d.Name != "pets" || !slices.Equal(d.Rows, want) || len(doubts) != 1 || doubts[1].IsZero() {
		t.Fatal(d.Content, doubts)
	}
	must(t, os.Rename(filepath.Join(from, "cat.png"), filepath.Join(from, "dog.png")))
	must(t, d.AddMedia([]files.Path{files.Disk(filepath.Join(from, "dog.png"))}))
	if got := spell(d); got != "cat=cat.jpg dog=dog.jpg" || len(d.Doubts()) != 0 {
		t.Error(got)
	}
}

func TestAListTooLongForALevelGoesBesideIt(t *testing.T) {
	d := New(t.TempDir(), i18n.English)
	d.Rows = []Row{{Words: [2]string{"Unit 1"}, IsSection: true}}
	for i := range 8000 {
		d.Rows = append(d.Rows, Row{Words: [2]string{fmt.Sprint("-word", i), fmt.Sprint(strings.Repeat("义", 45), i)}})
	}
	must(t, d.Save("long", nil))
	if again := reopen(t, d.Path(), ""); !slices.Equal(again.Rows, d.Rows) || !d.Folder().Join("long.words.csv").IsFile() {
		t.Errorf("%d rows", len(again.Rows))
	}

	d = reopen(t, d.Path(), "")
	d.Remove(1)
	must(t, d.Save("long", nil))
	must(t, os.WriteFile(d.Folder().Join("long.words.csv").String(), []byte("from,a spreadsheet\n"), 0o644))
	d.Remove(1)
	if err := d.Save("long", nil); !errors.Is(err, ErrConflict) {
		t.Fatalf("saving over another program's change gave %v", err)
	}
	d.KeepMine()
	must(t, d.Save("long", nil))
}

func TestSectionsWithNoFinishedPairStayInTheirPlaces(t *testing.T) {
	d := New(t.TempDir(), i18n.English)
	section := func(name string) Row { return Row{Words: [2]string{name}, IsSection: true} }
	d.Rows = []Row{
		section("One"), {Words: [2]string{"cat", "猫"}},
		section("Two"), {Words: [2]string{"ox"}}, {Words: [2]string{"dog", "狗"}},
		section("Three"), {Words: [2]string{"hen"}},
		section("Four"),
	}
	must(t, d.Save("list", nil))
	if again := reopen(t, d.Path(), ""); !slices.Equal(again.Rows, d.Rows) {
		t.Errorf("%s came back as %s", spell(d), spell(again))
	}
}
