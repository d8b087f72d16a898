package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"lianliankan/editor"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
	"lianliankan/internal/ui/kit"
)

// save writes the level, and then runs then, which may be nil.
func (s *Screen) save(then func()) {
	name := s.doc.Translation("name", s.f.Language)
	switch {
	case s.file.untitled && name == "" && s.editable():
		s.askName(then)
	case s.host.Download != nil:
		s.download(name, then)
	case s.file.untitled:
		s.saved(s.saveAs(name), then)
	default:
		s.saved(s.doc.Save(), then)
	}
}

func (s *Screen) download(name string, then func()) {
	fileName := s.doc.Path().Base()
	if s.file.untitled {
		fileName = fileStem(name) + ".yaml"
	}
	s.file.downloaded, s.known.looks = s.doc.Bytes(), nil
	s.host.Download(fileName, s.doc.Bytes())
	s.host.Tell(i18n.M("Downloaded %s.", fileName), "save")
	if s.catchUp(); then != nil {
		then()
	}
}

// saveAs saves among the user's levels, under a free file name made from a level's name.
func (s *Screen) saveAs(name string) error {
	folder, stem, ending := s.host.Library.UserLevels(), fileStem(name), s.doc.Path().Ext()
	if folder == "" {
		return diag.New("", 0, i18n.M("there is no folder for your levels"), i18n.M("start the game with --data and a folder"))
	}
	target := filepath.Join(folder, stem+ending)
	for n := 2; ; n++ {
		if _, err := os.Lstat(target); err != nil {
			return s.doc.SaveAs(target)
		}
		target = filepath.Join(folder, fmt.Sprintf("%s-%d%s", stem, n, ending))
	}
}

// reservedStem matches the names that Windows keeps for devices, and that of a pack's own file.
var reservedStem = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d|pack|theme)$`)

// fileStem makes a name that every system takes.
func fileStem(name string) string {
	const longest = 48
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
	runes := []rune(strings.Join(words, "-"))
	stem := cmp.Or(strings.TrimSuffix(string(runes[:min(len(runes), longest)]), "-"), "level")
	return reservedStem.ReplaceAllString(stem, "$1-level")
}

func (s *Screen) saved(err error, then func()) {
	switch {
	case errors.Is(err, editor.ErrConflict):
		s.askConflict(func() { s.save(then) })
	case err != nil:
		var others []answer
		if !s.doc.SavesAsCopy() {
			others = []answer{{"copy", i18n.M("Save a copy"), func() { s.askName(then) }}}
		}
		s.alert(i18n.M("The level was not saved"), i18n.M("%s. Your work is still here.", i18n.Raw(diag.From(s.doc.Path().String(), err).In(s.f.Language))), others...)
	default:
		s.file.untitled, s.known.looks = false, nil
		s.host.Tell(i18n.M("Saved as %s.", s.doc.Path().Base()), "save")
		if s.catchUp(); then != nil {
			then()
		}
	}
}

// askName saves the level as a new one among the user's, under the name that is typed.
func (s *Screen) askName(then func()) {
	name := cmp.Or(s.doc.Translation("name", s.f.Language), s.f.Say(i18n.M("My level")))
	confirm := func() {
		name = cmp.Or(strings.TrimSpace(name), s.f.Say(i18n.M("My level")))
		switch {
		case s.editable() && !s.report(s.doc.SetTranslation("name", s.f.Language, name)):
		case s.host.Download != nil:
			s.download(name, then)
		default:
			s.saved(s.saveAs(name), then)
		}
	}
	s.show(func() {
		f := s.f
		inside := f.Dialog("name", 460, 190)
		f.Text(f.Say(i18n.M("Name your level")), inside.CutTop(44).Moved(0, -4), titleType)
		var ending kit.Ending
		switch name, ending = f.Field("new-name", inside.CutTop(42), kit.Field{Value: name, Eager: true}); ending {
		case kit.Entered:
			s.dialog = nil
			confirm()
		case kit.Cancelled:
			s.dialog = nil
		case kit.NotEnded, kit.Blurred:
		}
		s.drawAnswers(inside.CutBottom(44), "cancel", []answer{{"save", i18n.M("Save"), confirm}, cancel()})
	})
}

// editScript opens the level's script, which is made if need be, in the system's editor.
func (s *Screen) editScript() {
	if s.doc.SavesAsCopy() {
		s.save(s.editScript)
	} else if name, err := s.doc.Script(); err != nil {
		s.alert(i18n.M("The file could not be opened"), messageOf(err))
	} else {
		s.openText(name)
	}
}

// editText opens the level's own file there, for what cannot be done here.
func (s *Screen) editText() {
	if name, onDisk := s.doc.Path().OnDisk(); onDisk && !s.isDirty() {
		s.openText(name)
	} else {
		s.save(s.editText)
	}
}

func (s *Screen) openText(name string) {
	s.host.Tell(i18n.M("Opening %s. What you save there shows here.", filepath.Base(name)), "code")
	ended, open := make(chan error, 1), s.host.OpenText
	s.file.opening = ended
	go func() { ended <- open(name) }()
}
