//go:build !js

package fonts

import (
	"os"

	"golang.org/x/image/font/sfnt"
)

func openChinese(bold bool) face {
	path := "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
	if bold {
		path = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil
	}
	parsed, err := collection.Font(2)
	if err != nil {
		return nil
	}
	return newPlainFace(parsed)
}
