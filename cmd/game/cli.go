package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/pflag"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/fonts"
	"lianliankan/internal/game/profile"
	"lianliankan/internal/i18n"
	"lianliankan/internal/terminal"
)

// errReported is the error of a command that has already said what is wrong with its input.
var errReported = errors.New("the input is at fault")

// cli holds what all commands share: the common flags, the language and the output.
type cli struct {
	data, chosenLanguage string
	content              []string
	json                 bool

	language i18n.Language
	// out is written through say and emit, which make users' text safe for a terminal.
	out    *bufio.Writer
	stderr io.Writer
}

// newCLI finds --lang ahead of the real parse, because help and usage errors need it too.
func newCLI(args []string) *cli {
	early := pflag.NewFlagSet("", pflag.ContinueOnError)
	early.ParseErrorsAllowlist.UnknownFlags = true
	early.SetOutput(io.Discard)
	early.BoolP("help", "h", false, "")
	language := early.String("lang", "", "")
	_ = early.Parse(args) // the real parse reports mistakes
	if *language == "" {
		*language, _ = locale.GetLocale() // with none, English
	}
	return &cli{language: i18n.Match(*language), out: bufio.NewWriter(os.Stdout), stderr: terminal.Lines(os.Stderr)}
}

// prepare checks the common flags.
func (c *cli) prepare() error {
	if code := strings.ToLower(c.chosenLanguage); code != "" && !strings.HasPrefix(code, string(i18n.Match(code))) {
		return badValue("--lang", c.chosenLanguage, i18n.M("one of: %s", "en, zh"))
	}
	for _, folder := range c.content {
		if p := files.Disk(folder); !p.IsDir() && !content.IsZip(p) {
			return noSuchFolder(p)
		}
	}
	c.data = cmp.Or(c.data, profile.DefaultDir())
	if c.data != "" {
		fonts.SetCacheDir(filepath.Join(c.data, ".cache"))
	}
	return nil
}

func noSuchFolder(p files.Path) error {
	if p.IsFile() {
		return diag.New(p.String(), 0, i18n.M("this is a file, not a folder"), i18n.M("check the name and the folder"))
	}
	return diag.New(p.String(), 0, i18n.M("there is no such folder"), p.SuggestSibling())
}

// roots makes a root of each argument that is a path, so that it beats a bundled name.
func (c *cli) roots(arguments ...string) content.Options {
	options := content.Options{Paths: existing(arguments...), Data: c.data}
	for _, root := range c.content {
		if content.IsZip(files.Disk(root)) {
			options.Paths = append(options.Paths, root)
		} else {
			options.Content = append(options.Content, root)
		}
	}
	return options
}

func (c *cli) library(arguments ...string) *content.Library {
	return content.Open(c.roots(arguments...))
}

func existing(names ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, err := os.Stat(name)
		return err != nil
	})
}

func (c *cli) text(message i18n.Message) string { return message.In(c.language) }

// say prints a result for people, which --json leaves out.
func (c *cli) say(message i18n.Message) {
	if !c.json {
		fmt.Fprintln(terminal.Lines(c.out), c.text(message))
	}
}

// emit prints a result for programs, if --json asks for them.
func (c *cli) emit(object any) {
	if c.json {
		encoder := json.NewEncoder(terminal.JSONLines(c.out))
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(object) // a failed write shows at the last flush
	}
}

// tell prints to standard error, after all that went to standard output.
func (c *cli) tell(message i18n.Message) {
	c.out.Flush()
	fmt.Fprintln(c.stderr, c.text(message))
}

func (c *cli) report(problems ...diag.Problem) {
	for _, problem := range problems {
		c.tell(i18n.Raw(problem.In(c.language)))
	}
}

// settle reports problems, and gives errReported if any is an error.
func (c *cli) settle(problems diag.List) error {
	c.report(problems...)
	if problems.HasErrors() {
		return errReported
	}
	return nil
}

// wrote tells of a file or folder that a command has made.
func (c *cli) wrote(name string) {
	c.say(i18n.M("wrote %s", name))
	c.emit(struct {
		Path string `json:"path"`
	}{name})
}
