package fonts

import (
	"fmt"
	"image"
	"math"
	"sync"
	"syscall/js"
)

const (
	chineseFamilies = `"PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "WenQuanYi Micro Hei"`
	sansFamilies    = `system-ui, "Segoe UI", Roboto, "Helvetica Neue", Arial, ` + chineseFamilies + `, sans-serif`
	monoFamilies    = `ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", "Droid Sans Mono", monospace, ` + chineseFamilies
	maxWidths       = 8192
)

type styledText struct {
	text  string
	style Style
}

// browser is the one canvas on which all text is drawn.
var browser struct {
	sync.Mutex
	canvas, context js.Value
	widths          map[styledText]float64
}

// pen returns the canvas's context, at least this large and set to the style's font.
func pen(style Style, size image.Point) js.Value {
	if browser.canvas.IsUndefined() {
		if document := js.Global().Get("document"); document.Truthy() {
			browser.canvas = document.Call("createElement", "canvas")
			browser.canvas.Set("lang", "zh-CN") // chooses the Simplified forms of Han characters
		} else {
			browser.canvas = js.Global().Get("OffscreenCanvas").New(1, 1)
		}
		browser.context = browser.canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	for side, length := range map[string]int{"width": size.X, "height": size.Y} {
		if length > 0 && browser.canvas.Get(side).Int() < length {
			browser.canvas.Set(side, length)
		}
	}
	weight, families := 500, sansFamilies
	if style.Bold {
		weight = 700
	}
	if style.Mono {
		families = monoFamilies
	}
	if style.Font != nil {
		families = style.Font.family + ", " + families
	}
	browser.context.Set("font", fmt.Sprintf("%d %.3fpx %s", weight, style.Size, families))
	return browser.context
}

func measure(text string, style Style) float64 {
	browser.Lock()
	defer browser.Unlock()
	key := styledText{text, style}
	width, ok := browser.widths[key]
	if !ok {
		if browser.widths == nil || len(browser.widths) >= maxWidths {
			browser.widths = map[styledText]float64{}
		}
		width = pen(style, image.Point{}).Call("measureText", text).Get("width").Float()
		browser.widths[key] = width
	}
	return width
}

func render(text string, style Style) Line {
	browser.Lock()
	defer browser.Unlock()
	context := pen(style, image.Point{})
	capHeight := context.Call("measureText", "H").Get("actualBoundingBoxAscent").Float()
	metrics := context.Call("measureText", text)
	reach := func(side string) int {
		return int(math.Ceil(metrics.Get("actualBoundingBox"+side).Float()+style.Outline)) + 1
	}
	left, ascent := reach("Left"), reach("Ascent")
	size := image.Pt(min(left+reach("Right"), maxImageWidth), min(ascent+reach("Descent"), maxImageHeight))
	if size.X <= 0 || size.Y <= 0 {
		return Line{}
	}

	context = pen(style, size)
	context.Call("clearRect", 0, 0, size.X, size.Y)
	context.Set("fillStyle", "#fff")
	context.Call("fillText", text, left, ascent)
	if style.Outline > 0 {
		context.Set("strokeStyle", "#fff")
		context.Set("lineJoin", "round")
		context.Set("lineWidth", 2*style.Outline)
		context.Call("strokeText", text, left, ascent)
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	js.CopyBytesToGo(picture.Pix, context.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	coloured := premultiply(picture.Pix, style.Outline > 0)
	return Line{Image: picture, Origin: image.Pt(left, ascent-int(math.Round(capHeight/2))), Coloured: coloured}
}

// premultiply converts a canvas's pixels, and reports whether any is left that is not white.
// It overlooks slight tints, which browsers add to defeat fingerprinting.
func premultiply(pixels []byte, whiten bool) (coloured bool) {
	for i := 0; i < len(pixels); i += 4 {
		alpha := pixels[i+3]
		for c := i; c < i+3; c++ {
			if whiten {
				pixels[c] = 0xff
			}
			coloured = coloured || alpha > 0x80 && pixels[c] < 0xe0
			pixels[c] = uint8(uint(pixels[c]) * uint(alpha) / 0xff)
		}
	}
	return coloured
}

func missing(string) []rune { return nil }

func setCacheDir(string) {}
