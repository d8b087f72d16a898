// Package ui is the window, and the only importer of Ebitengine. It feeds the devices to
// package app, and draws the list that comes back.
package ui

import (
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jeandeaual/go-locale"

	"lianliankan/internal/game/assets"
	"lianliankan/internal/game/audio"
	"lianliankan/internal/game/speech"
	"lianliankan/internal/game/ui/app"
	"lianliankan/internal/game/ui/editing"
	"lianliankan/internal/game/ui/kit"
	"lianliankan/internal/game/ui/transfer"
	"lianliankan/internal/i18n"
)

const inBrowser = runtime.GOOS == "js"

// Options say what the window starts on.
type Options = app.Options

// Run opens the window, and returns when it has been closed and all is saved.
func Run(options Options) error {
	w := newWindow(options)
	defer w.close()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{
		X11ClassName: "Lianliankan", X11InstanceName: "lianliankan",
		// Waking three threads for each frame is much of a still game's work. Elsewhere, the
		// main thread must stay free for the system to resize the window.
		SingleThread: runtime.GOOS == "linux",
		DisableHiDPI: inBrowser, // see layoutScale
	})
}

func newWindow(options Options) *window {
	systemLocale, _ := locale.GetLocale() // with none, English
	openText := editing.OpenText
	if inBrowser {
		openText = nil
	}
	w := &window{renderer: newRenderer(), app: app.New(options, app.System{
		Language: i18n.Match(systemLocale), Sound: audio.Open(), Speak: speech.Say, CanQuit: !inBrowser, Device: transfer.ThisDevice(), OpenText: openText,
		Seed: func() uint64 { return 1 + rand.Uint64N(999_999) }, // short enough to tell a friend
	})}
	w.app.Clipboard = systemClipboard()
	w.configure()
	return w
}

// window is the ebiten.Game.
type window struct {
	app       *app.App
	page      page
	input     inputReader
	typist    typist
	renderer  *renderer
	presenter presenter
	// preparing has the app and the renderer until the first update.
	preparing sync.WaitGroup
	rest      rest
	placement placement
	// outside is the window's size in the system's units, and size that in pixels.
	outside kit.Vec
	size    image.Point
	cursor  ebiten.CursorShapeType
	// fullscreen and language are what the window was last given.
	fullscreen bool
	language   i18n.Language
	// updating is how long this frame's update took; timedAt is when app.FrameTime was last set.
	updating time.Duration
	timedAt  float64
}

func (w *window) configure() {
	const smallestWidth, smallestHeight = 400, 400
	if inBrowser {
		w.app.Settings.Fullscreen = false // a page may take the screen only on a click
	}
	settings := w.app.Settings
	size := image.Pt(max(settings.WindowWidth, smallestWidth), max(settings.WindowHeight, smallestHeight))
	if monitor := ebiten.Monitor(); monitor != nil {
		if width, height := monitor.Size(); width > 0 && (size.X > width || size.Y > height) {
			size = image.Pt(min(size.X, width*19/20), min(size.Y, height*9/10))
		}
	}
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(smallestWidth, smallestHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{assets.Image("app-icon")})
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.followSettings()
	w.prepareFirstFrame(size)
}

// prepareFirstFrame loads and renders what the first frame shows while the window opens.
func (w *window) prepareFirstFrame(size image.Point) {
	if inBrowser || ebiten.Monitor() == nil {
		return
	}
	w.placement.refresh(true)
	scale := w.placement.scale
	w.preparing.Go(func() {
		w.app.Update(kit.Input{Size: inPixels(float64(size.X), float64(size.Y), scale), DeviceScale: scale, Date: time.Now(), Unfocused: true})
		for _, op := range w.app.Ops {
			w.renderer.textures.Get(op.Art, w.app.Now)
		}
	})
}

func (w *window) close() {
	w.preparing.Wait()
	w.app.Close()
}

func inPixels(width, height, scale float64) image.Point {
	return image.Pt(max(int(math.Round(width*scale)), 1), max(int(math.Round(height*scale)), 1))
}

func (w *window) Update() error {
	w.preparing.Wait()
	if w.size.X == 0 {
		return nil
	}
	input := w.input.read(&w.page, w.placement.scale)
	input.Size, input.Unfocused = w.size, input.Unfocused || w.placement.minimized
	w.rest.note(&input)
	w.page.read(&input)
	w.typist.read(&input)
	w.page.update(w.app, input)
	w.typist.follow(&w.app.Frame)
	w.updating = time.Since(input.Date)
	if w.app.Done {
		return ebiten.Termination
	}
	w.followSettings()
	if size := w.placement.size; size.X > 0 && !w.fullscreen {
		w.app.Settings.WindowWidth, w.app.Settings.WindowHeight = size.X, size.Y
	}
	w.followCursor()
	return nil
}

func (w *window) followCursor() {
	shape := ebiten.CursorShapeDefault
	if w.app.Hand {
		shape = ebiten.CursorShapePointer
	}
	if shape != w.cursor {
		w.cursor = shape
		ebiten.SetCursorShape(shape)
	}
}

func (w *window) followSettings() {
	if wanted := w.app.Settings.Fullscreen; wanted != w.fullscreen {
		w.fullscreen = wanted
		ebiten.SetFullscreen(wanted)
	}
	if w.language != w.app.Language {
		w.language = w.app.Language
		ebiten.SetWindowTitle(w.app.Say(i18n.M("Lianliankan")))
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	began := time.Now()
	changed := w.renderer.draw(w.presenter.target(screen, w.size), w.app.Ops, w.app.Now)
	if !w.presenter.offer(screen, changed) {
		w.rest.take()
	} else if w.app.Now-w.timedAt > 0.5 { // showing the time takes a frame of its own
		w.app.FrameTime, w.timedAt = w.updating+time.Since(began), w.app.Now
	}
}

func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, placed ebiten.GeoM) {
	w.presenter.present(screen, offscreen, placed)
}

// LayoutF gives the screen one pixel for each of the device's, so nothing is scaled after it is drawn.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	outside := kit.Vec{X: width, Y: height}
	w.placement.refresh(outside != w.outside)
	w.outside = outside
	w.size = inPixels(width, height, layoutScale(w.placement.scale))
	return w.presenter.layout(w.size)
}

// Layout is never called, as there is a LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
