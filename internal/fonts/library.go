//go:build !js

package fonts

import (
	"slices"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// variant is the part of a style that chooses fonts.
type variant struct{ bold, mono bool }

func (s Style) variant() variant { return variant{s.Bold, s.Mono} }

// library holds the fonts loaded so far, and what has been worked out from them.
type library struct {
	sync.Mutex
	cacheDir string
	embedded map[variant]face
	chinese  map[bool]face
	sprites  spriteCache
}

var shared = &library{embedded: map[variant]face{}, chinese: map[bool]face{}}

func measure(text string, style Style) float64 {
	shared.Lock()
	defer shared.Unlock()
	return shared.layOut(text, style.variant()).advance * style.Size
}

func render(text string, style Style) Line {
	shared.Lock()
	defer shared.Unlock()
	return shared.sprites.draw(shared.layOut(text, style.variant()), style)
}

func missing(text string) []rune {
	shared.Lock()
	defer shared.Unlock()
	var absent []rune
	for _, r := range norm.NFC.String(text) {
		if _, ok := shared.faceFor(string(r), variant{}); !ok && !slices.Contains(absent, r) {
			absent = append(absent, r)
		}
	}
	return absent
}

func setCacheDir(dir string) {
	shared.Lock()
	defer shared.Unlock()
	shared.cacheDir = dir
}

func (l *library) faceFor(cluster string, kind variant) (face, bool) {
	if l.embedded[kind] == nil {
		data := gomedium.TTF
		if kind.mono {
			data = gomono.TTF
		} else if kind.bold {
			data = gobold.TTF
		}
		parsed, _ := sfnt.Parse(data)
		l.embedded[kind] = newPlainFace(parsed)
	}
	r := firstRune(cluster)
	if isInvisible(r) || l.embedded[kind].has(r) {
		return l.embedded[kind], true
	}
	if _, tried := l.chinese[kind.bold]; !tried {
		l.chinese[kind.bold] = openChinese(kind.bold)
	}
	if found := l.chinese[kind.bold]; found != nil && found.has(r) {
		return found, true
	}
	return l.embedded[kind], false
}
