package content

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lianliankan/internal/files"
)

const (
	// DaysKept is how long a deleted thing can be brought back.
	DaysKept      = 30
	deletedFolder = "deleted"
	stampLayout   = "20060102-150405.000000000"
)

// Deleted is a thing that can be brought back. It lies alone in a folder, whose name has the time
// and the folder that it came from.
type Deleted struct {
	Path files.Path
	When time.Time
	from string
}

func (l *Library) deletedDir() files.Path { return files.Disk(l.options.Data).Join(deletedFolder) }

// Delete sets a file or folder of the user's aside, and clears out those that have had their days.
// Its error is a diag.Problem.
func (l *Library) Delete(p files.Path, now time.Time) (Deleted, error) {
	for _, old := range l.AllDeleted(nil) {
		if now.Sub(old.When) > DaysKept*24*time.Hour {
			_ = l.Purge(old) // it is tried again the next time
		}
	}
	from, _ := filepath.Rel(files.Disk(l.options.Data).Absolute(), p.Dir().Absolute())
	place := func() files.Path {
		return l.deletedDir().Join(now.UTC().Format(stampLayout) + "_" + strings.ReplaceAll(filepath.ToSlash(from), "/", "+") + "_")
	}
	for files.Exists(place().String()) {
		now = now.Add(time.Nanosecond)
	}
	deleted := Deleted{Path: place().Join(p.Base()), When: now, from: from}
	return deleted, files.Rename(p.String(), deleted.Path.String())
}

// AllDeleted lists what can be brought back, the latest first.
func (l *Library) AllDeleted(trace *files.Trace) (all []Deleted) {
	if l.options.Data == "" {
		return nil
	}
	for _, folder := range slices.Backward(l.deletedDir().Traced(trace).List()) {
		stamp, from, _ := strings.Cut(strings.TrimSuffix(folder.Base(), "_"), "_")
		from = strings.ReplaceAll(from, "+", "/")
		if when, err := time.Parse(stampLayout, stamp); err == nil && filepath.IsLocal(from) {
			for _, p := range folder.List() {
				all = append(all, Deleted{Path: p.Traced(nil), When: when, from: from})
			}
		}
	}
	return all
}

// BringBack undoes Delete. If the name has been taken since, it gets a number. Its error is a diag.Problem.
func (l *Library) BringBack(deleted Deleted) error {
	target := files.Disk(l.options.Data).Join(deleted.from).Join(deleted.Path.Base())
	if files.Exists(target.String()) {
		target = l.freePlace(target)
	}
	if err := files.Rename(deleted.Path.String(), target.String()); err != nil {
		return err
	}
	return l.Purge(deleted)
}

// Purge gives up a deleted thing for good. Its error is a diag.Problem.
func (l *Library) Purge(deleted Deleted) error { return files.Remove(deleted.Path.Dir().String()) }
