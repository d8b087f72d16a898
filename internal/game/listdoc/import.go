package listdoc

import (
	"slices"
	"strings"

	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
)

// Import is a text or a file whose rows have just come in, and how it was read.
type Import struct {
	Options wordlist.Options
	List    *wordlist.List
	Sheet   string
	Sheets  []string
	// Doubts are what the reader was unsure of.
	Doubts []i18n.Message

	// name is "" for pasted text.
	name string
	data []byte
	// folder has the pictures and sounds. It is the zero Path for pasted text.
	folder files.Path
	// Its rows go between before and after.
	before, after []Row
}

// Summary says what the reader was unsure of, and then what it decided. It may be empty.
func (i *Import) Summary(language i18n.Language) string {
	var said []string
	for _, message := range slices.Concat(i.Doubts, i.List.Notes) {
		said = append(said, message.In(language))
	}
	return strings.Join(said, " ")
}

// Imported gives the last import, until a row is edited.
func (d *Document) Imported() *Import { return d.imported }

// Paste adds the rows of a text at an index. Its error is a diag.Problem.
func (d *Document) Paste(index int, text string) error {
	return d.begin(index, Import{data: []byte(text)})
}

// ImportFile adds a file's rows at the end, and copies the pictures and sounds that they use. A
// list that has no name takes the file's.
func (d *Document) ImportFile(file files.Path) error {
	data, err := file.Read(wordlist.Limit)
	if err != nil {
		return err
	}
	return d.begin(len(d.Rows), Import{name: file.Base(), data: data, folder: file.Dir()})
}

func (d *Document) begin(index int, source Import) error {
	index = min(index, len(d.Rows))
	source.before, source.after = d.Rows[:index], d.Rows[index:]
	if len(source.after) > 0 && source.after[0] == (Row{}) {
		source.after = source.after[1:]
	}
	if len(source.data) > wordlist.Limit {
		return wordlist.TooLong("")
	}
	return d.read(source)
}

// Reread reads the last import with other options, in place of its rows.
func (d *Document) Reread(options wordlist.Options) error {
	source := *d.imported
	source.Options = options
	return d.read(source)
}

// read takes even a list that the reader refuses, if it has rows: here they can be mended.
func (d *Document) read(source Import) error {
	document, err := wordlist.Decode(source.name, source.data, source.Options.Sheet)
	if err != nil {
		return err
	}
	list, problems := wordlist.Read(source.name, document.Text, source.Options)
	count := len(source.before) + len(source.after) + len(list.Pairs) + len(list.Skipped)
	switch {
	case count > wordlist.MostPairs:
		return wordlist.TooLong("")
	case len(list.Pairs)+len(list.Skipped) == 0 && problems.HasErrors() && len(document.Sheets) < 2:
		return problems[len(problems)-1]
	}
	source.List, source.Sheet, source.Sheets, source.Doubts = list, document.Sheet, document.Sheets, nil
	for _, problem := range problems {
		if len(list.Skipped) == 0 || problem.Line != list.Skipped[0].Line { // those rows are marked instead
			source.Doubts = append(source.Doubts, i18n.M("Note: %s.", problem.Cause))
		}
	}
	next := step{d.Content, &source}
	if !source.folder.IsZero() {
		if err := d.carryMedia(source.folder, list.Pairs); err != nil {
			return err
		}
		if next.Name == "" {
			next.Name = files.Disk(source.name).Stem()
		}
	}
	next.Rows = slices.Concat(source.before, rowsOf(list.Pairs, list.Skipped), source.after)
	d.commit(next)
	return nil
}
