package main

import (
	"strings"

	"github.com/spf13/cobra"

	"lianliankan/internal/files"
	"lianliankan/internal/game/ui"
	"lianliankan/internal/i18n"
)

func (c *cli) editCommand() *cobra.Command {
	return c.command("edit [LEVEL]", i18n.M("open the level editor"), 0, 1, func(_ *cobra.Command, args []string) error {
		return c.openWindow(ui.Options{Level: strings.Join(args, ""), Edit: true})
	})
}

// isNewLevel reports whether the editor is asked for a file that it is to make.
func isNewLevel(options ui.Options) bool {
	return options.Edit && isYAML(options.Level) && len(existing(options.Level)) == 0
}

func isYAML(name string) bool {
	ending := files.Disk(name).Ext()
	return ending == ".yaml" || ending == ".yml"
}
