package wordlist

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
)

// workbookOf zips sheets named Notes, Hidden and Words.
func workbookOf(t *testing.T, words string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range map[string]string{
		"xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="Notes" r:id="a"/><sheet name="Hidden" state="hidden" r:id="b"/><sheet name="Words" r:id="b"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="worksheets/a.xml"/><Relationship Id="b" Target="/xl/worksheets/b.xml"/>
			<Relationship Id="c" Type="x/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="d" Type="x/styles" Target="styles.xml"/></Relationships>`,
		"xl/sharedStrings.xml": `<sst><si><t>猫</t><rPh><t>ネコ</t></rPh></si><si><r><t xml:space="preserve">ice </t></r><r><rPr/><t>cream_x000D_</t></r></si></sst>`,
		"xl/styles.xml":        `<styleSheet><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
		"xl/worksheets/a.xml":  `<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>For the autumn term.</t></is></c></row></sheetData></worksheet>`,
		"xl/worksheets/b.xml":  "<worksheet><sheetData>" + words + "</sheetData></worksheet>",
	} {
		file, _ := archive.Create(name)
		fmt.Fprint(file, text)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestWorkbooks(t *testing.T) {
	cell := func(at, text string) string {
		return fmt.Sprintf(`<c r="%s" t="inlineStr"><is><t>%s</t></is></c>`, at, text)
	}
	data := workbookOf(t, `<row r="2">`+cell("B2", "cat")+`<c r="C2" t="s"><v>0</v></c></row>`+
		`<row r="4"><c r="B4" t="s"><v>1</v></c>`+cell("C4", "冰淇淋")+`</row>`+
		`<row><c/><c t="b"><v>1</v></c><c t="str"><f>A1</f><v>真</v></c></row>`+
		`<row r="6">`+cell("B6", "half")+`<c r="C6" s="1"><v>0.5</v></c></row>`+
		`<row r="7">`+cell("B7", "sum")+`<c r="C7"><v>0.30000000000000004</v></c></row>`+
		`<row r="8">`+cell("B8", "day")+`<c r="C8" s="2"><v>45658</v></c></row><row r="1048576"><c r="A1048576" s="1"/></row>`)
	for _, sheet := range []string{"", "words", "2"} {
		document, err := Decode("w.xlsx", data, sheet)
		list, problems := document.Read("w.xlsx", Options{})
		if got := spell(list.Pairs); err != nil || len(problems) > 0 || got != "cat=猫 | ice cream=冰淇淋 | TRUE=真 | half=50% | sum=0.3 | day=2025-01-01" {
			t.Fatalf("sheet %q: %s %v %s", sheet, got, err, problems)
		}
		if list.Pairs[1].Line != 4 || list.Notes[0].String() != `Read the sheet "Words", of: Notes, Words.` {
			t.Errorf("line %d, notes %v", list.Pairs[1].Line, list.Notes)
		}
	}
	for _, c := range []struct {
		file, sheet string
		data        []byte
		want        string
	}{
		{"w.xlsx", "Verbs", data, `there is no sheet called "Verbs"; use one of: Notes, Words`},
		{"w.xlsx", "", data[:len(data)/2], "not a workbook, or it is damaged"},
		{"w.xlsx", "2", workbookOf(t, "<row><c>"), "not a workbook, or it is damaged"},
		{"w.xlsx", "2", workbookOf(t, strings.Repeat(`<row><c r="ALL1"><v>1</v></c></row>`, 9000)), "holds too much"},
		{"w.xlsx", "", []byte("\xd0\xcf\x11\xe0"), "with no password"},
		{"w.ods", "", data, "cannot read this kind of spreadsheet"},
		{"w.apkg", "", data, "Notes in Plain Text"},
	} {
		if _, err := Decode(c.file, c.data, c.sheet); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
