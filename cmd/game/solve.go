package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"lianliankan/engine/solve"
	"lianliankan/internal/i18n"
)

func (c *cli) solveCommand() *cobra.Command {
	var seed *number
	timeout := span{time.Second}
	command := c.command("solve LEVEL", i18n.M("search for a way to win, without the dealer's line"), 1, 1, func(command *cobra.Command, args []string) error {
		level, state, err := c.opening(command.Context(), args[0], seed)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(command.Context(), timeout.Duration)
		defer cancel()
		result, err := solve.Solve(ctx, state, solve.Options{})
		if err != nil {
			return blame(level, err)
		}
		line := solutionsOf(result)
		c.emit(struct {
			Result string `json:"result"`
			solutions
		}{result.Verdict.String(), line})
		switch result.Verdict {
		case solve.Solved:
			c.say(i18n.M("solved: %s", line.String()))
		case solve.Impossible:
			c.say(i18n.M("impossible: no order of play wins"))
		default:
			c.say(i18n.M("unknown: the search found no answer in %s; raise --timeout", timeout.String()))
		}
		return nil
	})
	seed = c.seedFlag(command)
	command.Flags().Var(&timeout, "timeout", c.text(i18n.M("search for at most `TIME`; by default 1s")))
	return command
}
