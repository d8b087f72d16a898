package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"slices"
	"strings"

	"lianliankan/docs"
	"lianliankan/internal/files"
	"lianliankan/internal/game/content"
	"lianliankan/themes"
	"lianliankan/tools/release/lzma"
)

// largestFirstVisit bounds all that a browser fetches before it can play, from a host that compresses nothing.
const largestFirstVisit = 6 * megabyte

// scriptParts are joined in this order, and start.js sets it all going.
var scriptParts = []string{"page", "cover", "storage", "transfer", "typing", "media", "address", "start"}

func (r release) site() ([]file, error) {
	b := build{r, "./cmd/game/web", "js", "wasm"}
	wasm, err := b.binary(nil)
	if err != nil {
		return nil, err
	}
	site, err := b.siteAround(wasm, lzma.Best)
	if err != nil {
		return nil, err
	}
	size := totalSize(firstVisit(site))
	fmt.Println("a first visit to the site:", megabytes(size))
	return site, checkSize("a first visit to the site", size, largestFirstVisit)
}

// Files with these prefixes are fetched when they are needed.
const themePrefix, screenshotPrefix = "files/theme-", "files/guide-"

func firstVisit(site []file) []file {
	return slices.DeleteFunc(slices.Clone(site), func(f file) bool {
		return strings.HasPrefix(f.name, themePrefix) || strings.HasPrefix(f.name, screenshotPrefix) || f.name == "licenses.txt"
	})
}

// hashed names a file by its content, so that no cache can give another release's in its place.
func hashed(stem, ending string, data []byte) file {
	sum := sha256.Sum256(data)
	return file{name: fmt.Sprintf("%s-%x%s", stem, sum[:6], ending), data: data}
}

// siteIndex tells the page's script of its release.
type siteIndex struct {
	Stamp    string            `json:"stamp"`
	Version  string            `json:"version"`
	Game     string            `json:"game"`
	Size     int               `json:"size"`
	Unpacker string            `json:"unpacker"`
	Themes   map[string]string `json:"themes"`
	// Screenshots are the guides', by their paths in docs/.
	Screenshots map[string]string `json:"screenshots"`
}

// siteAround packs the game, as many static hosts would send it as it is. The page unpacks it.
func (b build) siteAround(wasm []byte, effort lzma.Effort) ([]file, error) {
	packed := lzma.Pack(wasm, effort)
	unpacker, packErr := templates.ReadFile("site/unpack.js")
	script, scriptErr := b.script()
	icon, iconErr := b.icon()
	iconSize, sizeErr := png.DecodeConfig(bytes.NewReader(icon))
	licences, licenceErr := b.licences()
	otherThemes, themeErr := b.otherThemes()
	screenshots, screenshotErr := filesOf(docs.Screenshots, "")
	if err := errors.Join(packErr, scriptErr, iconErr, sizeErr, licenceErr, themeErr, screenshotErr); err != nil {
		return nil, err
	}
	game, scriptFile, iconFile := hashed("files/game", ".bin", packed), hashed("files/page", ".js", script), hashed("files/icon", ".png", icon)
	worker := hashed("files/unpack", ".js", unpacker)
	site := []file{game, scriptFile, iconFile, worker}
	index := siteIndex{Version: b.version, Game: game.name, Size: len(packed), Unpacker: worker.name, Themes: map[string]string{}, Screenshots: map[string]string{}}
	for name, data := range otherThemes {
		site = append(site, hashed(themePrefix+name, ".zip", data))
		index.Themes[name] = site[len(site)-1].name
	}
	for _, shot := range screenshots {
		site = append(site, hashed(screenshotPrefix+files.Disk(shot.name).Stem(), ".png", shot.data))
		index.Screenshots[shot.name] = site[len(site)-1].name
	}
	slices.SortFunc(site, func(a, b file) int { return strings.Compare(a.name, b.name) })
	var names []string
	for _, f := range site {
		names = append(names, f.name)
	}
	page := blanks{Script: scriptFile.name, Icon: iconFile.name, IconSide: iconSize.Width, Files: asJSON(names)}
	sum := sha256.Sum256(append(page.fill("site/index.html"), page.Files+b.version...))
	page.Stamp = fmt.Sprintf("%x", sum[:6])
	index.Stamp = page.Stamp
	page.Release = asJSON(index)
	for _, name := range []string{"index.html", "offline.js", "app.webmanifest"} {
		site = append(site, file{name: name, data: page.fill("site/" + name)})
	}
	return append(site, file{name: "licenses.txt", data: licences}), nil
}

func asJSON[T []string | siteIndex](value T) string {
	text, _ := json.Marshal(value) // these types cannot fail
	return string(text)
}

// script is Go's runner, and then the page's parts in one scope.
func (b build) script() ([]byte, error) {
	script, err := b.fromGoRoot("lib/wasm/wasm_exec.js")
	script = append(script, "\n(() => {\n\"use strict\";\n"...)
	for _, name := range scriptParts {
		part, partErr := templates.ReadFile("site/script/" + name + ".js")
		script, err = append(append(script, part...), '\n'), errors.Join(err, partErr)
	}
	return append(script, "})();\n"...), err
}

// otherThemes zips each bundled theme that the browser's game does not embed. A browser goes
// without the @2x backgrounds, which are slow to download.
func (r release) otherThemes() (map[string][]byte, error) {
	zips := map[string][]byte{}
	for _, theme := range files.Top(themes.Bundled, "").List() {
		if theme.Base() == themes.Default {
			continue
		}
		tree, err := content.ReadTree(theme, func(p files.Path) bool { return !strings.HasPrefix(p.Base(), "background@") })
		if err == nil {
			zips[theme.Base()], err = tree.Zip()
		}
		if err != nil {
			return nil, err
		}
	}
	return zips, nil
}
