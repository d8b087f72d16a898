package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"lianliankan/editor"
	"lianliankan/engine"
	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/internal/yamlfile"
)

func (c *cli) levelCommand() *cobra.Command {
	var output, size string
	var force bool
	command := c.command("import SOURCE [-o FILE]", i18n.M("make a level from a grid of 0s and 1s, a KMahjongg layout or a picture's outline"), 1, 1, func(_ *cobra.Command, args []string) error {
		var options editor.ImportOptions
		if size != "" {
			width, height, ok := yamlfile.ParseSize(size)
			if !ok || min(width, height) < 1 || max(width, height) > engine.MaxSide {
				return badValue("--size", size, i18n.M("columns x rows, such as 16x10"))
			}
			options.Width, options.Height = width, height
		}
		source := files.Disk(args[0])
		text, problems := editor.Import(source, options)
		if err := c.settle(problems); err != nil {
			return err
		}
		file := cmp.Or(output, source.Stem())
		if !isYAML(file) {
			file += ".yaml"
		}
		if files.Exists(file) && !force {
			return needsForce(file)
		}
		return c.write(file, []byte(text))
	})
	command.Flags().StringVarP(&output, "output", "o", "", c.text(i18n.M("write `FILE`; by default it is named after the source")))
	command.Flags().StringVar(&size, "size", "", c.text(i18n.M("fit a picture's outline into `WxH` cells; by default 18x12")))
	c.forceFlag(command, &force)
	return c.group("level", i18n.M("import a level's shape"), command)
}

func (c *cli) forceFlag(command *cobra.Command, force *bool) {
	command.Flags().BoolVar(force, "force", false, c.text(i18n.M("overwrite files that are in the way")))
}

func needsForce(file string) error {
	return diag.New(file, 0, i18n.M("this file exists, and is not overwritten"), i18n.M("choose another name, or add --force"))
}

func (c *cli) write(file string, data []byte) error {
	err := files.WriteAtomic(file, data)
	if err == nil {
		c.wrote(file)
	}
	return err
}
