package listedit

import (
	"fmt"

	"lianliankan/engine"
	"lianliankan/internal/files"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/board"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/wordlist"
)

// rowMenus are the sheets that the table opens.
type rowMenus struct{ *shared }

func (m rowMenus) showRow(index int, addSection func(index int)) {
	exists := index < len(m.doc.Rows)
	isSection := exists && m.doc.Rows[index].IsSection
	editing.Commands{
		{ID: "picture/0", Label: i18n.M("A picture for the word"), Icon: "palette", Hidden: isSection, Do: func() { m.showPictures(index, 0) }},
		{ID: "picture/1", Label: i18n.M("A picture for the meaning"), Icon: "palette", Hidden: isSection, Do: func() { m.showPictures(index, 1) }},
		{ID: "insert", Label: i18n.M("Add a row above"), Icon: "plus", Hidden: !exists, Do: func() { m.doc.Insert(index, listdoc.Row{}) }},
		{ID: "section", Label: i18n.M("Start a section here"), Icon: "flag", Hidden: isSection, Do: func() { addSection(index) }},
		{ID: "remove", Label: i18n.M("Remove this row"), Icon: "close", Hidden: !exists, Do: func() { m.doc.Remove(index) }},
	}.ShowMenu(&m.dialogs, i18n.M("Row %d", index+1), "picture/0", "picture/1", "insert", "section", "remove")
}

// showPictures offers a file, or one of the theme's pictures, for one side of a row.
func (m rowMenus) showPictures(index, side int) {
	const tile = 60
	var list kit.List
	f := m.f
	m.dialogs.Show("pictures", func() {
		m.dialogs.ListSheet(i18n.M("Choose a picture"), 600, &list, func(column *kit.Rect) {
			row := column.CutTop(44)
			if f.Button("file", row.Column(0, 2, 8), kit.Button{Label: i18n.M("From a file"), Icon: "folder"}) {
				m.dialogs.Close()
				m.host.Transfer.Pick(transfer.Request{Title: i18n.M("Choose a picture"), Endings: imagefile.Endings}, func(paths []string) {
					m.report(m.doc.SetPictureFile(index, side, files.Disk(paths[0])))
				})
			}
			isPicture := index < len(m.doc.Rows) && wordlist.IsPicture(m.doc.Rows[index].Words[side])
			if f.Button("none", row.Column(1, 2, 8), kit.Button{Label: i18n.M("No picture"), Icon: "close", Disabled: !isPicture}) {
				m.dialogs.Close()
				m.doc.SetWord(index, side, "")
			}
			column.CutTop(10)
			look := board.Look{Theme: m.theme}
			for i, r := range kit.Slots(column, m.theme.Count(), max(int(column.W/tile), 1), tile) {
				use := f.Sense(fmt.Sprint("picture/", i+1), r, true)
				if f.Visible(r) {
					look.DrawTile(f, r, board.Tile{Picture: engine.Picture(i + 1)})
					f.FocusRing(use, r.Inset(3, 3), 8)
				}
				if use.Activated {
					m.dialogs.Close()
					m.doc.SetThemePicture(index, side, m.themeName, i+1)
				}
			}
		})
	})
}

// voices have their languages' own names, which need no translation.
var voices = [][2]string{
	{"en-US", "English (US)"}, {"en-GB", "English (UK)"}, {"zh", "普通话"}, {"ja", "日本語"}, {"ko", "한국어"}, {"fr", "Français"},
	{"de", "Deutsch"}, {"es", "Español"}, {"it", "Italiano"}, {"pt", "Português"}, {"ru", "Русский"},
}

func (m rowMenus) showVoices() {
	var list kit.List
	all := append([][2]string{{"", m.f.Say(i18n.M("By the words' script"))}, {wordlist.NoVoice, m.f.Say(i18n.M("Do not speak"))}}, voices...)
	m.dialogs.Show("voices", func() {
		m.dialogs.ListSheet(i18n.M("Voice"), 380, &list, func(column *kit.Rect) {
			for _, voice := range all {
				if m.f.ListRow("voice/"+voice[0], column, tick(voice[0] == m.doc.Voice), voice[1], "") {
					m.dialogs.Close()
					m.doc.SetVoice(voice[0])
				}
			}
		})
	})
}

// tick is the icon of one choice in a list.
func tick(chosen bool) string {
	if chosen {
		return "check"
	}
	return "minus"
}
