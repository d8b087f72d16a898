package main

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lianliankan/engine"
	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
)

func (c *cli) seedFlag(command *cobra.Command) *number {
	seed := &number{high: math.MaxUint64}
	command.Flags().Var(seed, "seed", c.text(i18n.M("use the deal of seed `N`")))
	return seed
}

// seedFor gives the seed typed, or else the level's own, or else 1.
func seedFor(level *levels.Level, typed *number) uint64 {
	if typed.given {
		return typed.value
	}
	if own, found := level.Seed(time.Now()); found {
		return own
	}
	return 1
}

func (c *cli) findAndLoad(name string) (*levels.Level, diag.List) {
	library := c.library(name)
	entry, err := library.FindLevel(name, nil)
	if err != nil {
		return nil, diag.List{diag.From(name, err)}
	}
	return library.LoadLevel(entry, nil)
}

// loadLevel is findAndLoad that reports the problems.
func (c *cli) loadLevel(name string) (*levels.Level, error) {
	level, problems := c.findAndLoad(name)
	return level, c.settle(problems)
}

// start deals a seed, and sets the game up.
func start(ctx context.Context, level *levels.Level, seed uint64) (*engine.State, solve.Result, error) {
	deal, err := level.Recipe.Deal(ctx, seed)
	if err != nil {
		return nil, solve.Result{}, blame(level, err)
	}
	state, err := engine.Start(level.Recipe.Rules, deal.Opening, new(engine.Events))
	return state, deal.Result, blame(level, err)
}

// opening loads a level and gives its position before the first move.
func (c *cli) opening(ctx context.Context, name string, seed *number) (*levels.Level, *engine.State, error) {
	level, err := c.loadLevel(name)
	if err != nil {
		return nil, nil, err
	}
	state, _, err := start(ctx, level, seedFor(level, seed))
	return level, state, err
}

// blame gives a script's error a file, if it has none.
func blame(level *levels.Level, err error) error { return diag.InFile(level.Path.String(), err) }

// sayBoard prints a board as a level's layout would have it.
func (c *cli) sayBoard(board *engine.Board) {
	if c.json {
		return
	}
	highest := engine.Picture(0)
	for _, tile := range board.Tiles() {
		if tile.Picture != engine.Blank {
			highest = max(highest, tile.Picture)
		}
	}
	width := len(strconv.Itoa(int(highest)))
	for _, row := range levels.LayoutRows(board) {
		for i, cell := range row {
			row[i] = fmt.Sprintf("%*s", width, cell)
		}
		c.say(i18n.Raw(strings.Join(row, " ")))
	}
}
