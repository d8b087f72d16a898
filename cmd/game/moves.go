package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

func (c *cli) movesCommand() *cobra.Command {
	var seed *number
	command := c.command("moves LEVEL", i18n.M("list each legal opening move, with its line"), 1, 1, func(command *cobra.Command, args []string) error {
		level, state, err := c.opening(command.Context(), args[0], seed)
		if err != nil {
			return err
		}
		pairs, err := state.LegalPairs(nil, math.MaxInt)
		if err != nil {
			return blame(level, err)
		}
		var moves []move
		for _, pair := range pairs {
			moves = append(moves, move{Pair: pair})
		}
		for _, needed := range []bool{true, false} {
			actions, err := state.LegalActions(needed, mostActionsListed)
			if err != nil {
				return blame(level, err)
			}
			if len(actions) == mostActionsListed {
				c.report(diag.Problem{File: level.Path.String(), Severity: diag.Warning, Cause: i18n.M("only the first %d actions are listed", mostActionsListed)})
			}
			for _, action := range actions {
				moves = append(moves, move{Kind: engine.Act, Action: action})
			}
		}
		for _, m := range moves {
			corners, err := pathOf(state, m)
			if err != nil {
				return blame(level, err)
			}
			c.showLegalMove(m, corners)
		}
		if len(moves) == 0 {
			c.say(i18n.M("no move is possible"))
		}
		return nil
	})
	seed = c.seedFlag(command)
	return command
}

// mostActionsListed bounds each kind of action: four picks of any cell would never end.
const mostActionsListed = 100_000

// pathOf gives the line that a move draws. An action that matches no tiles has none.
func pathOf(state *engine.State, m move) ([]engine.Point, error) {
	if m.Kind == engine.Match {
		corners, err := state.Path(m.Pair)
		if len(corners) == 0 {
			corners = []engine.Point{m.Pair.A, m.Pair.B} // `turns: free` draws no line
		}
		return corners, err
	}
	events, err := state.Preview(m.Action)
	for _, event := range events {
		if event.Kind == engine.Linked {
			return event.Path, err
		}
	}
	return nil, err
}

func (c *cli) showLegalMove(m move, corners []engine.Point) {
	path, spelled := []*[2]int{}, []string{}
	for _, p := range corners {
		if p == engine.Jump {
			path, spelled = append(path, nil), append(spelled, "…")
		} else {
			path, spelled = append(path, &[2]int{p.X, p.Y}), append(spelled, fmt.Sprintf("[%d, %d]", p.X, p.Y))
		}
	}
	c.emit(struct {
		Move move      `json:"move"`
		Path []*[2]int `json:"path"`
	}{m, path})
	c.say(i18n.Raw(strings.TrimSpace(m.String() + "  " + strings.Join(spelled, " - "))))
}
