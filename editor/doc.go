// Package editor holds a level being edited: its text, tools, history and verdict. It has no
// graphics; a screen draws it and calls it.
//
// The truth is the file's text. An untouched file saves byte for byte, and an edit changes only
// its own lines. Each call that edits is one undo step, or none if it changes nothing. If it
// fails, nothing has changed, and diag.From("", err).Message() is the text to show. Cells are
// engine.Point{X: column, Y: row}, from 1. Use a Document from one goroutine.
//
// # Opening
//
//	doc, err := editor.Open(path, editor.Options{PluginFolders: folders, UserFolder: dir})
//	defer doc.Close()
//
// The file may be missing (Save makes it), unfinished or broken. While [Document.Locked] is not
// nil (a Lua level, invalid YAML), show its message: every edit fails with it. Redraw when
// [Document.Revision] or the verdict changes.
//
// # Canvas
//
// Draw [Document.Grid], asking [Document.Look] for each cell's terrain, picture and mark, and
// doc.Gravity().Pull for the arrows. This is the file's own board: one that a script's level hook
// makes shows in the verdict's Sample. The palette is [Dealt], [Wall], [Empty], [Gap], [Fixed](n)
// for the theme's pictures, and [Document.Specials]. The picker is doc.Grid().At(p).
//
//	stroke := doc.Paint(editor.Brush, cell, mirror, p) // button down; the right one paints Gap
//	stroke.Drag(p)                                     // each frame; draw stroke.Grid()
//	err := stroke.Commit()                             // button up; or drop it to cancel
//
// The screen keeps the selection, a [Rect] from [Span], and the clipboard, a Grid from
// doc.Grid().Copy(selection). [Document.Move] and [Document.Paste] give strokes too, whose
// [Stroke.Area] is the new selection. Erase, Flip, Shift, Resize, Import, Undo and Redo act at once.
//
// # Properties
//
// Build the form from [Fields], leaving out the kind [Other]. [Document.Get] and [Document.Set]
// take any key as text, and "" clears it; each [Kind] names its typed accessors. Set a text box's
// value when it is confirmed, not at each key press. [Document.Plugins] lists the plugins, each
// with a form of its options, for UsePlugin and SetOption. [Document.Script] gives the file to
// open in the system's editor, and makes it if need be.
//
// # Verdict and playtest
//
// Call [Document.Verdict] each frame: it never waits, and fills in until Done. Mark its
// Problems' Cells, and offer its Fixes as buttons that call [Document.Apply]. "Fix this deal" is
// [Document.FixDeal], once there is a Sample; NextSample deals another. To playtest, start a
// session on [Document.Level] and keep the Document. To watch the solver, deal the verdict's Seed
// and play its Sample.Line.
//
// # Saving
//
// [Document.Save] is atomic, and moves a bundled level to a copy: read [Document.Path] again
// afterwards. If errors.Is(err, [ErrConflict]), or [Document.CheckDisk] answers [Conflict], ask,
// then call Reload or KeepMine. Call CheckDisk when a watched file changes. Ask before leaving
// while [Document.Dirty]. For crash recovery, store [Document.Bytes] as a draft while it is dirty,
// and hand a draft to [Document.Restore] after Open.
//
// # Importing
//
// [Import] turns a grid of 0s and 1s, a KMahjongg layout or a picture into a level's text.
package editor
