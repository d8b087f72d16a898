package app

import (
	"path"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/ui/kit"
)

// clickWhenThere waits for a widget that a load brings, and clicks it.
func (d *driver) clickWhenThere(id string) {
	d.t.Helper()
	d.until(id, func() bool { _, found := d.widget(id); return found })
	d.wait(400 * time.Millisecond) // for a dialog to come to rest
	d.click(id)
}

func withPets(t *testing.T) *driver {
	data := t.TempDir()
	save(t, filepath.Join(data, "levels", "pets.yaml"), "name: Pets\npairs: animals.csv\n")
	save(t, filepath.Join(data, "levels", "animals.csv"), "cat,猫\ndog,狗\n")
	return newDriver(t, Options{Content: content.Options{Data: data}})
}

// exported gives the one file that has been exported, and closes the dialog that says where it is.
func (d *driver) exported() string {
	d.t.Helper()
	d.clickWhenThere("ok")
	made := files.Disk(d.system.Device.Folder).List()
	if len(made) != 1 {
		d.t.Fatalf("exported %v", made)
	}
	return made[0].String()
}

// addFile goes through the game's own picker.
func (d *driver) addFile(button, name string) {
	d.t.Helper()
	d.clickWhenThere(button)
	d.frames(2)
	d.write(name)
	d.press(kit.Enter)
}

func TestLookingAfterALevel(t *testing.T) {
	d := withPets(t)
	d.click("things")
	d.clickWhenThere("thing/pets.yaml")
	d.clickWhenThere("rename")
	d.frames(2)
	d.write("Zoo")
	d.press(kit.Enter)
	d.expect("Zoo")
	d.clickWhenThere("thing/pets.yaml")
	d.clickWhenThere("copy")
	d.expect("Zoo (copy)")

	d.clickWhenThere("thing/pets-2.yaml")
	d.clickWhenThere("delete")
	d.expect("Recently deleted")
	d.clickWhenThere("undo")
	d.clickWhenThere("thing/animals.csv")
	d.clickWhenThere("delete")
	d.expect("needs it")
	d.press(kit.Enter)

	d.clickWhenThere("thing/pets-2.yaml")
	d.clickWhenThere("export")
	friend := newDriver(t, Options{})
	friend.click("things")
	friend.addFile("add", d.exported())
	friend.expect("Added")
	friend.click("ok")
	friend.expect("Zoo (copy)")
}

func TestABackupCarriesProgressAndThingsToAnotherDevice(t *testing.T) {
	home := withPets(t)
	home.Settings.Music, home.Settings.WindowWidth = 0.25, 2000
	home.push(home.newPlay("mine/pets", nil))
	home.awaitGame()
	home.playAny(2)
	home.wait(3 * time.Second)
	home.pop()
	home.push(home.newPlay("classic/easy", nil))
	home.awaitGame()
	home.playAny(3)
	left := home.state().Board().Count()
	home.pop()
	home.frames(2)
	home.click("things")
	home.clickWhenThere("backup")
	backup := home.exported()

	away, _ := playing(t, "size: 2x1\npictures: 1\n")
	away.playAny(1)
	away.wait(3 * time.Second)
	away.pop()
	away.frames(2)
	away.click("things")
	for range 2 {
		away.addFile("restore", backup)
		away.expect("The backup is restored")
		away.click("ok")
		if cleared := away.store.Statistics().Cleared; cleared != 2 || len(away.store.Replays()) != 2 || len(away.store.Games()) != 1 {
			t.Fatalf("%d levels are cleared, with %d replays and %d games", cleared, len(away.store.Replays()), len(away.store.Games()))
		}
	}
	away.expect("Pets")
	if progress, _ := away.store.Backup(); !slices.ContainsFunc(content.Tree(progress).Names(), func(name string) bool { return path.Dir(name) == "words" }) {
		t.Errorf("the progress through the word list is not among %v", content.Tree(progress).Names())
	}
	if away.Settings.Music != 0.25 || away.Settings.WindowWidth == 2000 {
		t.Errorf("the settings are %+v", away.Settings)
	}
	away.press(kit.Escape)
	away.click("continue")
	away.awaitGame()
	if away.state().Board().Count() != left {
		t.Errorf("the game has %d tiles, and had %d", away.state().Board().Count(), left)
	}
}

func TestTheEditorFindsALevelByItsShownNames(t *testing.T) {
	data := t.TempDir()
	save(t, filepath.Join(data, "levels", "l17.yaml"), "name: {en: Old Moat, zh: 护城河}\nsize: 4x4\npictures: 4\n")
	for _, typed := range []string{"old moat", "护城"} {
		d := newDriver(t, Options{Edit: true, Content: content.Options{Data: data}})
		d.press("ctrl+o")
		d.write(typed)
		d.expect("Old Moat")
		d.press(kit.Enter)
		if d.doc().Path().Stem() != "l17" {
			t.Errorf("%s opens %s", typed, d.doc().Path())
		}
	}
}
