//go:build !js

package themes

import (
	"bytes"

	"github.com/go-text/typesetting/font"
)

func isReadableFont(data []byte) bool {
	_, err := font.ParseTTF(bytes.NewReader(data))
	return err == nil
}
