package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
	"lianliankan/levels"
	"lianliankan/schemas"
	"lianliankan/scripting"
	"lianliankan/themes"
)

const starterPack = `title: %s
# intro: {en: A line about the pack., zh: 一句简介。}

# The order of play. Levels and folders that are not listed follow, by name. || 关卡的顺序。没有列出的关卡和文件夹按名字排在后面。
levels: [first]

# all, or in-order: each level opens once the one before it is won. || all 表示全部开放；in-order 表示赢了前一关才能玩下一关。
unlock: all
`

func (c *cli) newCommand() *cobra.Command {
	starter := func(use string, about i18n.Message, write func(name string) (string, error)) *cobra.Command {
		return c.command(use, about, 1, 1, func(command *cobra.Command, args []string) error {
			if name := filepath.Base(args[0]); strings.TrimSpace(name) == "" || files.IsStray(name) {
				return badValue("NAME", args[0], i18n.M("a name such as garden, which the game will not take for a hidden or temporary file"))
			}
			written, err := write(filepath.Clean(args[0]))
			if err == nil {
				c.wrote(written)
			}
			return err
		})
	}
	return c.group("new", i18n.M("write a commented starter that works"),
		starter("level NAME", i18n.M("write NAME.yaml"), c.newLevel),
		starter("theme NAME", i18n.M("write the folder NAME, with pictures to draw over"), c.newTheme),
		starter("plugin NAME", i18n.M("write NAME.lua, and its tests"), c.newPlugin),
		starter("pack NAME", i18n.M("write the folder NAME, with a first level"), c.newPack),
	)
}

// withSchema adds the line that points a YAML language server at a schema beside the file.
func withSchema(text []byte, schemaFile string) []byte {
	const mark = "# yaml-language-server: $schema="
	if bytes.Contains(text, []byte(mark)) {
		return text
	}
	return append([]byte(mark+schemaFile+"\n"), text...)
}

// createBeside writes a new file, and beside it each of its helpers that is not there.
func createBeside(file string, data []byte, helpers content.Tree) (string, error) {
	if err := mustBeNew(file); err != nil {
		return "", err
	}
	tree := content.Tree{filepath.Base(file): data}
	for name, helper := range helpers {
		if !files.Exists(filepath.Join(filepath.Dir(file), name)) {
			tree[name] = helper
		}
	}
	return file, tree.Create(filepath.Dir(file))
}

func mustBeNew(file string) error {
	if files.Exists(file) {
		return diag.New(file, 0, i18n.M("this file exists, and is not overwritten"), i18n.M("choose another name, or move it away"))
	}
	return nil
}

func (c *cli) newLevel(name string) (string, error) {
	if !isYAML(name) {
		name += ".yaml"
	}
	return createBeside(name, withSchema(levels.StarterLevelIn(c.language, files.Disk(name).Stem()), schemas.LevelFile), content.Tree{schemas.LevelFile: schemas.Level})
}

func (c *cli) newPlugin(name string) (string, error) {
	name = strings.TrimSuffix(name, ".lua") + ".lua"
	plugin := files.Disk(name)
	return createBeside(name, levels.StarterPluginIn(c.language, plugin.Stem()),
		content.Tree{scripting.DefinitionsFile: []byte(scripting.Definitions), levels.TestFileOf(plugin).Base(): levels.StarterTestsIn(c.language)})
}

func (c *cli) newTheme(name string) (string, error) {
	if err := mustBeNew(filepath.Join(name, "theme.yaml")); err != nil {
		return "", err
	}
	return name, content.Tree(themes.StarterIn(c.language, filepath.Base(name))).Create(name)
}

func (c *cli) newPack(name string) (string, error) {
	if err := mustBeNew(filepath.Join(name, "pack.yaml")); err != nil {
		return "", err
	}
	title := strconv.Quote(strings.ToValidUTF8(filepath.Base(name), "?"))
	return name, content.Tree{
		"pack.yaml":       withSchema(fmt.Appendf(nil, i18n.Comments(starterPack, c.language), title), schemas.PackFile),
		"first.yaml":      withSchema(levels.StarterLevelIn(c.language, "First"), schemas.LevelFile),
		schemas.PackFile:  schemas.Pack,
		schemas.LevelFile: schemas.Level,
	}.Create(name)
}
