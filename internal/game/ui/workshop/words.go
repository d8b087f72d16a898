package workshop

import (
	"lianliankan/internal/files"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
	"lianliankan/internal/yamlfile"
)

// drawWordsButton brings a list in, or leads to the editor of the one that the level has.
func (p *properties) drawWordsButton(column *kit.Rect) {
	r := column.CutTop(34)
	column.CutTop(6)
	if p.level.doc.IsSet("pairs") {
		if p.f.Button("edit-words", r, kit.Button{Label: i18n.M("Edit the words"), Icon: "book", Quiet: true}) {
			p.askFirst(func() { p.host.EditWords(p.level.doc.Path()) })
		}
	} else if title := i18n.M("Import a word list"); p.f.Button("import-words", r, kit.Button{Label: title, Icon: "import", Quiet: true}) {
		p.host.Transfer.Pick(transfer.Request{Title: title, Endings: wordlist.Endings()}, func(paths []string) { p.takeWords(files.Disk(paths[0])) })
	}
}

// takeWords writes the pairs of a list's file into the level, and copies their pictures and sounds beside it.
func (s *shared) takeWords(file files.Path) {
	folder, onDisk := s.level.doc.Path().Dir().OnDisk()
	if !onDisk {
		folder = s.host.Library.UserLevels()
	}
	list := listdoc.New(folder, s.f.Language)
	err := list.ImportFile(file)
	if err == nil && len(list.Pairs()) == 0 {
		s.dialogs.Alert(i18n.M("Nothing was added"), i18n.M("This file has neither a shape of 0s and 1s nor pairs of words."))
		return
	}
	if err == nil {
		err = s.level.doc.Set("pairs", pairsOf(list))
	}
	if err != nil {
		s.dialogs.Alert(i18n.M("Nothing was added"), messageOf(err))
		return
	}
	said := i18n.N(len(list.Pairs()), "%d pair", "%d pairs", len(list.Pairs()))
	if skipped := len(list.Imported().List.Skipped); skipped > 0 {
		said = i18n.M("%s; rows skipped: %d", said, skipped)
	}
	if imported := list.Imported(); len(imported.Doubts) > 0 { // here there is no table to show a wrong guess
		s.dialogs.Alert(said, i18n.M("%s To choose other columns, undo this, and import the file into a new list.", imported.Summary(s.f.Language)))
		return
	}
	s.host.Tell(said, "book")
}

func pairsOf(list *listdoc.Document) string {
	pairs := yamlfile.NewList()
	for _, row := range list.Rows {
		if item := row.Item(); item != nil {
			pairs.Items = append(pairs.Items, item)
		}
	}
	return pairs.Inline()
}
