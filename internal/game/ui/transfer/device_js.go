package transfer

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"syscall/js"

	"lianliankan/internal/browser"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
)

var limits = map[string]any{"mostFiles": content.MostFiles, "mostBytes": content.LargestUnpacked}

// ThisDevice is the browser's picker and downloads.
func ThisDevice() Device {
	location := js.Global().Get("location")
	device := Device{
		Site: location.Get("origin").String() + location.Get("pathname").String(),
		Pick: func(request Request) ([]string, error) {
			return receive(browser.Page.Call("pick", accepted(request.Endings), request.Many || request.Folder, limits))
		},
		Download: func(name string, data []byte) { browser.Page.Call("save", name, browser.Array(data)) },
	}
	if browser.Page.Get("share").Truthy() {
		device.Send = func(title, link string) { browser.Page.Call("share", title, link) }
	}
	return device
}

// accepted gives the picker's filter. Phones grey out files whose endings they do not know, so
// there is one only for pictures, which also brings up the photo library and the camera.
func accepted(endings []string) string {
	if len(endings) == 0 || slices.ContainsFunc(endings, func(ending string) bool { return !imagefile.IsImage(ending) }) {
		return ""
	}
	return "image/*," + strings.Join(endings, ",")
}

// OnDrop calls take, on a goroutine of its own, with what is dropped on the page.
func OnDrop(take func(paths []string, err error)) {
	browser.Page.Call("onDrop", limits, browser.Handler(func(reading js.Value) {
		go func() { take(receive(reading)) }()
	}))
}

// arrival is what one pick or drop brought. It stays mounted, since an editor may read it again.
type arrival struct {
	bytes   int
	unmount func()
}

var (
	arrivals []arrival
	arrived  int
)

func receive(reading js.Value) (paths []string, err error) {
	answer, err := browser.Await(reading)
	switch {
	case err != nil:
		return nil, diag.New("", 0, i18n.M("the file cannot be read (%s)", err.Error()), i18n.M("choose it again"))
	case answer.Get("tooMany").Truthy():
		return nil, diag.New("", 0, i18n.M("that is more than the limit of %d files", content.MostFiles), i18n.M("choose fewer at a time"))
	case answer.Get("tooLarge").Truthy():
		return nil, diag.New("", 0, i18n.M("that is more than the limit of %d MB", content.LargestUnpacked>>20), i18n.M("choose fewer at a time"))
	}
	received, memory, size := files.ChangesOf(answer.Get("files")), files.NewMemory(), 0
	arrived++
	folder := fmt.Sprintf("/incoming/%d/pictures", arrived) // a theme of loose pictures takes its folder's name
	for _, file := range received {
		top, _, _ := strings.Cut(file.Name, "/")
		if name := path.Join(folder, top); !slices.Contains(paths, name) {
			paths = append(paths, name)
		}
		size += len(file.Data)
	}
	memory.Apply(received...)
	memory.Keep = func([]files.Change) error {
		return diag.New("", 0, i18n.M("a browser cannot change the files on your device"), i18n.M("save a copy"))
	}
	arrivals = append(arrivals, arrival{size, files.Mount(folder, memory)})
	forgetOldArrivals()
	return paths, nil
}

func forgetOldArrivals() {
	total := 0
	for i, a := range slices.Backward(arrivals) {
		total += a.bytes
		if total > content.LargestUnpacked {
			a.unmount()
			arrivals = slices.Delete(arrivals, i, i+1)
		}
	}
}
