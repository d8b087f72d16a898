package listdoc

import (
	"encoding/json"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/internal/wordlist"
)

// Draft is the content, for after a crash.
func (d *Document) Draft() []byte {
	data, _ := json.Marshal(d.Content) // it has only text
	return data
}

// Restore brings a draft back, as one step.
func (d *Document) Restore(draft []byte) error {
	var content Content
	if err := json.Unmarshal(draft, &content); err != nil {
		return diag.New("", 0, i18n.M("the draft is damaged"), i18n.Message{})
	}
	for i, row := range content.Rows { // a draft is a file, which a person may have edited
		content.Rows[i].Words = [2]string{wordlist.Tidy(row.Words[0]), wordlist.Tidy(row.Words[1])}
	}
	d.commit(step{Content: content})
	return nil
}
