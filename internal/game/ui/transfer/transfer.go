// Package transfer brings files in from the user's device, and hands them out, on every platform.
package transfer

import (
	"path/filepath"
	"slices"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/ui/dialog"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
)

// Request says what files to ask for.
type Request struct {
	Title i18n.Message
	// Endings are in lower case, with their dots. With none, any file will do.
	Endings []string
	// Many lets several files be chosen, and Folder a whole folder where there is no picker of the system's.
	Many, Folder bool
}

func (r Request) takes(p files.Path) bool {
	return len(r.Endings) == 0 || slices.Contains(r.Endings, p.Ext())
}

// Device is the machine's part.
type Device struct {
	// Pick, if not nil, shows the system's picker, and waits. It gives no paths if none was chosen.
	Pick func(Request) (paths []string, err error)
	// Download, if not nil, hands a file to the user. Otherwise it is saved in Folder.
	Download func(name string, data []byte)
	// Folder is also where the game's own picker starts.
	Folder string
	// Site is the address of the site that the game runs on, if it does.
	Site string
	// Send, if not nil, shows the system's own way to share a link.
	Send func(title, link string)
}

// Transfer is drawn over every screen.
type Transfer struct {
	device  Device
	tell    func(text i18n.Message, icon string)
	dialogs dialog.Slot
	// lastFolder is where the game's own picker last found something.
	lastFolder string
	picking    chan func()
	heldKeys   []kit.Key
}

// New gives a Transfer that tells of passing news with tell.
func New(frame *kit.Frame, device Device, tell func(text i18n.Message, icon string)) *Transfer {
	return &Transfer{device: device, tell: tell, dialogs: dialog.Slot{Frame: frame}, lastFolder: device.Folder}
}

// Dialogs is the slot that is drawn over every screen.
func (t *Transfer) Dialogs() *dialog.Slot { return &t.dialogs }

// HasPicker reports whether Pick shows the system's picker, there being no folders to browse.
func (t *Transfer) HasPicker() bool { return t.device.Pick != nil }

// Pick asks for files, and if any are chosen calls then, in a later frame. The paths are for
// files.Disk, and only for reading.
func (t *Transfer) Pick(request Request, then func(paths []string)) {
	if !t.HasPicker() {
		t.browse(request, then)
		return
	}
	done := make(chan func(), 1)
	t.picking = done
	go func() {
		paths, err := t.device.Pick(request)
		done <- func() {
			if err != nil {
				t.Refuse(err)
			} else if len(paths) > 0 {
				then(paths)
			}
		}
	}()
}

// Refuse says why files that were picked or dropped did not arrive.
func (t *Transfer) Refuse(err error) {
	t.dialogs.Alert(i18n.M("Nothing was added"), diag.From("", err).Message())
}

func (t *Transfer) browse(request Request, then func(paths []string)) {
	take := func(folder files.Path, chosen ...files.Path) {
		var paths []string
		for _, p := range chosen {
			paths = append(paths, p.String())
		}
		t.lastFolder = folder.String()
		then(paths)
	}
	choice := dialog.FileChoice{
		Title: request.Title, Help: i18n.M("Choose a file, or type its path. You can also drop files on the window."), None: i18n.M("There is no such file in this folder."),
		Icon: func(p files.Path) string {
			switch {
			case !request.takes(p):
				return ""
			case imagefile.IsImage(p.Base()):
				return "palette"
			}
			return "levels"
		},
		Take: func(p files.Path) i18n.Message {
			if !p.IsFile() {
				return diag.New("", 0, i18n.M("there is no such file"), p.SuggestSibling()).Message()
			}
			take(p.Dir(), p)
			return i18n.Message{}
		},
	}
	switch {
	case request.Folder:
		choice.AllLabel, choice.TakeAll = i18n.M("This whole folder"), func(folder files.Path) i18n.Message {
			take(folder.Dir(), folder)
			return i18n.Message{}
		}
	case request.Many:
		choice.AllLabel, choice.TakeAll = i18n.M("All these files"), func(folder files.Path) i18n.Message {
			ordinary, _ := folder.Split()
			ordinary = slices.DeleteFunc(ordinary, func(p files.Path) bool { return !request.takes(p) })
			if len(ordinary) == 0 {
				return choice.None
			}
			take(folder, ordinary...)
			return i18n.Message{}
		}
	}
	t.dialogs.Browse(files.Disk(t.lastFolder), choice)
}

// Export hands the user a file, and says where it went. It never overwrites.
func (t *Transfer) Export(fileName string, data []byte) {
	if t.device.Download != nil {
		t.device.Download(fileName, data)
		t.tell(i18n.M("Downloaded %s.", fileName), "save")
		return
	}
	wanted, ending := files.Disk(fileName).Stem(), filepath.Ext(fileName)
	place := func(stem string) string { return filepath.Join(t.device.Folder, stem+ending) }
	target := place(files.FreeStem(wanted, func(stem string) bool { return files.Exists(place(stem)) }))
	if err := files.WriteAtomic(target, data); err != nil {
		t.dialogs.Alert(i18n.M("The file was not saved"), i18n.Raw(diag.From(target, err).In(t.dialogs.Frame.Language)))
		return
	}
	t.dialogs.Alert(i18n.M("Exported"), i18n.M("The file is at %s", files.Disk(target).Absolute()))
}

// HoldKeys comes before a screen's frame. While a dialog is open it keeps from the screen even the
// keys that work under the screen's own dialogs.
func (t *Transfer) HoldKeys() {
	if input := &t.dialogs.Frame.Input; t.dialogs.IsOpen() {
		t.heldKeys, input.Keys = input.Keys, nil
	}
}

// Draw ends a frame: it takes in what was picked, and draws the dialog, if one is open.
func (t *Transfer) Draw() {
	input := &t.dialogs.Frame.Input
	input.Keys, t.heldKeys = append(input.Keys, t.heldKeys...), nil
	if finish, picked := live.Receive(t.picking, 0); picked {
		t.picking = nil
		finish()
	}
	t.dialogs.Draw()
}
