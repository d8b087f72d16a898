package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"golang.org/x/text/encoding/simplifiedchinese"

	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
)

func (p *tab) use(id string) {
	p.Helper()
	// A dialog slides into place.
	at := p.widget(id)
	for p.frames(); at != p.widget(id); p.frames() {
		at = p.widget(id)
	}
	p.press(at)
}

// pick presses a button that opens the browser's picker, and chooses files in it.
func (p *tab) pick(button string, paths ...string) {
	p.Helper()
	must(chromedp.Call(p.ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true}))(p.TB)
	opened := chromedp.Events(p.ctx, page.FileChooserOpened)
	p.use(button)
	for _, err := range opened {
		if err != nil {
			p.Fatal(err)
		}
		break
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), paths))
}

func (p *tab) drop(paths ...string) {
	p.Helper()
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
		must(chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: data}))(p.TB)
	}
}

// download presses a button, and gives the path of the file that arrives.
func (p *tab) download(button string) string {
	p.Helper()
	folder := p.TempDir()
	must(chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))(p.TB)
	p.use(button)
	p.until("the download", func() bool { return len(files.Disk(folder).List()) > 0 })
	return files.Disk(folder).List()[0].String()
}

func onDevice(t testing.TB, tree content.Tree) string {
	folder := t.TempDir()
	if err := tree.Create(folder); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTheLibraryInABrowser(t *testing.T) {
	p := newTab(t)
	site, _ := siteWithPack(t)
	device := content.Tree{
		"pets.yaml":   []byte("name: Pets\npairs: animals.csv\n"),
		"animals.csv": must(simplifiedchinese.GBK.NewEncoder().Bytes([]byte("cat,小猫\r\ndog,小狗\r\n")))(t),
		"private.txt": []byte("not dropped"),
	}
	for i, shape := range []string{`circle cx="5" cy="5" r="4"`, `rect x="1" y="3" width="8" height="4"`, `path d="M1 9 5 1 9 9z"`} {
		device["drawings/"+strconv.Itoa(i)+".svg"] = []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><` + shape + ` fill="teal"/></svg>`)
	}
	device["drawings/photo.webp"] = must(os.ReadFile("../../internal/imagefile/testdata/lossy.webp"))(t)
	folder := onDevice(t, device)

	p.do(chromedp.Navigate(site))
	p.use("things")
	p.pick("add", filepath.Join(folder, "pets.yaml"), filepath.Join(folder, "animals.csv"))
	p.use("ok")
	p.see("小猫")

	other := openTab(t, p.ctx)
	other.do(chromedp.Navigate(site))
	other.use("things")
	other.see("Pets")
	other.drop(filepath.Join(folder, "drawings"))
	other.see("Added the theme drawings.")
	other.use("ok")
	other.use("thing/pets")
	other.use("delete")
	other.use("undo")
	other.see("Pets")
	backup := other.download("backup")
	other.close()

	desktop := content.Open(content.Options{Data: t.TempDir()})
	installed, problems := desktop.Install([]string{backup})
	theme := desktop.ThemeFor(nil, "drawings", "", nil).Theme
	if things := desktop.Things(nil); problems.HasErrors() || len(things) != 2 || theme.Count() != 4 || !strings.Contains(string(installed.Progress["settings.json"]), "drawings") {
		t.Errorf("the backup gives a desktop %v, a theme of %d pictures and the files %v; %v", things, theme.Count(), installed.Progress.Names(), problems)
	}
}

func TestProgressOfTheFirstReleaseIsCarriedOverAndOutlastsAClosedTab(t *testing.T) {
	p := newTab(t)
	site, library := siteWithPack(t)
	p.do(chromedp.Navigate(site + "licenses.txt"))
	old := must(content.ReadTree(files.Disk("../../internal/game/profile/testdata/format1"), nil))(t)
	for name, data := range old {
		evaluate[bool](p, "localStorage.setItem(..."+string(must(json.Marshal([]string{"lianliankan/" + name, string(data)}))(t))+"), true")
	}
	p.do(chromedp.Navigate(site + "?lang=en"))
	p.see("Continue")
	p.until("the move to IndexedDB", func() bool {
		return evaluate[bool](p, `!Object.keys(localStorage).some(key => key.startsWith("lianliankan/"))`)
	})
	for name, data := range old {
		if name != "settings.json" && p.stored(name) != string(data) {
			t.Errorf("%s became %q", name, p.stored(name))
		}
	}

	board, line := dealtHere(t, library, "small", 5)
	other := openTab(t, p.ctx)
	other.do(chromedp.Navigate(site + "?pack=words.zip&level=small&seed=5&lang=en"))
	other.play(line[:2], board.Count())
	other.board(board.Count() - 4)
	other.close()
	must(chromedp.Call(p.ctx, page.BringToFront, struct{}{}))(t)
	p.press(p.see("Continue: Small"))
	p.until("the game", func() bool {
		if resume, paused := p.screen().Widgets["resume"]; paused { // if the tab was hidden before it closed
			p.press(resume)
		}
		return len(p.screen().Tiles) == board.Count()-4
	})

	p.inject(`indexedDB.open = () => { throw new Error("out of order") }`)
	p.do(chromedp.Reload())
	p.until("the page to refuse to start afresh", func() bool { return strings.Contains(p.cover(), "out of order") })
}

func TestRemixingAndSharingOnAPhone(t *testing.T) {
	p := newPhone(t)
	site := newHost(t, must(gameSite())(t)...)
	p.do(chromedp.Navigate(site.address + "?level=classic/easy&seed=3"))
	p.use("pause")
	p.use("remix")
	p.use("source/text")
	p.shortcut("a", "KeyA", chromedp.ModifierCtrl)
	must(chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: "name: 小城\nsize: 4x2\npictures: tw"}))(t)
	p.see("easy.yaml:3")
	p.shortcut("Backspace", "Backspace", 0)
	p.shortcut("Backspace", "Backspace", 0)
	p.do(chromedp.KeyEvent("2"))
	sent := p.board(8)
	evaluate[bool](p, `(navigator.clipboard.writeText = async (text) => { window.copied = text }), true`)
	p.use("source/share")
	p.use("share/copy")
	link := evaluate[string](p, "window.copied")

	friend := newPhone(t)
	friend.do(chromedp.Navigate(link))
	friend.see("小城")
	for cell, tile := range friend.board(8) {
		if tile.Picture != sent[cell].Picture {
			t.Fatalf("%s deals another board", link)
		}
	}
	if _, fragment, _ := strings.Cut(link, "#"); strings.Contains(site.requests(), fragment) || friend.stored("levels/easy.yaml") != "" {
		t.Error("the level reached the site, or the friend's library")
	}
	friend.use("pause")
	friend.use("keep")
	friend.until("the level to be kept", func() bool { return strings.Contains(friend.stored("levels/easy.yaml"), "小城") })
	friend.do(chromedp.Navigate(link[:len(link)-9]))
	friend.see("the link is cut short")
}
