package app

import (
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/sharing"
	"lianliankan/internal/i18n"
)

// bestChoices lead to a level's table of scores, or else to a race against the best game of it.
func (m playMenus) bestChoices() []choice {
	a, game := m.a, m.s.game
	best := a.store.BestReplay(game.Fingerprint(), game.Untimed)
	switch {
	case m.s.purpose != forPlay || game.Level.Lesson != nil: // lists of one length have one fingerprint
		return nil
	case game.Level.IsOpenEnded():
		return []choice{{"scores", kit.Button{Label: i18n.M("High scores"), Icon: "trophy"}, func() {
			a.push(&highScoreScreen{title: game.Level.Name, fingerprint: game.Fingerprint(), latest: game.ID})
		}}}
	case best == "" || game.Level.Guided:
		return nil
	}
	return []choice{a.raceBestChoice(best)}
}

// friendlyChoices follow a game whose result counts.
func (m playMenus) friendlyChoices() []choice {
	a, game := m.a, m.s.game
	if !game.Ranked() || !record.ResultOf(game.Level, game.Session).Counts {
		return m.bestChoices()
	}
	choices := []choice{a.challengeChoice(game.Game, nil)}
	if game.Day != "" {
		return append(choices, choice{"copy-result", kit.Button{Label: i18n.M("Copy result"), Icon: "copy"}, func() { a.copyDaily(game) }})
	}
	return append(m.bestChoices(), choices...)
}

// challengeChoice offers a finished game to a friend, perhaps in answer to the result of theirs.
func (a *App) challengeChoice(game func() record.Game, answers *record.Result) choice {
	label := i18n.M("Challenge a friend")
	if answers != nil {
		label = i18n.M("Send one back")
	}
	return choice{"challenge", kit.Button{Label: label, Icon: "share"}, func() { a.offerChallenge(share.Challenge{Game: game(), Answers: answers}, label) }}
}

func (a *App) offerChallenge(challenge share.Challenge, heading i18n.Message) {
	offer := sharing.Offer{
		Title: i18n.M("Can you beat me at %s?", challenge.Game.Summary.Title), Link: challenge.Link,
		Wording: &sharing.Wording{
			Heading:  heading,
			TooLarge: i18n.M("This game is too long for a link. Send it as a file: your friend drops it on the game, or adds it in My things."),
			NoSite:   i18n.M("Your friend plays this deal against your ghost. Send it as a file, or for a link, type the address of a site that has the game."),
			Scan:     i18n.M("Whoever scans the code or opens the link plays this deal against your ghost."),
			Open:     i18n.M("Whoever opens the link plays this deal against your ghost."),
		},
		Export: func() {
			if data, err := challenge.File(a.linkSite()); err != nil {
				a.tellError("", err)
			} else {
				a.transfer.Export(a.Input.Date.Format("lianliankan-20060102-1504")+share.ChallengeEnding, data)
			}
		},
	}
	a.showOffer(offer)
}
