package listedit

import (
	"fmt"
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/game/listdoc"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/internal/wordlist"
)

// intake brings rows in from the clipboard and from files, and offers other ways to read them.
type intake struct {
	*shared
	rows *rowTable
}

// takePaste leaves a single line to the field that is being typed in. For any other paste, it ends
// the typing, and gives what to do once the fields have been drawn: put the rows there, or at the end.
func (in *intake) takePaste() (finish func()) {
	text, pasted := in.f.Pasted()
	typing, _ := in.f.Typing()
	if line := strings.TrimSpace(text); !pasted || typing != "" && !strings.ContainsAny(line, "\t\r\n") {
		in.f.Input.Text += line
		return func() {}
	}
	in.f.Input.TextEnded = true
	return func() {
		at := len(in.doc.Rows)
		if strings.HasPrefix(typing, "cell/") && in.rows.current < at {
			at = in.rows.current
			if in.doc.Rows[at] != (listdoc.Row{}) {
				at++
			}
		}
		in.paste(at, text)
	}
}

func (in *intake) paste(at int, text string) {
	if in.report(in.doc.Paste(at, text)) {
		in.rows.wanted = at
	}
}

func (in *intake) pasteClipboard() {
	if text := in.f.ClipboardText(); strings.TrimSpace(text) != "" {
		in.paste(len(in.doc.Rows), text)
		return
	}
	in.dialogs.Alert(i18n.M("There is nothing to paste"), i18n.M("Copy your words from a document, a spreadsheet or a web page first. If you have, paste them into the first empty row."))
}

func (in *intake) pick() {
	request := transfer.Request{Title: i18n.M("Import a word list"), Endings: slices.Concat(wordlist.Endings(), imagefile.Endings, wordlist.SoundEndings), Many: true}
	in.host.Transfer.Pick(request, func(paths []string) {
		if !in.take(paths) {
			in.report(in.doc.ImportFile(files.Disk(paths[0])))
		}
	})
}

// take reports whether there was a list, a picture or a sound among the files.
func (in *intake) take(paths []string) bool {
	var lists, media []files.Path
	for _, name := range paths {
		if p := files.Disk(name); wordlist.IsList(p) {
			lists = append(lists, p)
		} else if imagefile.IsImage(p.Base()) || wordlist.IsSoundFile(p.Base()) {
			media = append(media, p)
		}
	}
	if len(lists)+len(media) == 0 {
		return false
	}
	in.dialogs.Close()
	in.rows.wanted = len(in.doc.Rows)
	for _, list := range lists {
		in.report(in.doc.ImportFile(list))
	}
	if len(lists) == 0 { // a list has brought along those that it uses
		in.report(in.doc.AddMedia(media))
	}
	return true
}

// drawChoices heads the table. After an import it says what was decided, and offers the other columns and sheets.
func (in *intake) drawChoices(column *kit.Rect) {
	f, imported := in.f, in.doc.Imported()
	if imported == nil {
		in.drawHeads(column.CutTop(26))
		return
	}
	if summary := imported.Summary(f.Language); summary != "" {
		const mostLines = 3
		t := kit.Type{Size: 13.5, Align: kit.Start, Colour: f.Colors.Highlight}
		f.Fitted(summary, column.CutTop(min(f.ParagraphHeight(summary, t, column.W-8), mostLines*t.LineHeight())).Inset(4, 0), t)
	}
	options, list := imported.Options, imported.List
	row := column.CutTop(40).Inset(0, 3)
	if len(imported.Sheets) > 1 {
		if step := f.Stepper("sheet", row, i18n.M("Sheet"), i18n.Raw(imported.Sheet)); step != 0 {
			options = wordlist.Options{Sheet: imported.Sheets[kit.Cycle(slices.Index(imported.Sheets, imported.Sheet), step, len(imported.Sheets))]}
		}
		row = column.CutTop(40).Inset(0, 3)
	}
	if hasHeader := list.HasHeader; f.Toggle("header", row, i18n.M("The first row names the columns"), &hasHeader) {
		options.Header = wordlist.NoHeader
		if hasHeader {
			options.Header = wordlist.HasHeader
		}
	}
	if list.Chosen == [2]int{} || len(list.Columns) <= 2 {
		in.drawHeads(column.CutTop(26))
	} else {
		for side, place := range cellsOf(column.CutTop(42).Inset(0, 3)) {
			button := kit.Button{Label: columnName(list, list.Chosen[side]), Icon: "sliders", Quiet: true, Tip: i18n.M("Choose the column")}
			if f.Button(fmt.Sprint("column/", side), place, button) {
				in.showColumns(imported, side)
			}
		}
	}
	if options != imported.Options {
		in.report(in.doc.Reread(options))
	}
}

func (in *intake) drawHeads(r kit.Rect) {
	for side, place := range cellsOf(r) {
		head := [2]i18n.Message{i18n.M("Word"), i18n.M("Meaning")}[side]
		in.f.Text(in.f.Say(head), place.Inset(8, 0), kit.Type{Size: 14, Bold: true, Align: kit.Start, Colour: in.f.Faint()})
	}
}

func columnName(list *wordlist.List, number int) i18n.Message {
	return i18n.Raw(fmt.Sprintf("%d  %s", number, list.Columns[number-1]))
}

func (in *intake) showColumns(imported *listdoc.Import, side int) {
	var rows kit.List
	list, title := imported.List, [2]i18n.Message{i18n.M("The words' column"), i18n.M("The meanings' column")}[side]
	in.dialogs.Show("columns", func() {
		in.dialogs.ListSheet(title, 420, &rows, func(column *kit.Rect) {
			for i, name := range list.Columns {
				if name == "" || !in.f.ListRow(fmt.Sprint("choice/", i+1), column, tick(list.Chosen[side] == i+1), in.f.Say(columnName(list, i+1)), "") {
					continue
				}
				options := imported.Options
				options.Columns = list.Chosen
				if options.Columns[1-side] == i+1 {
					options.Columns[1-side] = options.Columns[side]
				}
				options.Columns[side] = i + 1
				in.dialogs.Close()
				in.report(in.doc.Reread(options))
			}
		})
	})
}
