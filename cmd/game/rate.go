package main

import (
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/i18n"
)

func (c *cli) rateCommand() *cobra.Command {
	deals := &number{value: 200, low: 1, high: 1_000_000}
	command := c.command("rate LEVEL", i18n.M("estimate a level's difficulty, with a simulated player"), 1, 1, func(command *cobra.Command, args []string) error {
		level, err := c.loadLevel(args[0])
		if err != nil {
			return err
		}
		// Ctrl+C rates the games played so far.
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
		defer stop()
		progress, erase := c.progress(int(deals.value))
		rating, err := level.Recipe.Rate(ctx, int(deals.value), progress)
		erase()
		if err != nil {
			return blame(level, err)
		}
		const pacedDeals = 5
		pace, err := level.Recipe.SlowestPace(ctx, min(rating.Deals, pacedDeals))
		if err == nil {
			c.showRating(rating, pace)
		}
		return blame(level, err)
	})
	command.Flags().Var(deals, "deals", c.text(i18n.M("play `K` deals; by default 200")))
	return command
}

// progress counts on one line of a terminal, and prints nothing elsewhere.
func (c *cli) progress(total int) (step func(done int), erase func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil, func() {}
	}
	var line string
	step = func(done int) {
		if done == 1 || done*100/total != (done-1)*100/total {
			line = c.text(i18n.M("played %d of %d deals", done, total))
			fmt.Fprint(os.Stderr, "\r", line)
		}
	}
	return step, func() { fmt.Fprintf(os.Stderr, "\r%*s\r", len(line), "") }
}

func (c *cli) showRating(r solve.Rating, pace engine.Millis) {
	seconds := float64(pace) / 1000
	c.emit(struct {
		Deals          int     `json:"deals"`
		Unproven       int     `json:"unproven"`
		DeadEnds       float64 `json:"dead_ends"`
		Losses         float64 `json:"losses"`
		Moves          float64 `json:"moves"`
		SecondsNeeded  float64 `json:"seconds_needed"`
		SecondsAllowed float64 `json:"seconds_allowed"`
		Difficulty     float64 `json:"difficulty"`
		SlowestPace    float64 `json:"slowest_pace"`
	}{r.Deals, r.Unproven, r.DeadEnds, r.Losses, r.Moves, r.SecondsNeeded, r.SecondsAllowed, r.Difficulty, seconds})
	if r.Unproven > 0 {
		c.tell(i18n.M("no winning line was found for %d of %d deals; `game check` says more", r.Unproven, r.Deals))
	}
	c.say(i18n.M("difficulty: %.0f of 100", r.Difficulty))
	c.say(i18n.M("games with a dead end: %.0f%%", 100*r.DeadEnds))
	c.say(i18n.M("games lost, the clock aside: %.0f%%", 100*r.Losses))
	c.say(i18n.M("moves on offer: %.1f", r.Moves))
	if r.SecondsAllowed > 0 {
		c.say(i18n.M("seconds for a pair: %.1f needed, %.1f allowed", r.SecondsNeeded, r.SecondsAllowed))
	} else {
		c.say(i18n.M("seconds for a pair: %.1f needed, with no limit", r.SecondsNeeded))
	}
	switch pace {
	case 0:
		c.say(i18n.M("slowest pace that still wins: none was found"))
	case solve.SlowestPaceTried:
		c.say(i18n.M("slowest pace that still wins: %g seconds a move, or more", seconds))
	default:
		c.say(i18n.M("slowest pace that still wins: %g seconds a move", seconds))
	}
	c.say(i18n.M("This is a model, not measured people. Deals played by the simulated player: %d.", r.Deals))
}
