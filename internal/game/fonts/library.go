//go:build !js

package fonts

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// variant is the part of a style that chooses fonts.
type variant struct {
	bold, mono bool
	first      *Font
}

func (s Style) variant() variant { return variant{s.Bold, s.Mono, s.Font} }

// library holds the fonts loaded so far, and what has been worked out from them.
type library struct {
	sync.Mutex
	system   *system
	embedded map[variant]face
	bitmap   bitmapFace
	choices  map[layoutKey]choice

	layouts      map[layoutKey]layout
	cachedGlyphs int
	sprites      spriteCache
}

// choice is the font for a cluster.
type choice struct {
	face  face
	found bool
}

func newLibrary(fonts *system) *library {
	return &library{system: fonts, embedded: map[variant]face{}, choices: map[layoutKey]choice{}, layouts: map[layoutKey]layout{}}
}

var shared = newLibrary(newSystem(usualFiles, scanSystem))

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
	listed := map[rune]bool{}
	for _, r := range norm.NFC.String(text) {
		if _, ok := shared.faceFor(string(r), variant{}); !ok && !listed[r] {
			absent, listed[r] = append(absent, r), true
		}
	}
	return absent
}

func setCacheDir(dir string) {
	shared.Lock()
	defer shared.Unlock()
	shared.system.cacheDir = dir
}

func (l *library) goFont(kind variant) face {
	kind.first = nil
	if l.embedded[kind] == nil {
		data := gomedium.TTF
		if kind.mono {
			data = gomono.TTF
		} else if kind.bold {
			data = gobold.TTF
		}
		parsed, _ := sfnt.Parse(data) // embedded, and so known to be sound
		plain := newPlainFace(parsed, kind.bold && !kind.mono)
		plain.openZero, l.embedded[kind] = !kind.mono, plain
	}
	return l.embedded[kind]
}

// faceFor chooses a cluster's font. If none has it, that is the Go font, which draws a box.
func (l *library) faceFor(cluster string, kind variant) (chosen face, found bool) {
	if len(cluster) == 1 && kind.first == nil {
		return l.goFont(kind), true
	}
	made, ok := l.choices[layoutKey{cluster, kind}]
	if !ok {
		if len(l.choices) > maxCachedGlyphs {
			clear(l.choices)
		}
		made = l.choose(cluster, kind)
		l.choices[layoutKey{strings.Clone(cluster), kind}] = made
	}
	return made.face, made.found
}

func (l *library) choose(cluster string, kind variant) choice {
	own, characters := l.goFont(kind), slices.DeleteFunc([]rune(cluster), isInvisible)
	need := need{characters: characters, bold: kind.bold, emoji: isEmoji(cluster)}
	if kind.first != nil && !need.emoji && need.metBy(kind.first.face(kind.bold)) {
		return choice{kind.first.face(kind.bold), true}
	}
	if len(characters) == 0 || !need.emoji && need.metBy(own) {
		return choice{own, true}
	}
	// A letter without its accent is better than a box.
	for _, need.characters = range [][]rune{characters, characters[:1]} {
		if found := l.system.find(need); found != nil {
			return choice{found, true}
		}
		for _, embedded := range []face{own, &l.bitmap} {
			if need.metBy(embedded) {
				return choice{embedded, true}
			}
		}
	}
	return choice{own, false}
}

// need is what a font is sought for.
type need struct {
	characters  []rune
	bold, emoji bool
}

func (n need) metBy(f face) bool { return n.coveredBy(f.has) }

func (n need) coveredBy(has func(rune) bool) bool {
	return !slices.ContainsFunc(n.characters, func(r rune) bool { return !has(r) })
}

// isEmoji reports whether a cluster asks for a picture. Older symbols such as ★ and ❤ stay
// plain, so that they can be tinted, unless a variation selector says otherwise.
func isEmoji(cluster string) bool {
	r := firstRune(cluster)
	return strings.ContainsRune(cluster, '\ufe0f') || isFlagLetter(r) || r >= 0x1f300 && r <= 0x1faff
}
