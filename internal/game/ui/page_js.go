package ui

import (
	"encoding/json"
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"lianliankan/internal/browser"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
)

var document = js.Global().Get("document")

func deviceScale() float64 { return js.Global().Get("devicePixelRatio").Float() }

// layoutScale is 1, because Ebitengine would never see the browser's zoom change. The page gives
// it its size in device pixels instead, and the pointer's place comes in CSS pixels.
func layoutScale(float64) float64 { return 1 }

// page is the web page around the game.
type page struct {
	started bool
	// frame is held during an update, which lets the browser's events in whenever it waits.
	frame sync.Mutex
	// touches began since the last frame.
	touches []kit.Touch
	// origin is where the canvas starts, in CSS pixels: a phone's notch moves it.
	origin     kit.Vec
	fullscreen bool
	// touchScreen is a guess that holds until a key or a mouse is used, so that a phone shows no keys.
	touchScreen bool
	language    i18n.Language
	drops       []drop
	address     addressBar
}

type drop struct {
	paths []string
	err   error
}

// inPixels gives the place on the canvas of a cursor or a finger as Ebitengine has it.
func (p *page) inPixels(at kit.Vec) kit.Vec { return at.Sub(p.origin).Times(deviceScale()) }

// read adds what only the page knows to a frame's input.
func (p *page) read(input *kit.Input) {
	if !p.started {
		p.touchScreen = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	}
	p.touchScreen = p.touchScreen && len(input.Keys) == 0 && (input.Touch || !input.Left.Pressed)
	input.Touch = input.Touch || p.touchScreen
}

func (p *page) update(a *app.App, input kit.Input) {
	p.frame.Lock()
	defer p.frame.Unlock()
	if !p.started {
		p.started = true
		p.listen(a)
		defer browser.Page.Call("started")
	}
	if len(p.drops) > 0 {
		next := p.drops[0]
		input.Dropped, p.drops = next.paths, p.drops[1:]
		if next.err != nil {
			a.RefuseDrop(next.err)
		}
	}
	p.address.takeBack(a)
	a.Update(input)
	p.address.follow(a)
	if p.language != a.Language {
		p.language = a.Language
		browser.Page.Call("setLanguage", string(a.Language))
	}
	if a.Settings.Fullscreen && !document.Get("fullscreenEnabled").Truthy() {
		a.Settings.Fullscreen = false // an iPhone has none, and Ebitengine would panic
	}
	if now := ebiten.IsFullscreen(); now != p.fullscreen {
		p.fullscreen, a.Settings.Fullscreen = now, now // the browser has its own ways out
	}
}

func (p *page) listen(a *app.App) {
	on := func(target js.Value, event string, handle func(event js.Value)) {
		target.Call("addEventListener", event, browser.Handler(handle))
	}
	transfer.OnDrop(func(paths []string, err error) { p.drops = append(p.drops, drop{paths, err}) })
	// Go runs the goroutine before it returns to the browser.
	suspend := func(js.Value) {
		go func() {
			p.frame.Lock()
			defer p.frame.Unlock()
			a.Suspend()
		}()
	}
	on(js.Global(), "pagehide", suspend)
	on(document, "visibilitychange", func(event js.Value) {
		if document.Get("hidden").Bool() {
			suspend(event)
		}
	})
	canvas := document.Call("querySelector", "canvas")
	locate := func(js.Value) {
		box := canvas.Call("getBoundingClientRect")
		p.origin = kit.Vec{X: box.Get("left").Float(), Y: box.Get("top").Float()}
	}
	on(canvas, "pointerdown", locate)
	on(canvas, "pointerenter", locate)
	on(canvas, "touchstart", func(event js.Value) {
		fingers := event.Get("changedTouches")
		for i := range fingers.Length() {
			finger := fingers.Index(i)
			at := kit.Vec{X: finger.Get("clientX").Float(), Y: finger.Get("clientY").Float()}
			p.touches = append(p.touches, kit.Touch{ID: finger.Get("identifier").Int(), At: at})
		}
	})
	browser.Page.Set("describe", js.FuncOf(func(js.Value, []js.Value) any {
		text, _ := json.Marshal(a.Describe())
		return string(text)
	}))
}

// missedTaps gives the taps that began and ended between two frames. Ebitengine drops them, and
// on a slow phone that is many. A new finger that is still down is put back where it landed.
func (p *page) missedTaps(down []kit.Touch) (taps []kit.Vec) {
	for i, began := range p.touches {
		same := func(other kit.Touch) bool { return other.ID == began.ID }
		// Some browsers give the next finger the same number.
		if still := slices.IndexFunc(down, same); still < 0 || slices.ContainsFunc(p.touches[i+1:], same) {
			taps = append(taps, began.At)
		} else {
			down[still] = began
		}
	}
	p.touches = p.touches[:0]
	return taps
}
