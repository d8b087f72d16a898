package main

import (
	"bytes"
	"image/png"

	"github.com/spf13/cobra"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/i18n"
	"lianliankan/themes"
)

func (c *cli) themeCommand() *cobra.Command {
	return c.group("theme", i18n.M("import pictures as a theme, or draw a theme's contact sheet"), c.themeImportCommand(), c.themePreviewCommand())
}

func (c *cli) themeImportCommand() *cobra.Command {
	var options themes.ImportOptions
	var output string
	count := &number{low: 1, high: 9999}
	command := c.command("import SOURCE... -o DIR", i18n.M("make a theme from sheets, atlases, masks, pictures or folders of them"), 1, unlimited, func(command *cobra.Command, args []string) error {
		if err := needsOutput(command, output); err != nil {
			return err
		}
		options.Count = int(count.value)
		if wrong := options.Validate(); len(wrong) > 0 {
			return usageError{wrong[0].Message()}
		}
		sources := make([]files.Path, len(args))
		for i, name := range args {
			var err error
			sources[i], err = c.library().Enter(files.Disk(name))
			if err != nil {
				return err
			}
		}
		decided, problems := themes.Import(sources, output, options)
		if err := c.settle(problems); err != nil {
			return err
		}
		for _, decision := range decided {
			c.say(decision)
		}
		c.wrote(output)
		return nil
	})
	flags := command.Flags()
	flags.StringVarP(&output, "output", "o", "", c.text(i18n.M("write the theme into `DIR`")))
	flags.StringVar(&options.Cell, "cell", "", c.text(i18n.M("the size of one picture, `WxH`, or gaps for a sheet with no grid")))
	flags.StringVar(&options.Margin, "margin", "", c.text(i18n.M("the `PIXELS` around the sheet's grid")))
	flags.StringVar(&options.Spacing, "spacing", "", c.text(i18n.M("the `PIXELS` between the sheet's cells")))
	flags.StringVar(&options.Atlas, "atlas", "", c.text(i18n.M("the JSON, XML or TSX `FILE` that lists the pictures, or none")))
	flags.StringVar(&options.Smooth, "smooth", "", c.text(i18n.M("`false` keeps the pictures crisp, as pixel art; true smooths them")))
	flags.Var(count, "count", c.text(i18n.M("take the first `N` pictures")))
	flags.StringVar(&options.Mask, "mask", "", c.text(i18n.M("the `MASK`: a file, right, below or none")))
	flags.StringVar(&options.MaskOpaque, "mask-opaque", "", c.text(i18n.M("the mask's `COLOUR` where the picture shows: white or black")))
	flags.StringVar(&options.Key, "key", "", c.text(i18n.M("the `COLOUR` that stands for transparent, or none")))
	flags.StringVar(&options.Background, "background", "", c.text(i18n.M("the background's `FILE`, or none")))
	flags.StringVar(&options.Name, "name", "", c.text(i18n.M("the `NAME` that players see")))
	c.forceFlag(command, &options.Force)
	return command
}

func (c *cli) themePreviewCommand() *cobra.Command {
	var output string
	command := c.command("preview THEME -o FILE.png", i18n.M("draw every picture of a theme on one sheet"), 1, 1, func(command *cobra.Command, args []string) error {
		if err := needsOutput(command, output); err != nil {
			return err
		}
		if files.Disk(output).Ext() != ".png" {
			return badValue("-o", output, i18n.M("a name that ends in %s", ".png"))
		}
		library := c.library(args[0])
		entry, err := library.FindTheme(args[0], nil)
		if err != nil {
			return err
		}
		var trace files.Trace
		theme, problems := library.LoadTheme(entry, &trace)
		if err := c.settle(problems); err != nil {
			return err
		}
		if trace.HasRead(files.Disk(output)) {
			return diag.New(output, 0, i18n.M("this file is a part of the theme, and is not overwritten"), i18n.M("choose another name, or move it away"))
		}
		var sheet bytes.Buffer
		if err := png.Encode(&sheet, themes.Preview(theme)); err != nil {
			return err
		}
		return c.write(output, sheet.Bytes())
	})
	command.Flags().StringVarP(&output, "output", "o", "", c.text(i18n.M("the `FILE` to write")))
	return command
}
