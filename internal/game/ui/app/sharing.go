package app

import (
	"cmp"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/sharing"
	"lianliankan/internal/i18n"
)

// shareGame offers the level and the deal of a game, which may have no file.
func (a *App) shareGame(s *playScreen) {
	seed := &s.origin.Seed
	if s.isOwnRound(a) {
		seed = nil
	}
	if entry, found := a.entryOf(s); found {
		a.shareLevel(entry, s.title(), seed)
		return
	}
	tree, main := content.SourceTree(s.dealer.level)
	a.offerLevel(share.Level{Files: tree, Main: main}, "", s.title(), seed)
}

// shareFile offers any deal of the level that an editor has saved.
func (a *App) shareFile(file files.Path) {
	entry := a.entryAt(file)
	a.shareLevel(entry, a.library.TitleOf(entry, nil), nil)
}

func (a *App) entryAt(file files.Path) content.Entry {
	for _, entry := range a.packs().Levels() {
		if entry.Path.String() == file.String() {
			return entry
		}
	}
	return content.Entry{Path: file}
}

// shareLevel offers a deal of a level, or with a nil seed any.
func (a *App) shareLevel(entry content.Entry, title i18n.Message, seed *uint64) {
	tree, main, err := a.library.PortableLevel(entry)
	if err != nil {
		a.tellError("", err)
		return
	}
	// Every site has a bundled level, unless this user's plugins have changed it.
	name := ""
	if bundled, _, _ := content.Export("levels/" + entry.Name); entry.Bundled && len(bundled) == len(tree) {
		name = entry.Name
	}
	a.offerLevel(share.Level{Files: tree, Main: main}, name, title, seed)
}

func (a *App) offerLevel(level share.Level, bundledName string, title i18n.Message, seed *uint64) {
	if seed != nil {
		seed = new(*seed)
	}
	offer := sharing.Offer{
		Title: title,
		Link: func(site string) (string, bool) {
			if bundledName != "" {
				return share.LinkByName(site, bundledName, seed), true
			}
			return level.Link(site, seed)
		},
		Export: func() {
			if name, data, err := level.Files.AsFile(files.Disk(level.Main).Stem()); err != nil {
				a.tellError("", err)
			} else {
				a.transfer.Export(name, data)
			}
		},
	}
	a.showOffer(offer)
}

// linkSite is what links start with, or "".
func (a *App) linkSite() string { return cmp.Or(a.system.Device.Site, a.site()) }

func (a *App) showOffer(offer sharing.Offer) {
	offer.Site, offer.Send = a.linkSite(), a.system.Device.Send
	if a.system.Device.Site == "" {
		offer.SetSite = func(site string) { a.Settings.Site = site }
	}
	sharing.Show(a.transfer.Dialogs(), offer)
}

// site is the player's setting, or "" if that is no address.
func (a *App) site() string {
	site, _ := share.Site(a.Settings.Site)
	return site
}

// mountShared adds the level in a link's fragment, and gives its name.
func (a *App) mountShared(fragment string) (string, error) {
	level, err := share.Decode(fragment)
	if err != nil {
		return "", err
	}
	entry, err := level.Mount(a.library)
	if err != nil {
		return "", err
	}
	// Whoever opens a link has no file to mend.
	if level, problems := a.library.LoadLevel(entry, nil); level == nil {
		return "", problems.FirstError()
	}
	return entry.Name, nil
}

// openPastedLink plays what a link to any site of the game holds or names.
func (a *App) openPastedLink(text string) error {
	if challenge, found := share.ChallengeIn(text); found {
		a.later(func() { a.openChallenge(challenge) })
		return nil
	}
	link := share.LevelLinkIn(text)
	name, err := link.Name, error(nil)
	switch {
	case link.HoldsLevel:
		name, err = a.mountShared(link.Text)
	case link.NamesPack:
		err = diag.New("", 0, i18n.M("this link names a pack on a site"), i18n.M("open it in a browser"))
	case name == "":
		err = diag.New("", 0, i18n.M("the link holds no level"), i18n.M("copy the whole of it, or ask for the level as a file"))
	default:
		if _, found := a.packs().Level(name); !found {
			err = diag.New("", 0, i18n.M("there is no level called %s", diag.Quote(name)), i18n.M("check the name after level= in the link"))
		}
	}
	if err == nil {
		a.later(func() { a.push(a.newPlay(name, link.Seed)) })
	}
	return err
}

func (m playMenus) share() choice {
	return choice{"share", kit.Button{Label: i18n.M("Share"), Icon: "share"}, func() { m.a.shareGame(m.s) }}
}

func (m playMenus) remix() choice { return commandChoice(remixCommand, func() { m.a.remixGame(m.s) }) }

// keep offers to copy a linked level into the library. Until then, a link has added nothing to it.
func (m playMenus) keep() []choice {
	a, s := m.a, m.s
	if s.dealer.source == nil || s.purpose != forPlay {
		return nil
	}
	entry := content.Entry{Name: s.origin.Name, Path: s.dealer.level.Path.Traced(nil)}
	if !a.library.IsLinked(entry) {
		return nil
	}
	return []choice{{"keep", kit.Button{Label: i18n.M("Keep it"), Icon: "save"}, func() {
		_, problems := a.library.Keep(entry)
		if !problems.HasErrors() {
			a.remarkAtLength(i18n.M("It is now in My things."), "save")
		} else {
			a.tellProblems(diag.List{problems.FirstError()})
		}
	}}}
}
