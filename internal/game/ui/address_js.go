package ui

import (
	"encoding/json"

	"lianliankan/internal/browser"
	"lianliankan/internal/game/ui/app"
)

// addressBar keeps the browser's address and history in step with the game.
type addressBar struct {
	shown    app.Address
	upToDate bool
}

// takeBack comes before a frame.
func (b *addressBar) takeBack(a *app.App) {
	if browser.Page.Call("takeBack").Truthy() {
		a.Back()
		b.upToDate = false // the browser has left its entry, even if the screen stays to ask a question
	}
}

// follow comes after a frame.
func (b *addressBar) follow(a *app.App) {
	if address := a.Address(); address != b.shown || !b.upToDate {
		b.shown, b.upToDate = address, true
		text, _ := json.Marshal(address) // strings and switches always encode
		browser.Page.Call("showAddress", string(text))
	}
}
