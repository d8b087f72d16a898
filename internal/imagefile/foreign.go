package imagefile

import (
	"bytes"
	"errors"
	"hash/maphash"
	"path"
	"slices"
	"strings"
	"sync"

	"lianliankan/internal/diag"
	"lianliankan/internal/i18n"
)

// foreign is a format that the game has the platform decode.
type foreign string

const (
	svg  foreign = "SVG"
	heic foreign = "HEIC"
	avif foreign = "AVIF"
)

// svgSide is the longer side at which a drawing is rendered.
const svgSide = 1024

var foreignEndings = map[string]foreign{".svg": svg, ".heic": heic, ".heif": heic, ".avif": avif}

// errNoDecoder is convert's answer where the platform does not know a format.
var errNoDecoder = errors.New("no decoder")

// IsForeign reports whether a file name is that of an image which only some platforms can read.
func IsForeign(name string) bool { return foreignEndings[strings.ToLower(path.Ext(name))] != "" }

func foreignKind(data []byte) (foreign, bool) {
	head := data[:min(len(data), 4096)]
	if len(head) >= 12 && string(head[4:8]) == "ftyp" {
		brands := head[8:min(len(head), 40)]
		if bytes.Contains(brands, []byte("avif")) {
			return avif, true
		}
		return heic, slices.ContainsFunc([]string{"heic", "heix", "mif1"}, func(brand string) bool { return bytes.Contains(brands, []byte(brand)) })
	}
	return svg, bytes.HasPrefix(bytes.TrimLeft(head, "\ufeff \t\r\n"), []byte("<")) && bytes.Contains(head, []byte("<svg"))
}

// converted spares a file from being converted at each reload.
var converted struct {
	sync.Mutex
	bySum map[uint64][]byte
	bytes int
}

// toNative gives a foreign file as PNG or JPEG. Its error is a diag.Problem.
func toNative(name string, kind foreign, data []byte) ([]byte, error) {
	const mostKept = 48 << 20
	sum := maphash.Bytes(sumSeed, data)
	converted.Lock()
	native := converted.bySum[sum]
	converted.Unlock()
	if native != nil {
		return native, nil
	}
	native, err := convert(kind, data)
	if errors.Is(err, errNoDecoder) {
		return nil, diag.New(name, 0, i18n.M("this device cannot read %s images", string(kind)), wayOut(kind))
	} else if err != nil {
		return nil, (&File{Name: name}).damaged(err)
	}
	converted.Lock()
	defer converted.Unlock()
	if converted.bySum == nil || converted.bytes > mostKept {
		converted.bySum, converted.bytes = map[uint64][]byte{}, 0
	}
	converted.bySum[sum] = native
	converted.bytes += len(native)
	return native, nil
}
