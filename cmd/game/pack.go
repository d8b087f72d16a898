package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lianliankan/internal/diag"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
	"lianliankan/internal/imagefile"
	"lianliankan/levels"
	"lianliankan/themes"
)

func (c *cli) packCommand() *cobra.Command {
	var output string
	var force bool
	command := c.command("pack DIR -o FILE.zip", i18n.M("check a folder or a word list, and bundle it as a zip to share"), 1, 1, func(command *cobra.Command, args []string) error {
		if err := needsOutput(command, output); err != nil {
			return err
		}
		dir, target := files.Disk(args[0]), files.Disk(output)
		if target.Ext() != ".zip" {
			return badValue("-o", output, i18n.M("a name that ends in %s", ".zip"))
		}
		isList := levels.IsWordList(dir) && dir.IsFile()
		if !dir.IsDir() && !isList {
			return noSuchFolder(dir)
		}
		if files.Exists(output) && !force && !content.IsOwnZip(target) {
			return needsForce(output)
		}
		// Whoever gets the pack has none of this user's plugins and themes.
		in := inspector{content.Open(content.Options{}), usualDeals, usualTimeout}
		items := slices.DeleteFunc(in.survey(args, nil), func(item content.Item) bool {
			_, onDisk := item.Path.OnDisk()
			return !onDisk // in a zip, which is left out
		})
		if err := c.checkAll(command.Context(), in, items); err != nil {
			return err
		}
		var data []byte
		var err error
		if isList {
			data, err = in.zipOfList(dir)
		} else {
			data, err = c.zipOf(dir, target, in.listsOf(items))
		}
		if err != nil {
			return err
		}
		if problems := in.zip(command.Context(), output, data); problems.HasErrors() {
			return c.settle(problems)
		}
		return c.write(output, data)
	})
	command.Flags().StringVarP(&output, "output", "o", "", c.text(i18n.M("the `FILE` to write")))
	c.forceFlag(command, &force)
	return command
}

// zip finds what only the finished zip shows: a limit passed, or a file that stayed behind.
func (in inspector) zip(ctx context.Context, file string, data []byte) diag.List {
	in.deals = 1
	name, problems := in.library.AddZip(file, data)
	if pack := in.library.Scan(nil).Pack(name); pack != nil {
		problems.Add(pack.AllProblems()...)
		for _, level := range pack.All() {
			problems.Add(in.level(ctx, level, nil).problems...)
		}
	}
	return problems
}

func (c *cli) zipOf(dir, target files.Path, lists []string) ([]byte, error) {
	var leftOut diag.List
	tree, err := content.ReadTree(dir, func(p files.Path) bool {
		belongs := belongsInPack(p) || slices.Contains(lists, p.Absolute())
		if !belongs && p.Absolute() != target.Absolute() {
			leftOut.Warn(p.String(), 0, i18n.M("this file is left out, because a pack has no use for its kind"), i18n.Message{})
		}
		return belongs
	})
	if err != nil {
		return nil, err
	}
	c.report(leftOut...)
	return tree.Zip()
}

// listsOf names the files of the levels' word lists. Any other workbook may be private, and is left out.
func (in inspector) listsOf(items []content.Item) (lists []string) {
	for _, item := range items {
		if item.Kind != content.LevelItem {
			continue
		}
		if level, _ := in.library.LoadLevel(item.Entry, nil); level != nil && level.Lesson != nil {
			lists = append(lists, level.Path.Dir().Join(level.Lesson.File).Absolute())
		}
	}
	return lists
}

// zipOfList bundles a bare word list with its pictures and sounds.
func (in inspector) zipOfList(list files.Path) ([]byte, error) {
	tree, _, problems := in.library.LevelTree(content.Entry{Path: list})
	if problems.HasErrors() {
		return nil, problems[len(problems)-1]
	}
	return tree.Zip()
}

// belongsInPack holds for what the game reads, schemas, and notes such as README.md or LICENSE.
func belongsInPack(p files.Path) bool {
	return imagefile.IsImage(p.Base()) || themes.IsAtlas(p) || strings.HasSuffix(p.Base(), ".schema.json") ||
		slices.Contains([]string{".yaml", ".yml", ".lua", ".csv", ".tsv", ".txt", ".wav", ".ogg", ".oga", ".mp3", ".md", ""}, p.Ext())
}
