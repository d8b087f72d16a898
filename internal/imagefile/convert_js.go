package imagefile

import (
	"errors"

	"lianliankan/internal/browser"
	"lianliankan/internal/i18n"
)

// convert gives a foreign file as PNG or JPEG.
func convert(kind foreign, data []byte) ([]byte, error) {
	const photoSide = 2560 // a phone's canvas cannot hold a whole photo
	side := photoSide
	if kind == svg {
		side = svgSide
	}
	if !readsCanvasesTruly() {
		return nil, errNoDecoder
	}
	converted, err := browser.Await(browser.Page.Call("convertImage", browser.Array(data), kind == svg, side))
	switch {
	case err != nil:
		return nil, err
	case converted.Truthy():
		return browser.Bytes(converted), nil
	case kind == heic: // only Safari knows it
		return nil, errNoDecoder
	}
	return nil, errors.New(string(kind))
}

func wayOut(foreign) i18n.Message { return i18n.M("save it as PNG, JPEG, GIF, WebP or BMP") }
