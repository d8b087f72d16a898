// Package assets holds the logo and icons, which tools/art renders.
package assets

import (
	"embed"
	"image"
	"image/png"
	"strings"
)

//go:embed *.png icons/*.png
var pictures embed.FS

// Image decodes a picture, such as "logo" or "icons/hint". It is nil if there is none.
func Image(name string) image.Image {
	file, err := pictures.Open(name + ".png")
	if err != nil {
		return nil
	}
	defer file.Close()
	picture, _ := png.Decode(file)
	return picture
}

// IconNames lists the icons, without their folder.
func IconNames() []string {
	entries, _ := pictures.ReadDir("icons")
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".png")
	}
	return names
}
