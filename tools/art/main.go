// Command art renders the sources in this folder into the images that the
// game embeds. It needs rsvg-convert (Debian: librsvg2-bin; Homebrew: librsvg) and pngquant.
//
//	go generate ./tools/art      # everything
//	go run ./tools/art fruit     # one set, from the top of the checkout
package main

//go:generate go run . -root ../..

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

var sets = []string{"fruit", "animals", "mahjong", "shapes", "contrast", "pixel", "interface", "plugins", "campaign"}

func main() {
	root := flag.String("root", ".", "the top of the checkout")
	flag.Parse()
	chosen := flag.Args()
	if len(chosen) == 0 {
		chosen = sets
	}
	for _, set := range chosen {
		if err := renderSet(*root, set); err != nil {
			fmt.Fprintf(os.Stderr, "art: %s: %v\n", set, err)
			os.Exit(1)
		}
	}
}

func renderSet(root, set string) error {
	source := filepath.Join(root, "tools", "art", set)
	if set == "plugins" {
		return renderPlugins(source, filepath.Join(root, "levels", "plugins"))
	}
	if set == "campaign" {
		return renderFolders(source, filepath.Join(root, "levels", "campaign"), flat)
	}
	if set == "interface" {
		target := filepath.Join(root, "internal", "game", "assets")
		return errors.Join(
			renderEach(filepath.Join(source, "icons", "*.svg"), filepath.Join(target, "icons"), 1, shaded),
			renderEach(filepath.Join(source, "*.svg"), target, 1, shaded),
		)
	}
	target := filepath.Join(root, "themes", set)
	if set == "pixel" {
		return renderPixelTheme(source, target)
	}
	return errors.Join(
		renderSheets(filepath.Join(source, "pictures"), target),
		renderBackground(filepath.Join(source, "background.svg"), target),
		renderEach(filepath.Join(source, "extras", "*.svg"), filepath.Join(target, "extras"), 4, shaded),
		renderEach(filepath.Join(source, "skin", "*.svg"), filepath.Join(target, "skin"), 4, shaded),
	)
}
