//go:build js

package main

import (
	"net/url"
	"path"
	"strconv"
	"strings"
	"syscall/js"

	"lianliankan/internal/browser"
	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/game/share"
	"lianliankan/internal/game/ui"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/i18n"
)

// readLink fills options from the page's address, and fetches the pack that it names.
func readLink(options *ui.Options) {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	value := func(key string) string {
		if found := query.Call("get", key); found.Truthy() {
			return found.String()
		}
		return ""
	}
	link := &app.Link{Game: browser.Page.Call("gameInHand").String()}
	options.Link, options.Level, options.Language = link, value("level"), value("lang")
	fragment := js.Global().Get("location").Get("hash").String()
	link.Shared, link.IsShared = strings.CutPrefix(fragment, "#"+share.Key)
	link.Challenge, link.IsChallenge = share.ChallengeIn(fragment)
	if text := value("seed"); text != "" {
		if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
			options.Seed = &seed
		} else {
			link.Problems.Error("", 0, i18n.M("%s is not a seed", diag.Quote(text)), i18n.M("write a whole number, such as seed=42"))
		}
	}
	if address := value("pack"); address != "" {
		fetchPack(link, address)
	}
}

func fetchPack(link *app.Link, address string) {
	answer, _ := browser.Await(browser.Page.Call("fetchPack", address, content.LargestZip)) // it answers even a failure
	switch bytes, status := answer.Get("bytes"), answer.Get("status"); {
	case answer.Get("elsewhere").Truthy():
		link.Problems.Error(address, 0, i18n.M("a pack must be on the same site as the game"), i18n.M("put the zip beside index.html, and write pack=NAME.zip"))
	case answer.Get("tooLarge").Truthy():
		link.Problems.Error(address, 0, i18n.M("the pack is larger than %d MB", content.LargestZip>>20), i18n.M("split it, or make its pictures and sounds smaller"))
	case status.Truthy():
		link.Problems.Error(address, 0, i18n.M("the site does not have this pack (HTTP %d)", status.Int()), i18n.M("check the link, and that the zip was uploaded beside index.html"))
	case !bytes.Truthy():
		link.Problems.Error(address, 0, i18n.M("the pack could not be downloaded from this site"), i18n.M("check the connection, and reload the page"))
	default:
		link.PackFile, link.Pack = path.Base(address), browser.Bytes(bytes)
		if parsed, err := url.Parse(address); err == nil {
			link.PackFile = path.Base(parsed.Path)
		}
	}
}
