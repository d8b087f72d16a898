package main

import (
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui"
	"lianliankan/internal/i18n"
)

func (c *cli) playCommand() *cobra.Command {
	var seed *number
	var theme string
	command := c.command("play [LEVEL]", i18n.M("open the menu, or go straight into a level, pack or zip"), 0, 1, func(_ *cobra.Command, args []string) error {
		options := ui.Options{Level: strings.Join(args, ""), Theme: theme}
		if seed.given {
			options.Seed = &seed.value
		}
		return c.openWindow(options)
	})
	seed = c.seedFlag(command)
	command.Flags().StringVar(&theme, "theme", "", c.text(i18n.M("show the tiles in `THEME`, a name or a path")))
	return command
}

// openWindow refuses a name that finds nothing. A broken file opens the window, which waits for the fix.
func (c *cli) openWindow(options ui.Options) error {
	if !options.Edit && share.IsChallengeFile(options.Level) {
		options.Level, options.Challenge = "", options.Level
	}
	options.Content, options.Language, options.Stderr = c.roots(options.Level, options.Theme), c.chosenLanguage, c.stderr
	library := content.Open(options.Content)
	var level content.Entry
	if options.Level != "" && !isNewLevel(options) {
		var err error
		level, err = findPlayable(library, options.Level)
		if err != nil {
			return err
		}
	}
	if options.Theme != "" {
		if _, err := library.FindTheme(options.Theme, nil); err != nil {
			return err
		}
	}
	cause := i18n.M("there is no display to open the window on")
	if hasDisplay() {
		err := ui.Run(options)
		if err == nil {
			return nil
		}
		cause = i18n.M("the window cannot be opened on this display (%s)", strings.Join(strings.Fields(err.Error()), " "))
	}
	if !level.Path.IsZero() {
		_, problems := library.LoadLevel(level, nil)
		c.report(problems...)
	}
	return diag.New("", 0, cause, i18n.M("run it on a desktop, or see `game --help` for the commands that need none"))
}

// findPlayable gives the zero entry for a pack.
func findPlayable(library *content.Library, name string) (content.Entry, error) {
	level, err := library.FindLevel(name, nil)
	if err == nil {
		return level, nil
	}
	if _, notPack := library.FindPack(name, nil); notPack == nil || len(existing(name)) > 0 {
		return content.Entry{}, notPack
	}
	return content.Entry{}, err
}

// hasDisplay knows only of X11, which is what the window uses on systems that may have none.
func hasDisplay() bool {
	switch runtime.GOOS {
	case "windows", "darwin", "js":
		return true
	}
	return os.Getenv("DISPLAY") != ""
}
