package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"lianliankan/engine"
	"lianliankan/internal/base/i18n"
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
		for _, pair := range pairs {
			path, spelled := [][2]int{}, []string{}
			corners := state.Board().Path(pair.A, pair.B, state.Rules().Links)
			if len(corners) == 0 {
				corners = []engine.Point{pair.A, pair.B} // `turns: free` draws no line
			}
			for _, p := range corners {
				path, spelled = append(path, [2]int{p.X, p.Y}), append(spelled, fmt.Sprintf("[%d, %d]", p.X, p.Y))
			}
			c.emit(struct {
				Move move     `json:"move"`
				Path [][2]int `json:"path"`
			}{moveOf(pair), path})
			c.say(i18n.Raw(moveOf(pair).String() + "  " + strings.Join(spelled, " - ")))
		}
		if len(pairs) == 0 {
			c.say(i18n.M("no move is possible"))
		}
		return nil
	})
	seed = c.seedFlag(command)
	return command
}
