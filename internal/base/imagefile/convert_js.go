package imagefile

import "lianliankan/internal/base/i18n"

// convert gives a foreign file as PNG or JPEG.
func convert(foreign, []byte) ([]byte, error) { return nil, errNoDecoder }

func wayOut(foreign) i18n.Message { return i18n.M("save it as PNG, JPEG, GIF, WebP or BMP") }
