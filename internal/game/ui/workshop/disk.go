package workshop

import (
	"strings"
	"time"

	"lianliankan/editor"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/live"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

// diskWatch notices what other programs do to the level's files.
type diskWatch struct {
	*shared
	saver *saver

	watch *live.Value[struct{}]
	// watched names the files that watch follows, and loads counts the changes that have been dealt with.
	watched string
	loads   int
}

// changed follows the level's file and all that the text in hand names.
func (d *diskWatch) changed() {
	const moment = 40 * time.Millisecond
	path, text, library := d.level.doc.Path(), d.level.doc.Text(), d.host.Library
	named := []string{path.Absolute(), d.level.doc.Get("script"), d.level.doc.Get("pairs")}
	for _, plugin := range d.level.plugins {
		if plugin.InUse {
			named = append(named, plugin.ID)
		}
	}
	if key := strings.Join(named, "\n"); key != d.watched {
		d.watch.Close()
		d.watched, d.loads = key, 1 // the first load only notes what to watch
		d.watch = live.Watch(d.host.Live, func(trace *files.Trace) (struct{}, diag.List) {
			traced, folders := path.Traced(trace), library.PluginFolders(path, trace)
			for _, folder := range folders {
				if folder.Base() == "plugins" { // the others hold all sorts, such as the player's settings
					folder.List()
				}
			}
			levels.Parse(traced, text, folders)
			if !traced.IsFile() {
				return struct{}{}, nil
			}
			_, problems := levels.Load(traced, folders)
			return struct{}{}, problems
		})
		d.watch.Wait(moment)
	}
}

// follow loads a change, or asks about it if there are changes here too.
func (d *diskWatch) follow() {
	if d.watch.Loads <= d.loads {
		return
	}
	d.loads = d.watch.Loads
	change, err := d.level.doc.CheckDisk()
	switch {
	case err != nil:
		d.report(err)
	case change == editor.Reloaded:
		d.host.Tell(i18n.M("The file changed, and was loaded again."), "restart")
	case change == editor.Conflict:
		d.saver.askConflict(nil)
	}
}
