package main

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lianliankan/engine"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/tools/release/lzma"
)

// patience is for a busy machine with no graphics card. No test waits it out.
var patience = time.Minute

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// siteFor builds the site around a package of the checkout.
func siteFor(pkg string) ([]file, error) {
	r, err := newRelease("test")
	if err != nil {
		return nil, err
	}
	b := build{r, pkg, "js", "wasm"}
	wasm, err := b.binary(nil)
	if err != nil {
		return nil, err
	}
	return b.siteAround(wasm, lzma.Quick)
}

var gameSite = sync.OnceValues(func() ([]file, error) { return siteFor("./cmd/game/web") })

// serve hosts files on loopback, below the top of the site, and gives their address.
func serve(t testing.TB, files ...file) string { return newHost(t, files...).address }

// host is a static site, which a test can replace or take down.
type host struct {
	*httptest.Server
	address, folder string

	mutex sync.Mutex
	asked []string
}

func newHost(t testing.TB, files ...file) *host {
	h := &host{folder: filepath.Join(t.TempDir(), "site")}
	h.upload(t, files...)
	static := http.StripPrefix("/class/", http.FileServer(http.Dir(h.folder)))
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		h.asked = append(h.asked, r.RequestURI)
		h.mutex.Unlock()
		r.Header.Del("If-Modified-Since") // two uploads may fall in one second
		static.ServeHTTP(w, r)
	}))
	t.Cleanup(h.Close)
	h.address = h.URL + "/class/"
	return h
}

func (h *host) upload(t testing.TB, files ...file) {
	if err := errors.Join(os.RemoveAll(h.folder), writeFiles(h.folder, files)); err != nil {
		t.Fatal(err)
	}
}

func (h *host) requests() string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return strings.Join(h.asked, " ")
}

// tab is a page in a Chromium of its own.
type tab struct {
	testing.TB
	ctx   context.Context
	close func()
	// touch has it tap, not click.
	touch bool

	mutex   sync.Mutex
	console []string
}

func findChromium(t testing.TB) string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, "no Chromium: install it, or name it in CHROMIUM")
	return ""
}

func missing(t testing.TB, reason string) {
	if os.Getenv("LIANLIANKAN_TEST_ALL") == "1" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func newTab(t testing.TB) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.StartTimeout(patience),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL with no graphics card
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("mute-audio", true),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"), chromedp.Flag("accept-lang", "en"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	browser, closeBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(closeBrowser)
	return openTab(t, browser)
}

// newPhone is a tab of a phone's size, with its browser's bars, that is tapped.
func newPhone(t testing.TB) *tab {
	p := newTab(t)
	p.touch = true
	p.do(chromedp.EmulateViewport(390, 664, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return p
}

// openTab opens a tab in the browser of a context, which may be another tab's.
func openTab(t testing.TB, browser context.Context) *tab {
	ctx, closeTab := chromedp.NewContext(browser)
	p := &tab{TB: t, ctx: ctx, close: closeTab}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("console:\n%s", strings.Join(p.logged(), "\n"))
		}
		closeTab()
	})
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.mutex.Lock()
			p.console = append(p.console, message.Text)
			p.mutex.Unlock()
		}
	}()
	// The browser lives as long as the context of its first action.
	must(chromedp.Run(ctx, chromedp.EmulateViewport(640, 420)))(t)
	p.inject(steadyClock)
	return p
}

// steadyClock hides a busy machine's stalls, which the game would take for sleep, and pause.
const steadyClock = `{
	const real = performance.now.bind(performance);
	let last = real(), shown = last;
	performance.now = () => { const now = real(); shown += Math.min(now - last, 50); last = now; return shown; };
}`

// inject runs a script at the start of each page.
func (p *tab) inject(script string) {
	must(chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))(p.TB)
}

func (p *tab) logged() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.console)
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p *tab, expression string) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return must(chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise)))(p.TB)
}

// observe is evaluate for an expression that changes nothing. If the page reloads under it, it asks the new one.
func observe[T any](p *tab, expression string) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	for {
		value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
		if err == nil || !strings.Contains(err.Error(), "navigated or closed") && !strings.Contains(err.Error(), "context was destroyed") {
			return must(value, err)(p.TB)
		}
	}
}

