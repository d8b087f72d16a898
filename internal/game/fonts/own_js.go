package fonts

import (
	"fmt"
	"syscall/js"
)

type loaded struct {
	family  string
	face    js.Value
	isReady bool
}

func load(data []byte, key fileKey) loaded {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return loaded{}
	}
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	family, weight := fmt.Sprintf("theme-%x-%t", key.sum[:8], key.bold), "400"
	if key.bold {
		weight = "700"
	}
	face := js.Global().Get("FontFace").New(family, bytes, map[string]any{"weight": weight})
	document.Get("fonts").Call("add", face)
	return loaded{family: family, face: face}
}

func (l *loaded) ready() bool {
	browser.Lock()
	defer browser.Unlock()
	l.isReady = l.isReady || l.face.Truthy() && l.face.Get("status").String() == "loaded"
	return l.isReady
}
