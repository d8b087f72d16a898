// Command game is Lianliankan: the window, the editor, and the commands that need no display.
// docs/commands.md describes them.
package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// Exit statuses.
const (
	statusFine = iota
	statusBadInput
	statusBadUsage
)

func main() {
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	c := newCLI(args)
	root := c.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(context.Background())
	if flushed := c.out.Flush(); err == nil {
		err = flushed
	}
	if usage, wrong := errors.AsType[usageError](err); wrong {
		c.tell(usage.message)
		c.tell(i18n.M("Run `%s --help` for the usage.", command.CommandPath()))
		return statusBadUsage
	}
	if err == nil {
		return statusFine
	}
	if !errors.Is(err, errReported) {
		c.report(diag.From("", err))
	}
	return statusBadInput
}

func (c *cli) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the game
	cobra.EnableCommandSorting = false
	root := c.playCommand()
	root.Use, root.Short = programName(), c.text(i18n.M("Lianliankan: link pairs of tiles with a line of at most two turns. With no command, the game opens."))
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	// A file dropped on the program is played; any other word is a mistyped command.
	root.Args = func(command *cobra.Command, args []string) error {
		if len(args) == 0 || len(args) == 1 && len(existing(args[0])) == 1 {
			return nil
		}
		return unknownCommand(command, args[0])
	}
	root.PersistentPreRunE = func(*cobra.Command, []string) error { return c.prepare() }

	flags := root.PersistentFlags()
	flags.StringVar(&c.data, "data", "", c.text(i18n.M("use `DIR` in place of the user's data folder")))
	flags.StringArrayVar(&c.content, "content", nil, c.text(i18n.M("look for levels and themes in `DIR` first; may be repeated")))
	flags.StringVar(&c.chosenLanguage, "lang", "", c.text(i18n.M("the language, `en|zh`; by default the system's")))
	flags.BoolVar(&c.json, "json", false, c.text(i18n.M("print one JSON object a line")))
	flags.BoolP("help", "h", false, c.text(i18n.M("show this help")))
	root.Flags().Bool("version", false, c.text(i18n.M("show the version")))

	root.AddCommand(
		c.playCommand(), c.editCommand(), c.listCommand(), c.checkCommand(), c.testCommand(),
		c.dealCommand(), c.movesCommand(), c.solveCommand(), c.replayCommand(), c.rateCommand(), c.wordsCommand(),
		c.newCommand(), c.exportCommand(), c.levelCommand(), c.themeCommand(), c.packCommand(),
	)
	c.setUpHelp(root)
	return root
}
