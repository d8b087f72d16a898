package main

import (
	"errors"

	"github.com/spf13/cobra"

	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/record"
	"lianliankan/internal/i18n"
	"lianliankan/internal/refusal"
)

func (c *cli) replayCommand() *cobra.Command {
	var seed *number
	var movesFile string
	command := c.command("replay LEVEL --moves FILE | RECORD", i18n.M("play a list of moves, or verify a recorded game"), 1, 1, func(command *cobra.Command, args []string) error {
		if movesFile == "" {
			if _, err := c.library().FindLevel(args[0], nil); seed.given || isYAML(args[0]) || err == nil && len(existing(args[0])) == 0 {
				return badUsage(i18n.M("--moves is missing"), i18n.M("write %s", "game replay LEVEL --moves FILE"))
			}
			return c.replayRecord(files.Disk(args[0]))
		}
		level, state, err := c.opening(command.Context(), args[0], seed)
		if err != nil {
			return err
		}
		list, err := readMoves(movesFile)
		if err != nil {
			return err
		}
		for i, m := range list.moves {
			if m.Kind == engine.Shuffle && !state.ShuffleDue() {
				return diag.New(list.file, list.lines[i], i18n.M("move %d is a shuffle that no script has asked for", i+1), i18n.M("remove it"))
			}
			err := state.Apply(engine.Move(m), new(engine.Events))
			if why, refused := errors.AsType[engine.Refusal](err); refused {
				return diag.New(list.file, list.lines[i], i18n.M("move %d, %s, is illegal: %s", i+1, m.String(), refusal.Explain(why)), i18n.Message{})
			} else if err != nil {
				return blame(level, err)
			}
			c.showMove(&m, state)
		}
		c.showEnd(state)
		return nil
	})
	seed = c.seedFlag(command)
	command.Flags().StringVar(&movesFile, "moves", "", c.text(i18n.M("read a JSON list of moves from `FILE`; - is standard input")))
	return command
}

func (c *cli) replayRecord(file files.Path) error {
	game, claim, err := record.Read(file)
	if err != nil {
		return err
	}
	inFile := func(err error) error { return diag.InFile(file.String(), err) }
	playback, err := game.Playback(nil)
	if err != nil {
		return inFile(err)
	}
	for step, more := playback.Peek(); more; step, more = playback.Peek() {
		if err := playback.Next(); err != nil {
			return inFile(err)
		}
		if m := move(step.Move); m.Kind == engine.Match || m.Kind == engine.Act {
			c.showMove(&m, playback.Session().State())
		} else if step.Move.Kind == engine.Shuffle || playback.Session().State().Outcome().Status != engine.Playing {
			c.showMove(nil, playback.Session().State())
		}
	}
	if err := playback.Verify(claim); err != nil {
		return inFile(err)
	}
	c.showEnd(playback.Session().State())
	c.say(i18n.M("the record is verified"))
	return nil
}

// showMove takes nil for a recorded step that is neither a match nor an action.
func (c *cli) showMove(m *move, state *engine.State) {
	c.emit(struct {
		Move  *move   `json:"move"`
		Board [][]int `json:"board"`
		Score int     `json:"score"`
		State string  `json:"state"`
	}{m, state.Board().Rows(), state.Score(), state.Outcome().Status.String()})
	if m != nil {
		c.say(i18n.M("%s  score %d", m.String(), state.Score()))
	}
}

func (c *cli) showEnd(state *engine.State) {
	if state.Board().Count() > 0 {
		c.sayBoard(state.Board())
	}
	switch state.Outcome().Status {
	case engine.Won:
		c.say(i18n.M("won, with a score of %d", state.Score()))
	case engine.Lost:
		c.say(i18n.M("lost, with a score of %d", state.Score()))
	default:
		c.say(i18n.M("still playing, with a score of %d", state.Score()))
	}
}
