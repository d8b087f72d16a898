package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
)

// largestSite bounds all the site's files together, as a host that compresses nothing sends them.
const largestSite = 8 * megabyte

func (r release) site() ([]file, error) {
	b := build{r, "./cmd/game/web", "js", "wasm"}
	wasm, err := b.binary(nil)
	if err != nil {
		return nil, err
	}
	files, err := b.siteAround(wasm, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	return files, checkSize("the site", totalSize(files), largestSite)
}

// siteAround gzips the game, as many static hosts would send it as it is. The page unpacks it.
func (b build) siteAround(wasm []byte, level int) ([]file, error) {
	var game bytes.Buffer
	compressor, err := gzip.NewWriterLevel(&game, level)
	if err != nil {
		return nil, err
	}
	_, writeErr := compressor.Write(wasm)
	runner, runnerErr := b.fromGoRoot("lib/wasm/wasm_exec.js")
	icon, iconErr := b.icon()
	licences, licenceErr := b.licences()
	if err := errors.Join(writeErr, compressor.Close(), runnerErr, iconErr, licenceErr); err != nil {
		return nil, err
	}
	script := blanks{}.fill("site/page.js")
	stamp := sha256.Sum256(slices.Concat(game.Bytes(), runner, script))
	page := blanks{Version: b.version, Stamp: fmt.Sprintf("%x", stamp[:6]), Size: game.Len()}
	return []file{
		{name: "index.html", data: page.fill("site/index.html")},
		{name: "page.js", data: script},
		{name: "wasm_exec.js", data: runner},
		{name: "game.wasm.gz", data: game.Bytes()},
		{name: "icon.png", data: icon},
		{name: "licenses.txt", data: licences},
	}, nil
}
