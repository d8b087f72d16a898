package files

import (
	"syscall/js"
	"time"

	"lianliankan/internal/browser"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// MountStored makes a folder of what the browser stores for the site. A write to it returns once
// it is stored, and what other tabs write shows in it.
func MountStored(folder string) {
	storage, memory := browser.Page.Get("storage"), NewMemory()
	memory.Keep = func(changes []Change) error {
		list := make([]any, len(changes))
		for i, c := range changes {
			list[i] = map[string]any{"name": c.Name, "data": browser.Array(c.Data), "saved": c.Saved.UnixMilli(), "removed": c.Removed}
		}
		if _, err := browser.Await(storage.Call("keep", list)); err != nil {
			return NotStored("", err.Error())
		}
		return nil
	}
	// If the browser stores nothing the folder is empty, and the first write says why.
	_, _ = browser.Await(storage.Call("open", browser.Handler(func(list js.Value) { memory.Apply(ChangesOf(list)...) })))
	Mount(folder, memory)
}

// NotStored is the problem of a file that the browser would not store.
func NotStored(name, reason string) diag.Problem {
	return diag.New(name, 0, i18n.M("the browser refuses to store it (%s)", reason), i18n.M("allow this site to store data, or free some of its space"))
}

// ChangesOf reads the script's list of files, each a name with data and a time, or removed.
func ChangesOf(list js.Value) []Change {
	changes := make([]Change, list.Length())
	for i := range changes {
		file := list.Index(i)
		changes[i] = Change{Name: file.Get("name").String(), Removed: file.Get("removed").Truthy()}
		if !changes[i].Removed {
			changes[i].Data, changes[i].Saved = browser.Bytes(file.Get("data")), time.UnixMilli(int64(file.Get("saved").Float()))
		}
	}
	return changes
}
