package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
)

func (c *cli) exportCommand() *cobra.Command {
	return c.command("export NAME DIR", i18n.M("copy a bundled level, pack, plugin or theme out, to start from"), 2, 2, func(_ *cobra.Command, args []string) error {
		tree, main, problems := content.Export(args[0])
		if err := c.settle(problems); err != nil {
			return err
		}
		if err := tree.Create(args[1]); err != nil {
			return err
		}
		c.wrote(filepath.Join(args[1], main))
		return nil
	})
}
