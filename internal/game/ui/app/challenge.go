package app

import (
	"context"
	"slices"
	"strconv"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/live"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// challengeScreen verifies a ghost beside the frame loop. A friend's is then presented, and one's own is raced at once.
type challengeScreen struct {
	// file is where the challenge came from, if it was one. linked is set if it is the page's own address.
	file   string
	linked bool

	cancel   context.CancelFunc
	verified chan verifiedGhost
	rival    *ghostRival
}

type verifiedGhost struct {
	ghostRival
	err error
}

func newChallengeScreen(verify func(context.Context) (ghostRival, error)) *challengeScreen {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan verifiedGhost, 1)
	go func() {
		rival, err := verify(ctx)
		if err == nil {
			rival.text = record.GhostOf(rival.game, rival.whose).Text()
			err = rival.findDeal(ctx)
		}
		done <- verifiedGhost{rival, err}
	}()
	return &challengeScreen{cancel: cancel, verified: done}
}

// openChallenge takes what share.ChallengeIn finds.
func (a *App) openChallenge(text string) *challengeScreen {
	s := newChallengeScreen(func(ctx context.Context) (ghostRival, error) {
		challenge, result, err := share.OpenChallenge(ctx, text)
		return ghostRival{game: challenge.Game, whose: record.Friend, result: result, answers: challenge.Answers}, err
	})
	a.push(s)
	return s
}

// openChallengeAmong opens the first challenge among some files, and gives the files that are none.
func (a *App) openChallengeAmong(paths []string) (others []string) {
	if i := slices.IndexFunc(paths, share.IsChallengeFile); i >= 0 {
		a.openChallengeFile(paths[i])
	}
	return slices.DeleteFunc(slices.Clone(paths), share.IsChallengeFile)
}

func (a *App) openChallengeFile(path string) {
	if text, err := share.ReadChallenge(files.Disk(path)); err != nil {
		a.push(a.refusedChallenge(path, err))
	} else {
		a.openChallenge(text).file = path
	}
}

func (a *App) refusedChallenge(file string, err error) screen {
	problems := diag.List{diag.From(file, diag.InFile(file, err))}
	a.logProblems(problems)
	return &dropScreen{title: i18n.M("This game cannot be raced"), dropped: dropped{problems: problems}}
}

// raceOwn races one of the player's own games.
func (a *App) raceOwn(game record.Game, whose record.Whose) {
	a.push(newChallengeScreen(func(ctx context.Context) (ghostRival, error) { return ownRival(ctx, game, whose) }))
}

func (a *App) raceBestChoice(id string) choice {
	return choice{"race-best", kit.Button{Label: i18n.M("Race your best"), Icon: "flag"}, func() {
		if game, err := a.store.LoadReplay(id); err != nil {
			a.tellError(id, err)
		} else {
			a.raceOwn(game, record.OwnBest)
		}
	}}
}

func (s *challengeScreen) close(*App) { s.cancel() }

func (s *challengeScreen) frame(a *App) {
	a.keepTheme()
	if s.rival != nil {
		s.present(a)
		return
	}
	a.page(i18n.M("Checking the moves…"), 600)
	switch got, finished := live.Receive(s.verified, 0); {
	case !finished:
	case got.err != nil:
		a.replace(a.refusedChallenge(s.file, got.err))
	case got.whose == record.Friend:
		s.rival = &got.ghostRival
	default:
		a.pop()
		a.raceGhost(&got.ghostRival)
	}
}

func (s *challengeScreen) present(a *App) {
	rival := s.rival
	race := choice{"race", kit.Button{Label: i18n.M("Race"), Icon: "flag"}, func() { a.raceGhost(rival) }}
	if _, begun := a.unfinishedRace(rival); begun {
		race.Label = i18n.M("Continue")
	}
	choices := []choice{
		race, a.watchGhostChoice(rival.game),
		{"leave", kit.Button{Label: i18n.M("Back"), Icon: "back", Keys: []kit.Key{kit.Escape, "q"}}, a.pop},
	}
	inside := a.Dialog("challenge", 520, choicesHeight(choices)+244)
	heading, note := rival.announcement()
	a.Text(a.Say(heading), inside.CutTop(44), kit.Type{Size: 30, Bold: true, Colour: a.Colors.Highlight})
	a.Text(a.Say(rival.game.Summary.Title), inside.CutTop(30), kit.Type{Size: 20, Bold: true})
	a.Fitted(a.Say(note), inside.CutTop(50), kit.Type{Size: 15})
	figures := inside.CutTop(72)
	a.figure(figures.Column(0, 3, 10), i18n.M("Time"), table.ClockText(rival.result.Time))
	a.figure(figures.Column(1, 3, 10), i18n.M("Score"), strconv.Itoa(rival.result.Score))
	a.figure(figures.Column(2, 3, 10), i18n.M("Hints used"), strconv.Itoa(rival.game.Record.Hints))
	inside.CutTop(12)
	a.drawChoices(inside, choices)
}

func (a *App) watchGhostChoice(game record.Game) choice {
	return choice{"watch", kit.Button{Label: i18n.M("Watch the ghost"), Icon: "eye"}, func() {
		game.ID = "" // its replay need not offer the race that is already on offer
		if err := a.watchReplay(game); err != nil {
			a.tellError("", err)
		}
	}}
}
