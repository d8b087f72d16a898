package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lianliankan/internal/game/content"
)

// nextRelease is a site in which every hashed file has another name.
func nextRelease(site []file) (next []file) {
	var stamp string
	for _, f := range site {
		if _, rest, found := strings.Cut(string(f.data), `"stamp":"`); found && f.name == "index.html" {
			stamp, _, _ = strings.Cut(rest, `"`)
		}
	}
	for _, f := range site {
		if !strings.HasPrefix(f.name, "files/") {
			f.data = bytes.ReplaceAll(bytes.ReplaceAll(f.data, []byte("files/"), []byte("files/next-")), []byte(stamp), []byte("next-release"))
		}
		f.name = strings.Replace(f.name, "files/", "files/next-", 1)
		next = append(next, f)
	}
	return next
}

func (p *tab) fetched() string {
	return evaluate[string](p, `performance.getEntriesByType("resource").map(entry => entry.name).filter(name => /\/files\/.*(game|page|theme|guide)-/.test(name)).join(" ")`)
}

func TestTheSiteWorksOfflineAndMixesNoReleases(t *testing.T) {
	p := newTab(t)
	pack := file{name: "trip.zip", data: must(content.Tree{"a.yaml": []byte(smallLevel + "theme: mahjong\n")}.Zip())(t)}
	first := append(slices.Clone(must(gameSite())(t)), pack)
	site := newHost(t, first...)
	p.do(chromedp.Navigate(site.address + "?pack=trip.zip"))
	p.see("Small")
	if strings.Contains(p.fetched(), "theme-animals") {
		t.Errorf("a theme was fetched that is not needed: %s", p.fetched())
	}
	evaluate[bool](p, `navigator.serviceWorker.ready.then(() => true)`)
	if errors := must(chromedp.Call(p.ctx, page.GetInstallabilityErrors, struct{}{}))(t).InstallabilityErrors; len(errors) > 0 {
		t.Errorf("the site cannot be added to a home screen: %+v", errors[0])
	}

	// The tab goes on with its own release's themes, which the site no longer has.
	site.upload(t, append(nextRelease(first), pack)...)
	p.use("back")
	p.use("themes")
	p.see("Animals")
	p.do(chromedp.Navigate(site.address))
	p.see("Levels")
	if fetched := p.fetched(); strings.Count(fetched, "files/") != strings.Count(fetched, "files/next-") {
		t.Errorf("the next release fetched %s", fetched)
	}
	p.until("the next release to be kept", func() bool {
		return evaluate[bool](p, `navigator.serviceWorker.getRegistration().then(async (r) => !r.installing && !r.waiting && (await caches.keys()).some(name => name.endsWith("next-release")))`)
	})

	site.Close()
	must(chromedp.Call(p.ctx, network.ClearBrowserCache, struct{}{}))(t)
	p.do(chromedp.Navigate(site.address + "?pack=trip.zip&level=a"))
	p.board(8)
	p.until("the theme", func() bool { return strings.Contains(p.fetched(), "next-theme-mahjong") })
	p.frames()
	if strings.Contains(strings.Join(p.logged(), "\n"), "could not be downloaded") {
		t.Error("the theme was not kept")
	}
}

func TestZoomStaysSharpAndSoundReturns(t *testing.T) {
	p := newTab(t)
	site, _ := siteWithPack(t)
	p.inject(soundMeter)
	p.do(chromedp.Navigate(site))
	p.see("Settings")
	// Zooming to 150% gives the same window fewer, larger CSS pixels.
	p.do(chromedp.EmulateViewport(428, 280, chromedp.EmulateScale(1.5)))
	p.until("a canvas pixel for each of the screen's", func() bool {
		return slices.Equal(evaluate[[]int](p, `(c => [c.width, c.height])(document.querySelector("canvas"))`), []int{642, 420})
	})
	p.frames()
	p.use("settings")
	p.see("Language")

	p.until("sound", func() bool { return evaluate[bool](p, "heard") })
	evaluate[bool](p, `speakers.suspend().then(() => true)`)
	p.use("back")
	p.until("sound after an interruption", func() bool { return evaluate[bool](p, `speakers.state === "running"`) })
}

