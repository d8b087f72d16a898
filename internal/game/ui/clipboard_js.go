package ui

import (
	"lianliankan/internal/browser"
	"lianliankan/internal/game/ui/kit"
)

// pageClipboard reads what was just pasted. At other times the browser may ask the user first.
type pageClipboard struct{}

func systemClipboard() kit.Clipboard { return pageClipboard{} }

func (pageClipboard) Read() (string, error) {
	text, err := browser.Await(browser.Page.Call("readClipboard"))
	return text.String(), err
}

func (pageClipboard) Write(text string) error {
	_, err := browser.Await(browser.Page.Call("writeClipboard", text))
	return err
}
