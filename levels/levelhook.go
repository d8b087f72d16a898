package levels

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lianliankan/engine"
	"lianliankan/engine/session"
	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/yamlfile"
)

// scriptKeys are the keys that a `level` hook may read and set.
func scriptKeys() []string {
	return append(slices.DeleteFunc(keyNames(), func(key string) bool {
		return key == "format" || key == "rules" || key == "script"
	}), "width", "height")
}

// viewForScript gives the level's keys in one form each, however they were typed, and with
// their defaults. A value that is wrong counts as its default here, and is reported later.
func (r *reader) viewForScript() map[string]*yamlfile.Node {
	trial, doc := newReader(r.level.Path, Source{}), *r.Doc
	doc.Problems = nil
	trial.Doc = &doc
	for _, key := range keys {
		if value := r.fields[key.name]; value != nil && slices.Contains(plainKeys, key.name) {
			key.read(trial, value)
		}
	}
	view := maps.Clone(r.fields)
	if layout := r.fields["layout"]; layout != nil {
		if rows, ok := trial.layoutRows(layout); ok && trial.splitRows(layout, rows) {
			trial.width, trial.height = len(rows[0].cells), len(rows)
			view["layout"] = &yamlfile.Node{Kind: yamlfile.List}
			for _, row := range rows {
				view["layout"].Items = append(view["layout"].Items, &yamlfile.Node{Kind: yamlfile.Scalar, Text: row.text, Quoted: true})
			}
		}
	}
	set := func(key string, value any) {
		view[key] = &yamlfile.Node{Kind: yamlfile.Scalar, Text: fmt.Sprint(value)}
	}
	setOr := func(key string, number int, isWord bool, word string) {
		if set(key, number); isWord {
			set(key, word)
		}
	}
	rules, aids := trial.rules, trial.level.Aids
	width, height := cmp.Or(trial.width, defaultWidth), cmp.Or(trial.height, defaultHeight)
	set("width", width)
	set("height", height)
	set("size", fmt.Sprintf("%dx%d", width, height))
	set("spread", trial.spread)
	set("outside", rules.Links.Outside)
	set("gravity", rules.Gravity)
	setOr("time", int(rules.TimeLimit/1000), rules.TimeLimit == 0, "none")
	setOr("turns", rules.Links.Turns, rules.Links.Turns == engine.Free, "free")
	setOr("refill", trial.level.Recipe.Reserve, rules.Endless, "endless")
	for key, count := range map[string]int{"hints": aids.Hints, "shuffles": aids.Shuffles, "undos": aids.Undos} {
		setOr(key, count, count == session.Unlimited, "unlimited")
	}
	return view
}

var plainKeys = []string{"size", "spread", "outside", "gravity", "time", "turns", "refill", "hints", "shuffles", "undos"}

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
	for _, key := range keyNames() {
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
		if row.Quoted = true; row.Kind != yamlfile.List {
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

// readKey reads a value, which a script may have set, with its problems in the file that set it.
func (r *reader) readKey(key key, value *yamlfile.Node) {
	levelFile := r.File
	r.File = cmp.Or(value.File, levelFile)
	r.level.lines[key.name], r.level.setIn[key.name] = value.Line, r.File
	r.unread[key.name] = !key.read(r, value)
	r.File = levelFile
}

// onKey moves a problem to the file and line that set the first of the keys that is set.
func (l *Level) onKey(problem diag.Problem, keys ...string) diag.Problem {
	for _, key := range keys {
		if file, isSet := l.setIn[key]; isSet {
			if problem.File = file; len(problem.Cells) == 0 || key != "layout" {
				problem.Line = l.lines[key]
			}
			break
		}
	}
	return problem
}

// onBoard moves a problem of the board to where the board was set.
func (l *Level) onBoard(problem diag.Problem) diag.Problem { return l.onKey(problem, "layout", "size") }
