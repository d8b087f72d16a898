//go:build !js

package fonts

import (
	"cmp"
	"io"
	"io/fs"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"
)

// system finds the machine's fonts: in the usual files if it can, and else by a scan.
type system struct {
	cacheDir string
	known    func() knownFiles
	index    func() []fontscan.Footprint
	// opened has nil for a font that cannot be used.
	opened map[request]face
}

type request struct {
	fontscan.Location
	bold, shaped bool
}

func newSystem(known func() knownFiles, scan func(cacheDir string) []fontscan.Footprint) *system {
	s := &system{known: sync.OnceValue(known), opened: map[request]face{}}
	s.index = sync.OnceValue(func() []fontscan.Footprint { return scan(s.cacheDir) })
	return s
}

// find gives nil if no font meets the need.
func (s *system) find(n need) face {
	for _, path := range s.likelyFiles(n) {
		if found := s.open(request{fontscan.Location{File: path}, n.bold && !n.emoji, n.emoji}, n); found != nil {
			return found
		}
	}
	var candidates []fontscan.Footprint
	for _, footprint := range s.index() {
		// Apple's LastResort has a placeholder for every character.
		if n.coveredBy(footprint.Runes.Contains) && !strings.Contains(footprint.Family, "lastresort") {
			candidates = append(candidates, footprint)
		}
	}
	slices.SortStableFunc(candidates, func(a, b fontscan.Footprint) int {
		return cmp.Compare(n.distance(a.Family, a.Aspect), n.distance(b.Family, b.Aspect))
	})
	for _, footprint := range candidates {
		if found := s.open(request{footprint.Location, n.bold && !n.emoji, true}, n); found != nil {
			return found
		}
	}
	return nil
}

func (s *system) likelyFiles(n need) []string {
	known, r := s.known(), n.characters[0]
	switch {
	case n.emoji:
		return known.emoji
	case len(n.characters) > 1:
		return nil // accents need shaping
	case isCJK(r) && n.bold:
		return slices.Concat(known.chineseBold, known.chinese)
	case isCJK(r):
		return known.chinese
	case unicode.Is(unicode.Latin, r) || unicode.Is(unicode.Common, r) && r >= 0x2000:
		return slices.Concat(known.symbols, known.chinese)
	}
	return nil
}

func (s *system) open(wanted request, n need) face {
	opened, tried := s.opened[wanted]
	if !tried {
		if wanted.shaped {
			opened = openShaped(wanted.Location, wanted.bold)
		} else {
			opened = openPlain(wanted.File, wanted.bold)
		}
		s.opened[wanted] = opened
	}
	if opened == nil || !n.metBy(opened) {
		return nil
	}
	return opened
}

// distance says how far a font is from an upright sans-serif with Simplified Chinese forms and the
// right weight. The family is in lower case, without spaces.
func (n need) distance(family string, aspect font.Aspect) float64 {
	named := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(family, word) })
	}
	weight := font.WeightNormal
	if n.bold {
		weight = font.WeightBold
	}
	simplified := strings.HasSuffix(family, "sc") || strings.HasSuffix(family, "cn") || named("yahei", "sansgb", "wenquanyi", "simhei", "simsun")
	distance := math.Abs(float64(aspect.Weight - weight))
	for _, flaw := range []struct {
		present bool
		cost    float64
	}{
		{named("emoji") != n.emoji, 16000},
		{simplified != (len(n.characters) > 0 && isCJK(n.characters[0])), 8000},
		{aspect.Style == font.StyleItalic, 4000},
		{named("mono", "serif", "unifont", "song", "ming", "math"), 2000},
		{!named("sans", "segoe", "nirmala", "arial", "hei", "gothic", "pingfang"), 1000},
		{aspect.Stretch != font.StretchNormal || named("condensed"), 500},
	} {
		if flaw.present {
			distance += flaw.cost
		}
	}
	return distance
}

// openPlain opens the best font in a file, which then stays open. It gives nil if there is none.
func openPlain(path string, bold bool) face {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	if member, ok := bestMember(file, need{characters: []rune("字"), bold: bold}); ok {
		if collection, err := sfnt.ParseCollectionReaderAt(file); err == nil {
			if parsed, err := collection.Font(member.index); err == nil {
				if opened := newPlainFace(parsed, member.bold); opened.draws() {
					return opened
				}
			}
		}
	}
	file.Close()
	return nil
}

// scanSystem indexes all fonts, once in a process. fontscan gives up if it cannot write its
// cache, so it works on a copy in a folder that is known to be writable.
func scanSystem(cacheDir string) []fontscan.Footprint {
	if cacheDir != "" {
		_ = os.MkdirAll(cacheDir, 0o755)
	}
	scratch, err := os.MkdirTemp(cacheDir, ".fonts-")
	if err != nil {
		scratch, err = os.MkdirTemp("", ".fonts-")
		if err != nil {
			return nil
		}
	}
	defer os.RemoveAll(scratch)
	if cacheDir != "" {
		for _, name := range indexFiles(cacheDir) {
			if data, err := os.ReadFile(filepath.Join(cacheDir, name)); err == nil {
				_ = os.WriteFile(filepath.Join(scratch, name), data, 0o644)
			}
		}
		defer func() {
			for _, name := range indexFiles(scratch) {
				_ = os.Rename(filepath.Join(scratch, name), filepath.Join(cacheDir, name))
			}
		}()
	}
	footprints, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), scratch)
	return footprints
}

func indexFiles(dir string) []string {
	names, _ := fs.Glob(os.DirFS(dir), "font_index_*.cache")
	return names
}
