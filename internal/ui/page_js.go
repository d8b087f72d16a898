package ui

import (
	"encoding/json"
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"lianliankan/internal/ui/app"
	"lianliankan/internal/ui/kit"
)

var (
	document = js.Global().Get("document")
	// script is what the site's page.js offers.
	script = js.Global().Get("lianliankan")
)

func download(name string, data []byte) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	script.Call("save", name, bytes)
}

// page is the web page around the game.
type page struct {
	started bool
	// frame is held during an update, which lets the browser's events in whenever it waits.
	frame sync.Mutex
	// touches began since the last frame, and taps have ended without a frame seeing them.
	touches, taps []touch
	// origin is where the canvas starts, in CSS pixels: a phone's notch moves it.
	origin     kit.Vec
	fullscreen bool
	// touchScreen is a guess that holds until a key or a mouse is used, so that a phone shows no keys.
	touchScreen bool
}

type touch struct {
	id ebiten.TouchID
	at kit.Vec
}

func (p *page) update(a *app.App, input kit.Input) {
	p.frame.Lock()
	defer p.frame.Unlock()
	if !p.started {
		p.started, p.touchScreen = true, js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
		p.listen(a)
		defer script.Call("started")
	}
	p.recoverTaps(&input)
	p.touchScreen = p.touchScreen && len(input.Keys) == 0 && (input.Touch || !input.Left.Pressed)
	input.Touch = input.Touch || p.touchScreen
	// Ebitengine takes the canvas to be at the corner of the window.
	input.Pointer.X -= p.origin.X * input.DeviceScale
	input.Pointer.Y -= p.origin.Y * input.DeviceScale
	a.Update(input)
	if a.Settings.Fullscreen && !document.Get("fullscreenEnabled").Truthy() {
		a.Settings.Fullscreen = false // an iPhone has none, and Ebitengine would panic
	}
	if now := ebiten.IsFullscreen(); now != p.fullscreen {
		p.fullscreen, a.Settings.Fullscreen = now, now // the browser has its own ways out
	}
}

func (p *page) listen(a *app.App) {
	on := func(target js.Value, event string, handle func(event js.Value)) {
		target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args[0])
			return nil
		}))
	}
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
			p.touches = append(p.touches, touch{ebiten.TouchID(finger.Get("identifier").Int()), at})
		}
	})
	script.Set("describe", js.FuncOf(func(js.Value, []js.Value) any {
		text, _ := json.Marshal(a.Describe())
		return string(text)
	}))
}

// recoverTaps gives, one a frame, the taps that began and ended between two frames.
// Ebitengine drops them, and on a slow phone that is many.
func (p *page) recoverTaps(input *kit.Input) {
	down := ebiten.AppendTouchIDs(nil)
	for i, t := range p.touches {
		// Some browsers give the next finger the same number.
		reused := slices.ContainsFunc(p.touches[i+1:], func(later touch) bool { return later.id == t.id })
		if reused || !input.Left.Pressed || !slices.Contains(down, t.id) {
			p.taps = append(p.taps, t)
		}
	}
	p.touches = p.touches[:0]
	if len(p.taps) > 0 && input.Left == (kit.MouseButton{}) {
		input.Left, input.Touch = kit.MouseButton{Pressed: true, Released: true}, true
		input.Pointer, p.taps = p.taps[0].at.Times(input.DeviceScale), p.taps[1:]
	}
}
