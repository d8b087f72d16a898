package app

import (
	"cmp"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Link is what a browser's address asks for, besides the other Options.
type Link struct {
	// Pack is a zip, and PackFile its name; "" is none.
	Pack     []byte
	PackFile string
	// Shared is what follows share.Key in the fragment, if IsShared.
	Shared   string
	IsShared bool
	// Challenge is what share.ChallengeIn finds there, if IsChallenge.
	Challenge   string
	IsChallenge bool
	// Game is the ID of the game that this tab had in hand before it was reloaded.
	Game string
	// Problems are what is wrong with the address, or kept the pack from arriving.
	Problems diag.List

	// pack and shared are the names that the library has for them.
	pack, shared string
}

func (a *App) mountLinked() {
	if link := a.options.Link; link != nil && link.PackFile != "" {
		var problems diag.List
		link.pack, problems = a.library.AddZip(link.PackFile, link.Pack)
		link.Problems.Add(problems...)
	}
	if link := a.options.Link; link != nil && link.IsShared {
		name, err := a.mountShared(link.Shared)
		if err != nil {
			link.Problems.Add(diag.From("", err))
		}
		a.options.Level, link.shared = cmp.Or(a.options.Level, name), name
	}
}

// followLink opens what the link names, or says why it cannot: a player has no file to mend.
func (a *App) followLink(link *Link) {
	if !link.Problems.HasErrors() {
		if err := a.openLinked(link); err != nil {
			link.Problems.Add(diag.From(link.PackFile, err))
		}
	}
	a.logProblems(link.Problems)
	if link.Problems.HasErrors() {
		a.push(&dropScreen{title: i18n.M("This link cannot be opened"), dropped: dropped{problems: link.Problems}})
	}
}

func (a *App) openLinked(link *Link) error {
	if link.IsChallenge {
		a.openChallenge(link.Challenge).linked = true
	}
	if saved, found := a.store.Game(link.Game); found {
		a.continueGame(saved)
		return nil
	}
	name, seed := a.options.Level, a.options.Seed
	if entry, found := a.library.InLinkedPack(link.PackFile, name); found {
		name = entry.Name
	}
	if name == "" {
		if link.pack == "" {
			return nil
		}
		pack, err := a.library.FindPack(link.pack, nil)
		if err == nil {
			a.push(&packScreen{name: pack.Name, found: pack})
		}
		return err
	}
	if _, err := a.library.FindLevel(name, nil); err != nil {
		if _, notPack := a.library.FindPack(name, nil); notPack != nil {
			return diag.New("", 0, diag.From("", err).Cause, i18n.M("check the name after level= in the link"))
		}
	}
	a.open(name, seed)
	return nil
}
