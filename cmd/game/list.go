package main

import (
	"github.com/spf13/cobra"

	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
)

func (c *cli) listCommand() *cobra.Command {
	return c.command("list", i18n.M("list the levels and themes found"), 0, 0, func(*cobra.Command, []string) error {
		catalog := c.library().Scan(nil)
		c.listEntries("level", i18n.M("Levels:"), catalog.Levels())
		c.listEntries("theme", i18n.M("Themes:"), catalog.Themes)
		for _, pack := range catalog.Packs {
			c.report(pack.AllProblems()...)
		}
		return nil
	})
}

func (c *cli) listEntries(kind string, heading i18n.Message, entries []content.Entry) {
	c.say(heading)
	for _, entry := range entries {
		line := "  " + entry.Name
		if !entry.Bundled {
			line += "  (" + entry.Path.String() + ")"
		}
		c.say(i18n.Raw(line))
		c.emit(struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		}{kind, entry.Name})
	}
}
