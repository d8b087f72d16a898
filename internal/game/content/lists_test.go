package content

import (
	"path/filepath"
	"slices"
	"testing"

	"lianliankan/internal/files"
)

func TestADroppedListBringsItsPicturesAndMakesNoTheme(t *testing.T) {
	from := folder(t, "pets.txt", "cat - cat.png\ndog - 狗", "cat.png", sheet(), "dog.wav", "", "alone.csv", "ox,牛")
	library := Open(Options{Data: t.TempDir()})
	in := func(name string) string { return filepath.Join(from, name) }
	installed, problems := library.Install([]string{in("dog.wav"), in("cat.png"), in("pets.txt")})
	tree, err := ReadTree(files.Disk(library.UserLevels()).Join("pets"), nil)
	must(t, err)
	if len(problems) > 0 || installed.Theme != "" || !slices.Equal(tree.Names(), []string{"cat.png", "dog.wav", "pets.txt"}) {
		t.Fatal(installed, problems, tree.Names())
	}
	alone, _ := library.Install([]string{in("alone.csv")})
	for _, name := range []string{installed.Level, alone.Level} {
		entry, err := library.FindLevel(name, nil)
		must(t, err)
		if level, problems := library.LoadLevel(entry, nil); level == nil || len(problems) > 0 {
			t.Error(name, problems)
		}
	}
	if _, err := library.FindTheme("pets", nil); err == nil {
		t.Error("the list's pictures are a theme")
	}
}
