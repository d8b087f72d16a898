package main

import (
	"github.com/spf13/cobra"

	"lianliankan/engine/solve"
	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

func (c *cli) dealCommand() *cobra.Command {
	var first *number
	count := &number{value: 1, low: 1, high: 10_000_000}
	command := c.command("deal LEVEL", i18n.M("deal boards, each with its winning line"), 1, 1, func(command *cobra.Command, args []string) error {
		level, err := c.loadLevel(args[0])
		if err != nil {
			return err
		}
		from := seedFor(level, first)
		for i := range count.value {
			seed := from + i
			state, result, err := start(command.Context(), level, seed)
			if err != nil {
				return err
			}
			line := solutionsOf(result)
			c.emit(struct {
				Seed  uint64  `json:"seed"`
				Board [][]int `json:"board"`
				solutions
			}{seed, state.Board().Rows(), line})
			c.say(i18n.M("seed %d", seed))
			c.sayBoard(state.Board())
			doubt := diag.Problem{File: level.Path.String(), Severity: diag.Warning, Cause: i18n.M("not proven: no winning line was found for seed %d", seed)}
			switch result.Verdict {
			case solve.Solved:
				c.say(i18n.M("solution: %s", line.String()))
			case solve.Impossible:
				doubt.Cause, doubt.Fix = i18n.M("the deal of seed %d cannot be won", seed), i18n.M("`game check` says why")
				c.report(doubt)
			default:
				c.report(doubt)
			}
		}
		return nil
	})
	first = c.seedFlag(command)
	command.Flags().Var(count, "count", c.text(i18n.M("deal `K` seeds in a row")))
	return command
}
