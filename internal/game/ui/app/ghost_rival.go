package app

import (
	"context"
	"strconv"

	"lianliankan/engine/solve"
	"lianliankan/internal/game/record"
	"lianliankan/internal/game/ui/table"
	"lianliankan/internal/i18n"
)

// ghostRival is a finished game that has been verified, with all that a race against it needs.
type ghostRival struct {
	game   record.Game
	whose  record.Whose
	result record.Result
	// text is the ghost as a saved race holds it.
	text string
	// answers is what a friend says that the player's own challenge came to, or nil.
	answers *record.Result
	// deal has the ghost's opening. It is the dealer's own, with its proof, if isDealt.
	deal    solve.Deal
	isDealt bool
}

// findDeal asks the dealer for the ghost's seed. Any other opening may have been laid out by hand.
func (g *ghostRival) findDeal(ctx context.Context) error {
	level, err := g.game.Level()
	if err != nil {
		return err
	}
	deal, err := level.Recipe.Deal(ctx, g.game.Seed)
	g.isDealt = err == nil && record.SameOpening(deal.Opening, g.game.Record.Opening)
	if !g.isDealt {
		deal = solve.Deal{Opening: g.game.Record.Opening}
	}
	g.deal = deal
	return nil
}

// ownRival verifies a game from the player's files.
func ownRival(ctx context.Context, game record.Game, whose record.Whose) (ghostRival, error) {
	game, err := game.Completed()
	if err != nil {
		return ghostRival{}, err
	}
	playback, err := game.Playback(nil)
	if err != nil {
		return ghostRival{}, err
	}
	result, err := playback.PlayOut(ctx)
	return ghostRival{game: game, whose: whose, result: result}, err
}

// announcement says what there is to beat, or of a challenge that is sent back, who won.
func (g *ghostRival) announcement() (heading, note i18n.Message) {
	if g.answers == nil {
		return i18n.M("A challenge!"), i18n.M("Play the same deal against your friend's ghost, and beat %s.", figureOf(g.result))
	}
	return raceVerdict(*g.answers, g.result, record.Friend), i18n.M("Your friend answers your %s with %s. Race their ghost?", figureOf(*g.answers), figureOf(g.result))
}

// figureOf is what a result is compared by.
func figureOf(result record.Result) i18n.Message {
	switch {
	case result.ForScore:
		return i18n.M("%s points", strconv.Itoa(result.Score))
	case result.Won:
		return i18n.Raw(table.ClockText(result.Time) + "." + strconv.FormatInt(result.Time.Milliseconds()/100%10, 10))
	}
	return i18n.M("%s pairs", strconv.Itoa(result.Pairs))
}

func raceVerdict(own, ghost record.Result, whose record.Whose) i18n.Message {
	switch order := own.Compare(ghost); {
	case order > 0:
		return i18n.M("You win!")
	case order == 0:
		return i18n.M("A dead heat")
	case whose == record.Friend:
		return i18n.M("Your friend wins")
	}
	return i18n.M("The ghost wins")
}

func savedRival(game record.Game) (*ghostRival, error) {
	ghost, err := record.ParseGhost(game.Ghost)
	if err != nil {
		return nil, err
	}
	rival, err := ownRival(context.Background(), ghost.In(game), ghost.Whose)
	rival.text, rival.deal.Opening, rival.isDealt = game.Ghost, game.Record.Opening, !game.Record.Unranked
	return &rival, err
}

func (g *ghostRival) name() i18n.Message {
	return [...]i18n.Message{record.OwnBest: i18n.M("Your best"), record.OwnReplay: i18n.M("Ghost"), record.Friend: i18n.M("Your friend")}[g.whose]
}
