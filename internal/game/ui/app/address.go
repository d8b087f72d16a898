package app

import "strconv"

// Address is what a browser's address says of the screen, so that a reload comes back to it.
type Address struct {
	// Level is a level or a pack, and Seed a deal that the level does not name itself.
	Level, Seed string
	// Language is the link's, for as long as it holds.
	Language string
	// Shared is set while a level or a challenge that came in the link's fragment is in hand.
	Shared bool
	// Game is the ID of the game in hand. It belongs to the tab, and is no part of a copied link.
	Game string
	// Deep is set on every screen but the title, where the browser's Back leaves the game.
	Deep bool
}

// Address describes the topmost screen that a link can lead to.
func (a *App) Address() Address {
	address := Address{Language: a.options.Language, Deep: len(a.screens) > 1}
	for _, each := range a.screens {
		switch s := each.(type) {
		case *packScreen:
			address.Level, address.Seed, address.Game, address.Shared = s.name, "", "", false
		case *lobbyScreen:
			address.Level, address.Seed, address.Game, address.Shared = versusPack, "", "", false
		case *matchScreen:
			address.Level, address.Seed, address.Game, address.Shared = versusPack, "", s.match.ID, false
		case *challengeScreen:
			address.Level, address.Seed, address.Game, address.Shared = "", "", "", s.linked
		case *ghostScreen:
			address.Level, address.Seed, address.Game = "", "", s.game.ID
		case *playScreen:
			if s.purpose == forPlay {
				s.describeIn(a, &address)
			}
		}
	}
	return address
}

func (s *playScreen) describeIn(a *App, address *Address) {
	link := a.options.Link
	address.Level, address.Seed, address.Game, address.Shared = s.origin.Name, "", s.origin.ID, link != nil && link.shared != "" && link.shared == s.origin.Name
	if address.Shared {
		address.Level = ""
	}
	switch {
	case s.origin.Name == "", s.origin.ID != "" && s.isOwnRound(a):
	case s.origin.ID != "":
		if fixed, asks := s.dealer.level.Seed(a.Input.Date); !asks || fixed != s.origin.Seed && s.origin.Day == "" {
			address.Seed = strconv.FormatUint(s.origin.Seed, 10)
		}
	case s.askedSeed != nil:
		address.Seed = strconv.FormatUint(*s.askedSeed, 10)
	}
}

// Back goes up one screen, as a phone's or a browser's own button does. Unsaved work is asked about first.
func (a *App) Back() {
	if over := a.transfer.Dialogs(); over.IsOpen() {
		over.Close()
		return
	}
	if len(a.screens) == 1 {
		return
	}
	if work, edits := a.top().(unsavedWork); edits {
		work.AskFirst(func() { a.later(a.pop) })
	} else {
		a.pop()
	}
}