func (p *tab) until(what string, done func() bool) {
	p.Helper()
	for began := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > patience {
			p.Fatalf("waited in vain for %s; the page says %q, and the game %v", what, p.cover(), p.screen().Texts)
		}
	}
}

// cover is what the page shows over the game.
func (p *tab) cover() string {
	return evaluate[string](p, `(c => c.hidden ? "" : c.innerText)(document.getElementById("cover"))`)
}

func (p *tab) screen() (shown app.Description) {
	p.Helper()
	if err := json.Unmarshal([]byte(observe[string](p, `window.lianliankan?.describe?.() ?? "{}"`)), &shown); err != nil {
		p.Fatal(err)
	}
	return shown
}

// see waits for a text, which may be wrapped, and gives the place of the line that is all of it, if any.
func (p *tab) see(text string) (at kit.Vec) {
	p.Helper()
	p.until(text, func() bool {
		var all string
		for _, shown := range p.screen().Texts {
			all += shown.Text
			if shown.Text == text {
				at = shown.At
			}
		}
		return strings.Contains(strings.ReplaceAll(all, " ", ""), strings.ReplaceAll(text, " ", ""))
	})
	return at
}

// board waits for a board of so many tiles.
func (p *tab) board(count int) map[engine.Point]app.ShownTile {
	p.Helper()
	tiles := map[engine.Point]app.ShownTile{}
	p.until("the tiles", func() bool {
		clear(tiles)
		shown := p.screen()
		for _, tile := range shown.Tiles {
			tiles[tile.Cell] = tile
		}
		// The first frame takes no input, and the second is slow to come.
		return len(tiles) == count && shown.Frames >= 2
	})
	return tiles
}

// press clicks or taps a pixel of the canvas, and lets the game see it.
func (p *tab) press(at kit.Vec) {
	p.Helper()
	p.pressNow(at)
	p.frames()
}

// widget waits for a button or a field, and gives its middle.
func (p *tab) widget(id string) (at kit.Vec) {
	p.Helper()
	p.until(id, func() (found bool) {
		at, found = p.screen().Widgets[id]
		return found
	})
	return at
}

func (p *tab) pressNow(at kit.Vec) {
	p.Helper()
	canvas := evaluate[[3]float64](p, `(r => [r.left, r.top, devicePixelRatio])(document.querySelector("canvas").getBoundingClientRect())`)
	x, y := canvas[0]+at.X/canvas[2], canvas[1]+at.Y/canvas[2]
	if p.touch {
		p.do(chromedp.TapXY(x, y))
	} else {
		p.do(chromedp.MouseClickXY(x, y))
	}
}

func (p *tab) frames() {
	p.Helper()
	observe[float64](p, `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`)
	// The browser's frames go on while one of the game's waits, and two clicks in that one would count once.
	// A page that has left, or is hidden, has no more.
	seen := p.screen().Frames
	for deadline := time.Now().Add(2 * time.Second); seen > 0 && p.screen().Frames == seen && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
}

// stored gives a file of the user's folder as the browser has stored it, or "".
func (p *tab) stored(name string) string {
	p.Helper()
	return evaluate[string](p, `(name => localStorage.getItem("lianliankan/" + name) ?? new Promise(done => {
		indexedDB.open("lianliankan").onsuccess = ({target: {result: database}}) => {
			database.transaction("files").objectStore("files").get(name).onsuccess = ({target}) => done(new TextDecoder().decode(target.result?.data));
			database.close();
		};
	}))(`+strconv.Quote(name)+`)`)
}

// soundMeter sets `heard` once something other than silence reaches the speakers.
const soundMeter = `{
	window.heard = false;
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (to) {
		const meter = new AnalyserNode(this.context), samples = new Float32Array(meter.fftSize);
		connect.call(this, meter);
		window.speakers = this.context;
		setInterval(() => { meter.getFloatTimeDomainData(samples); heard ||= samples.some(Boolean); }, 20);
		return connect.call(this, to);
	};
}`
