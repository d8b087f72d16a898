package levels

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"lianliankan/internal/yamlfile"
)

// scriptKeys are the keys that a `level` hook may read and set.
func scriptKeys() (names []string) {
	for _, key := range keys {
		if key.hook != hidden {
			names = append(names, key.name)
		}
	}
	return append(names, "width", "height")
}

// viewForScript gives the level's keys in one form each, however they were typed, and with
// their defaults. A value that is wrong counts as its default here, and is reported later.
func (r *reader) viewForScript() map[string]*yamlfile.Node {
	trial, doc := newReader(r.level.Path, Source{}), *r.Doc
	doc.Problems = nil
	trial.Doc = &doc
	view := maps.Clone(r.fields)
	set := func(key, text string) { view[key] = &yamlfile.Node{Kind: yamlfile.Scalar, Text: text} }
	for _, key := range readingOrder {
		if key.hook != normalised || key.unset == "" {
			continue
		}
		if value := r.fields[key.name]; value != nil {
			key.read(trial, value)
		}
		set(key.name, key.show(trial.level))
	}
	if size := r.fields["size"]; size != nil {
		trial.readSize(size)
	}
	if layout := r.fields["layout"]; layout != nil {
		if rows, ok := trial.layoutRows(layout); ok && trial.splitRows(layout, rows) {
			trial.width, trial.height = len(rows[0].cells), len(rows)
			view["layout"] = &yamlfile.Node{Kind: yamlfile.List}
			for _, row := range rows {
				view["layout"].Items = append(view["layout"].Items, &yamlfile.Node{Kind: yamlfile.Scalar, Text: row.text, Quoted: true})
			}
		}
	}
	width, height := cmp.Or(trial.width, defaultWidth), cmp.Or(trial.height, defaultHeight)
	set("width", strconv.Itoa(width))
	set("height", strconv.Itoa(height))
	set("size", fmt.Sprintf("%dx%d", width, height))
	return view
}

// applyScriptChanges puts a hook's values in place of the file's, for the same readers.
func (r *reader) applyScriptChanges(changes map[string]*yamlfile.Node) {
	if changed := cmp.Or(changes["height"], changes["width"]); changed != nil {
		view, size := r.viewForScript(), *changed
		size.Key, size.Text = "size", cmp.Or(changes["width"], view["width"]).Text+"x"+cmp.Or(changes["height"], view["height"]).Text
		changes["size"] = &size
	}
	if changes["layout"] != nil && changes["size"] == nil {
		delete(r.fields, "size")
	}
	for _, key := range Keys() {
		switch value := changes[key]; {
		case value == nil:
		case value.Kind == yamlfile.Empty:
			delete(r.fields, key)
		case key == "layout":
			r.fields[key] = scriptLayout(value)
		case key == "size" && len(value.Items) == 2:
			value.Kind, value.Text = yamlfile.Scalar, value.Items[0].Text+"x"+value.Items[1].Text
			r.fields[key] = value
		default:
			r.fields[key] = value
		}
	}
}

// scriptLayout makes rows of an indented long string, or of lists of cells.
func scriptLayout(n *yamlfile.Node) *yamlfile.Node {
	if n.Kind == yamlfile.Scalar {
		rows := strings.Split(n.Text, "\n")
		for i := range rows {
			rows[i] = strings.TrimSpace(rows[i])
		}
		n.Text, n.Quoted = strings.Join(rows, "\n"), true
	}
	for _, row := range n.Items {
		row.Quoted = true
		if row.Kind != yamlfile.List {
			continue
		}
		cells := make([]string, len(row.Items))
		for i, cell := range row.Items {
			cells[i] = cmp.Or(cell.Text, strconv.Quote(""))
		}
		row.Kind, row.Text, row.Items = yamlfile.Scalar, strings.Join(cells, " "), nil
	}
	return n
}