// releasedSite is packed as for a release, which takes too long for the tests.
var releasedSite = sync.OnceValues(func() ([]file, error) {
	r, err := newRelease("test")
	if err != nil {
		return nil, err
	}
	return r.site()
})

// BenchmarkFirstVisit times from the request for the page to the first frame of a board, at
// 10 Mbit/s and 40 ms with the page's thread slowed four times.
func BenchmarkFirstVisit(b *testing.B) {
	site := serve(b, must(releasedSite())(b)...)
	var times []float64
	for b.Loop() {
		p := newPhone(b)
		p.inject(`const look = setInterval(() => { if (JSON.parse(window.lianliankan?.describe?.() ?? "{}").Tiles) { window.playableAt = Date.now() - performance.timeOrigin; clearInterval(look); } }, 50);`)
		must(chromedp.Call(p.ctx, network.Enable, network.EnableParams{}))(b)
		must(chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Latency: 40, DownloadThroughput: 10e6 / 8, UploadThroughput: 10e6 / 8}},
		}))(b)
		must(chromedp.Call(p.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}))(b)
		p.do(chromedp.Navigate(site + "?level=classic/normal"))
		p.until("the board", func() bool { time.Sleep(time.Second); return evaluate[bool](p, "window.playableAt > 0") })
		times = append(times, evaluate[float64](p, "playableAt"))
		b.Logf("downloaded at %.0f ms, first frame at %.0f ms", evaluate[float64](p, `performance.getEntriesByType("resource").find(entry => entry.name.includes("game-")).responseEnd`), evaluate[float64](p, `performance.getEntriesByName("playable")[0].startTime`))
		p.close()
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkMemoryAfterTwentyLevels wins a pack of 16×10 levels on a phone, through all the bundled themes.
func BenchmarkMemoryAfterTwentyLevels(b *testing.B) {
	const levels, pairs = 20, 2
	library, tree := content.Open(content.Options{}), content.Tree{}
	themes := library.Scan(nil).Themes
	for i := range levels {
		tree[fmt.Sprintf("%d.yaml", i)] = fmt.Appendf(nil, "size: 16x10\npictures: 20\nseed: 5\ngoal: {pairs: %d}\nrules: [time-bonus]\ntime: 900\ntheme: %s\n", pairs, themes[i%len(themes)].Name)
	}
	pack := must(tree.Zip())(b)
	library.AddZip("long.zip", pack)
	board, line := dealtHere(b, library, "long/0", 5)
	site := serve(b, append(slices.Clone(must(gameSite())(b)), file{name: "long.zip", data: pack})...)
	for b.Loop() {
		p := newPhone(b)
		p.do(chromedp.EmulateViewport(390, 664, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)), chromedp.Navigate(site+"?pack=long.zip&level=long/0"))
		for level := 1; level <= levels; level++ {
			p.board(board.Count())
			p.until("the win", func() bool { // the tiles may move when their theme arrives
				shown := p.screen()
				made := (board.Count() - len(shown.Tiles)) / 2
				for _, tile := range shown.Tiles {
					if made < pairs && (tile.Cell == line[made].A || tile.Cell == line[made].B) {
						p.press(tile.At)
					}
				}
				_, won := shown.Widgets["leave"]
				return won
			})
			if level%10 == 0 || level == 1 {
				b.ReportMetric(evaluate[float64](p, "lianliankan.memoryBytes()")/megabyte, fmt.Sprintf("wasm-MB-after-%d", level))
			}
			if level < levels {
				p.use("next")
			}
		}
		b.ReportMetric(evaluate[float64](p, "performance.memory.usedJSHeapSize")/megabyte, "script-MB")
	}
	b.ReportMetric(0, "ns/op")
}
