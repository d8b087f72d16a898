package main

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// usageError is a command line that is wrong whatever the files hold.
type usageError struct{ message i18n.Message }

func (e usageError) Error() string { return e.message.String() }

func badUsage(cause, fix i18n.Message) error {
	return usageError{diag.New("", 0, cause, fix).Message()}
}

func badValue(flag, typed string, wanted i18n.Message) error {
	return badUsage(i18n.M("%s cannot be %s", flag, diag.Quote(typed)), i18n.M("write %s", wanted))
}

// unlimited is the most arguments of a command that takes any number.
const unlimited = -1

// command makes a command that takes from fewest to most arguments.
func (c *cli) command(use string, about i18n.Message, fewest, most int, run func(*cobra.Command, []string) error) *cobra.Command {
	expanded := func(command *cobra.Command, args []string) error {
		if most == unlimited {
			args = expandWildcards(runtime.GOOS, args)
		}
		return run(command, args)
	}
	return &cobra.Command{Use: use, Short: c.text(about), RunE: expanded, Args: func(command *cobra.Command, args []string) error {
		if len(args) < fewest {
			return badUsage(i18n.M("an argument is missing"), i18n.M("write %s", synopsis(command)))
		}
		if most != unlimited && len(args) > most {
			return badUsage(i18n.M("%s is one argument too many", diag.Quote(args[most])), i18n.M("write %s", synopsis(command)))
		}
		return nil
	}}
}

// group makes a command that only holds others.
func (c *cli) group(name string, about i18n.Message, members ...*cobra.Command) *cobra.Command {
	group := c.command(name, about, 0, unlimited, func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return badUsage(i18n.M("an argument is missing"), diag.Suggest("", commandNames(command)))
		}
		return unknownCommand(command, args[0])
	})
	group.AddCommand(members...)
	return group
}

func commandNames(parent *cobra.Command) []string {
	var names []string
	for _, command := range parent.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	return names
}

func unknownCommand(parent *cobra.Command, typed string) error {
	return badUsage(i18n.M("unknown command %s", diag.Quote(typed)), diag.Suggest(typed, commandNames(parent)))
}

func synopsis(command *cobra.Command) string {
	if command.HasParent() {
		return command.Parent().CommandPath() + " " + command.Use
	}
	return command.Use
}

func needsOutput(command *cobra.Command, output string) error {
	if output == "" {
		return badUsage(i18n.M("-o is missing"), i18n.M("write %s", synopsis(command)))
	}
	return nil
}

// flagError words pflag's errors through the catalogue.
func flagError(command *cobra.Command, err error) error {
	if unknown, found := errors.AsType[*pflag.NotExistError](err); found {
		var known []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
		typed := "--" + unknown.GetSpecifiedName()
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			typed = "-" + letters
		}
		return badUsage(i18n.M("unknown flag %s", diag.Quote(typed)), diag.Suggest(typed, known))
	}
	if bare, found := errors.AsType[*pflag.ValueRequiredError](err); found {
		return badUsage(i18n.M("%s needs a value", "--"+bare.GetFlag().Name), i18n.Message{})
	}
	if invalid, found := errors.AsType[*pflag.InvalidValueError](err); found {
		wanted := i18n.M("true or false")
		if own, said := errors.AsType[usageError](err); said {
			wanted = own.message
		}
		return badValue("--"+invalid.GetFlag().Name, invalid.GetValue(), wanted)
	}
	return usageError{i18n.Raw(err.Error())}
}

func (c *cli) setUpHelp(root *cobra.Command) {
	root.SetOut(c.out)
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { c.printHelp(command) })
	root.SetHelpCommand(c.command("help [COMMAND]", i18n.M("show this help"), 0, unlimited, func(_ *cobra.Command, args []string) error {
		command, rest, _ := root.Find(args) // every command takes its own arguments, so Find cannot fail
		if len(rest) > 0 {
			return unknownCommand(command, rest[0])
		}
		c.printHelp(command)
		return nil
	}))
}

func (c *cli) printHelp(command *cobra.Command) {
	fmt.Fprintf(c.out, "%s\n\n%s\n  %s\n", command.Short, c.text(i18n.M("Usage:")), synopsis(command))
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	if command.HasAvailableSubCommands() {
		fmt.Fprintf(table, "\n%s\n", c.text(i18n.M("Commands:")))
		for _, member := range command.Commands() {
			if member.IsAvailableCommand() {
				fmt.Fprintf(table, "  %s\t%s\n", member.Name(), member.Short)
			}
		}
	}
	fmt.Fprintf(table, "\n%s\n", c.text(i18n.M("Flags:")))
	row := func(flag *pflag.Flag) {
		value, about := pflag.UnquoteUsage(flag)
		short := "   "
		if flag.Shorthand != "" {
			short = "-" + flag.Shorthand + ","
		}
		fmt.Fprintf(table, "  %s --%s %s\t%s\n", short, flag.Name, value, about)
	}
	command.LocalFlags().VisitAll(row)
	command.InheritedFlags().VisitAll(row)
	table.Flush()
}

// number is a flag's whole number in decimal: pflag's own reads 010 as eight.
type number struct {
	value, low, high uint64
	given            bool
}

func (n *number) Type() string   { return "number" }
func (n *number) String() string { return strconv.FormatUint(n.value, 10) }

func (n *number) Set(typed string) error {
	value, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil || value < n.low || value > n.high {
		return usageError{i18n.M("a whole number from %d to %d", n.low, n.high)}
	}
	n.value, n.given = value, true
	return nil
}

// span is a flag's length of time. A bare number is seconds.
type span struct{ time.Duration }

func (s *span) Type() string { return "time" }

func (s *span) Set(typed string) error {
	length, err := time.ParseDuration(typed)
	if err != nil {
		length, err = time.ParseDuration(typed + "s")
	}
	if err != nil || length <= 0 {
		return usageError{i18n.M("a length of time, such as 500ms, 10s or 2m")}
	}
	s.Duration = length
	return nil
}
