package profile

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"syscall/js"

	"lianliankan/internal/base/diag"
	"lianliankan/internal/base/i18n"
)

// DefaultDir is the start of the game's keys in the browser's localStorage.
func DefaultDir() string { return folderName }

// browser keeps each file under its own key in localStorage.
type browser struct{ dir string }

func platformStorage(dir string) storage { return browser{dir} }

func (b browser) locate(name string) string { return b.dir + "/" + name }

// use turns the exceptions of a full or forbidden localStorage into errors.
func (b browser) use(name string, action func(items js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = diag.New(b.locate(name), 0, i18n.M("the browser refuses to store it (%s)", fmt.Sprint(thrown)),
				i18n.M("allow this site to store data, or free some of its space"))
		}
	}()
	// Reading the property can throw, which only a call survives.
	action(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (b browser) read(name string) ([]byte, error) {
	var item js.Value
	if b.use(name, func(items js.Value) { item = items.Call("getItem", b.locate(name)) }) != nil || item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) write(name string, data []byte) error {
	return b.use(name, func(items js.Value) { items.Call("setItem", b.locate(name), string(data)) })
}

func (b browser) remove(name string) error {
	return b.use(name, func(items js.Value) { items.Call("removeItem", b.locate(name)) })
}

func (b browser) list(folder string) []string {
	var names []string
	_ = b.use(folder, func(items js.Value) {
		for i := range items.Get("length").Int() {
			if name, ours := strings.CutPrefix(items.Call("key", i).String(), b.locate("")); ours && path.Dir(name) == folder {
				names = append(names, name)
			}
		}
	})
	return names
}

// lock does nothing: a change is read and written back in one go, without yielding to the page.
func (browser) lock() (func(), error) { return func() {}, nil }
