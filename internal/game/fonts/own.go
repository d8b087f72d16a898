package fonts

import (
	"crypto/sha256"
	"sync"
)

// Font is a font from a file, such as a theme's. The usual fonts supply what it lacks.
type Font struct{ loaded }

type fileKey struct {
	sum  [sha256.Size]byte
	bold bool
}

// opened lets a font outlast the reloads of its theme, and with it all text that has been set in it.
var opened struct {
	sync.Mutex
	fonts map[fileKey]*Font
}

// Open reads a TrueType or OpenType file. If it is given as bold, it is never thickened.
// The result is nil for no data, and is never Ready if the data cannot be read.
func Open(data []byte, bold bool) *Font {
	const mostKept = 4
	if data == nil {
		return nil
	}
	opened.Lock()
	defer opened.Unlock()
	key := fileKey{sha256.Sum256(data), bold}
	if opened.fonts[key] == nil {
		if opened.fonts == nil || len(opened.fonts) >= mostKept {
			opened.fonts = map[fileKey]*Font{}
		}
		opened.fonts[key] = &Font{load(data, key)}
	}
	return opened.fonts[key]
}

// Ready reports whether text can be set in the font, which may be nil. A browser may take a moment.
func (f *Font) Ready() bool { return f != nil && f.ready() }
